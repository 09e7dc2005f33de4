"""Changing a password, and resetting a forgotten one by mail."""

import logging

from allauth.account.forms import ChangePasswordForm, ResetPasswordForm, ResetPasswordKeyForm, UserTokenForm
from allauth.account.utils import perform_login
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth import update_session_auth_hash
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest

from backend.accounts import oidc
from backend.accounts.forms import require_valid
from backend.accounts.models import User
from backend.accounts.refusals import refusal
from backend.accounts.services import plain_name
from backend.accounts.tokens import digest_of

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_MAILS = 180


def change_password(*, request: HttpRequest, user: User, password: str, new_password: str) -> None:
    """Every other session of the account ends."""
    form = ChangePasswordForm(user, {"oldpassword": password, "password1": new_password, "password2": new_password})
    if form.has_error("oldpassword"):
        raise refusal("wrong_password")
    require_valid(form, password1="new_password")
    form.save()
    update_session_auth_hash(request, user)


def mail_reset_link(*, request: HttpRequest, email: str) -> None:
    if not settings.EMAIL_HOST:
        raise refusal("no_mail")
    email = plain_name(email)
    form = ResetPasswordForm({"email": email})
    require_valid(form, email="email")
    # Someone whom the provider alone signs in must not get round it with a password.
    form.users = [user for user in form.users if user.has_usable_password() or not oidc.is_connected(user)]
    if not cache.add(sent := f"reset-mailed:{digest_of(email)}", True, SECONDS_BETWEEN_MAILS):
        return
    try:
        form.save(request)
    except OSError as error:
        cache.delete(sent)
        logger.error("A password reset could not be mailed; check TRIPWRIGHT_EMAIL_URL. %s", error)
        raise refusal("mail_failed") from None


def reset_password(*, request: HttpRequest, key: str, new_password: str) -> None:
    """Whoever had the account before may not have been the address's owner, so every other way into it ends."""
    user_key, _, token = key.partition("-")
    link = UserTokenForm({"uidb36": user_key, "key": token})
    if not (link.is_valid() and link.reset_user.is_active):
        raise refusal("bad_reset_link")
    user = link.reset_user
    form = ResetPasswordKeyForm({"password1": new_password, "password2": new_password}, user=user)
    require_valid(form, password1="new_password")
    with transaction.atomic():
        form.save()
        user.tokens.all().delete()
        SocialAccount.objects.filter(user=user).delete()
    perform_login(request, user)
