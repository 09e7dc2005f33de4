"""Django's sessions in the database. Every request reads one, so its query is written out and not built each time."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

_BY_KEY = "SELECT * FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        for session in Session.objects.raw(_BY_KEY, [key, timezone.now()]) if key.isalnum() else ():
            return session
        self._session_key = None
        return None
