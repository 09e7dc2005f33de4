"""Sessions are signed with the secret key, and a visitor's is their only way to their trips.

A restore signs the backup's sessions again with this site's key. So that key stays as it is, and no process needs a
restart.
"""

from itertools import islice
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.utils.crypto import salted_hmac

from backend.accounts.models import User

_BATCH = 1000
_PASSWORD_SALT = "django.contrib.auth.models.AbstractBaseUser.get_session_auth_hash"


def fit_our_key() -> bool:
    latest = Session.objects.order_by("-expire_date").first()
    return latest is None or _opened(latest, settings.SECRET_KEY) is not None


def sign_again(*, old_key: str) -> None:
    if old_key == settings.SECRET_KEY:
        return
    sessions = Session.objects.iterator(chunk_size=_BATCH)
    while batch := list(islice(sessions, _BATCH)):
        opened = {session: data for session in batch if (data := _opened(session, old_key)) is not None}
        users = User.objects.in_bulk({int(data[SESSION_KEY]) for data in opened.values() if SESSION_KEY in data})
        for session, data in opened.items():
            user = users.get(int(data.get(SESSION_KEY, 0)))
            # One that a change of password ended must stay ended.
            if user and data.get(HASH_SESSION_KEY) == _password_hash(user, old_key):
                data[HASH_SESSION_KEY] = user.get_session_auth_hash()
            session.session_data = SessionStore().encode(data)
        Session.objects.bulk_update(opened, ["session_data"])


def _opened(session: Session, key: str) -> dict[str, Any] | None:
    store = SessionStore()
    try:
        return dict(signing.loads(session.session_data, key=key, salt=store.key_salt, serializer=store.serializer))
    except signing.BadSignature:
        return None


def _password_hash(user: User, key: str) -> str:
    return salted_hmac(_PASSWORD_SALT, user.password, secret=key, algorithm="sha256").hexdigest()
