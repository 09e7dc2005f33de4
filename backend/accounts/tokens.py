"""API tokens. Only a digest is stored, so a token is shown once and a copy of the database holds none."""

import datetime as dt
import hashlib
import secrets

from django.db import transaction
from django.utils import timezone

from backend.accounts.models import Token, User
from backend.accounts.refusals import refusal
from backend.api.errors import not_found

PREFIX = "tw_"
MAX_TOKENS = 20
USE_NOTED_EVERY = dt.timedelta(minutes=1)


def digest_of(secret: str) -> str:
    """A plain hash is enough for a secret that is 256 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@transaction.atomic
def create_token(*, user: User, name: str) -> tuple[Token, str]:
    """The row, and the secret that a program sends."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.tokens.count() >= MAX_TOKENS:
        raise refusal("too_many_tokens", most=MAX_TOKENS)
    secret = PREFIX + secrets.token_urlsafe(32)
    return Token.objects.create(user=user, name=name, digest=digest_of(secret)), secret


def revoke_token(*, user: User, id: int) -> None:
    deleted, _ = user.tokens.filter(id=id).delete()
    if not deleted:
        raise not_found()


def user_for_token(secret: str) -> User | None:
    """None where the token is unknown or revoked, or its account is switched off."""
    token = Token.objects.select_related("user").filter(digest=digest_of(secret), user__is_active=True).first()
    if token is None:
        return None
    now = timezone.now()
    if token.used_at is None or now - token.used_at > USE_NOTED_EVERY:
        Token.objects.filter(id=token.id).update(used_at=now)
    return token.user
