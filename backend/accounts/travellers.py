"""Whose trips a request may reach: an account's, or those of a visitor known only by their session."""

import datetime as dt
import secrets
from dataclasses import dataclass

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone

from backend.accounts.models import Visitor

VISITOR = "visitor"
SESSION_AGE = dt.timedelta(days=365)


@dataclass(frozen=True)
class Traveller:
    """At most one of the two is set. With neither, it is someone who has made no trip yet."""

    user_id: int | None = None
    visitor: str = ""

    @property
    def is_nobody(self) -> bool:
        return self.user_id is None and not self.visitor


def traveller_of(request: HttpRequest) -> Traveller:
    if request.user.is_authenticated:
        return Traveller(user_id=request.user.pk)
    if visitor := request.session.get(VISITOR, ""):
        keep_session(request)
    return Traveller(visitor=visitor)


def enrol(request: HttpRequest) -> Traveller:
    """The request's traveller, who becomes a visitor if they were no one yet."""
    if not request.user.is_authenticated and VISITOR not in request.session:
        request.session[VISITOR] = secrets.token_hex(16)
        request.session.pop("kept", None)
        get_token(request)
    return traveller_of(request)


def keep_session(request: HttpRequest) -> None:
    """Make a visitor's session last a year from today, since it is their only key to their trips."""
    today = timezone.localdate()
    if request.session.get("kept") != today.isoformat():
        request.session["kept"] = today.isoformat()
        request.session.set_expiry(int(SESSION_AGE.total_seconds()))
        note_visit(request.session[VISITOR])


def note_visit(visitor: str) -> None:
    """What is theirs is kept for `VISITOR_DAYS` from today."""
    seen = [Visitor(key=visitor, seen_on=timezone.localdate())]
    Visitor.objects.bulk_create(seen, update_conflicts=True, unique_fields=["key"], update_fields=["seen_on"])
