"""Letting go of what visitors have abandoned, and of sessions and invitations whose time is up."""

import datetime as dt

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from backend.accounts import belongings
from backend.accounts.models import Invitation, Visitor
from backend.accounts.travellers import Traveller
from backend.trips.models import Trip
from backend.trips.selectors import memberships


def expire() -> None:
    SessionStore.clear_expired()
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
    if settings.VISITOR_DAYS:
        _note_unseen_visitors()
        since = timezone.localdate() - dt.timedelta(days=settings.VISITOR_DAYS)
        for key in Visitor.objects.filter(seen_on__lt=since).values_list("key", flat=True):
            _expire_visitor(key, since)


def _note_unseen_visitors() -> None:
    """The time of one whose rows came some other way than through a session starts today."""
    for model in (model for keeper in belongings.keepers() for model in getattr(keeper, "MODELS", ())):
        if any(field.name == "visitor" for field in model._meta.fields):
            unseen = model.objects.filter(visitor__gt="").exclude(visitor__in=Visitor.objects.values("key"))
            keys = unseen.order_by().values_list("visitor", flat=True).distinct()
            rows = [Visitor(key=key, seen_on=timezone.localdate()) for key in keys]
            Visitor.objects.bulk_create(rows, ignore_conflicts=True, batch_size=1000)


@transaction.atomic
def _expire_visitor(key: str, since: dt.date) -> None:
    """Their trips go one by one, and all else of theirs with the last."""
    if not Visitor.objects.select_for_update().filter(key=key, seen_on__lt=since).first():
        return  # They have just come back.
    traveller = Traveller(visitor=key)
    theirs = Trip.objects.filter(Q(visitor=key) | Q(id__in=memberships(traveller).values("trip")), deleted_at=None)
    if wanted := [trip.id for trip in theirs.defer("plan_json", "city_json") if _is_wanted(trip, since)]:
        Trip.objects.filter(visitor=key).exclude(id__in=wanted).only("id").delete()
    else:
        Trip.objects.filter(visitor=key).only("id").delete()  # First, or an editor who is gone too would inherit them.
        belongings.erase(traveller=traveller)


def _is_wanted(trip: Trip, since: dt.date) -> bool:
    # Read from the JSON, so that one brief which no longer parses cannot stop the round.
    start, days = trip.brief_json.get("start"), trip.brief_json.get("days", 1)
    ends = dt.date.fromisoformat(start) + dt.timedelta(days=days) if start else None
    read_on = trip.share.read_on if hasattr(trip, "share") else None
    if any(day and day >= since for day in (ends, read_on, trip.updated_at.date())):
        return True
    present = Visitor.objects.filter(seen_on__gte=since).values("key")
    return trip.members.filter(Q(user__isnull=False) | Q(visitor__in=present), left_at=None).exists()
