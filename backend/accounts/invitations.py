"""Invitations to make an account, for a site whose sign-up is not open."""

import datetime as dt
import secrets

from django.conf import settings
from django.utils import timezone

from backend.accounts.models import Invitation
from backend.accounts.refusals import refusal
from backend.accounts.tokens import digest_of

LIFETIME = dt.timedelta(days=14)
NOT_NEEDED = "Anyone can sign up without one until TRIPWRIGHT_SIGN_UP is set to invitation."


def issue(invitation: Invitation) -> str:
    """Save a new invitation and give its link. The key is in the fragment, which reaches no server's log."""
    key = secrets.token_urlsafe(32)
    invitation.email = invitation.email.lower()
    invitation.digest, invitation.expires_at = digest_of(key), timezone.now() + LIFETIME
    invitation.save()
    return f"{settings.SITE_URL}/account/new/#{key}"


def admit(*, email: str, digest: str) -> None:
    """Use up the invitation, where one is needed. Call it in the transaction that makes the account."""
    if settings.SIGN_UP == "open":
        return
    invitation = Invitation.objects.select_for_update().filter(digest=digest, expires_at__gt=timezone.now()).first()
    if invitation is None:
        raise refusal("needs_invitation")
    if invitation.email not in ("", email):
        raise refusal("invited_as_another")
    invitation.delete()
