"""Making, naming, binning, handing over and erasing trips."""

import uuid

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.exchange.models import Feed
from backend.trips import revisions
from backend.trips.handing import ERASED_NAME, hand_over
from backend.trips.models import Member, Revision, Trip
from backend.trips.naming import MAX_TITLE, one_line
from backend.trips.selectors import BIN_TIME, binned_trips, lock_trip, memberships
from planner import itinerary


@transaction.atomic
def trip_from_plan(*, traveller: Traveller, plan: itinerary.Trip, title: str = "", how: str = "imported") -> Trip:
    """A new trip of the traveller's that holds this plan. `how` it came about is the first line of its history."""
    trip = Trip(owner_id=traveller.user_id, visitor=traveller.visitor, title=one_line(title)[:MAX_TITLE])
    trip.set_plan(plan)
    revisions.record(trip, edit={"op": how}, inverse=None)
    return trip


def touch(trip_id: uuid.UUID) -> None:
    """Make every open page of the trip read it again, after a change that makes no revision."""
    Trip.objects.filter(id=trip_id).update(touches=F("touches") + 1)


@transaction.atomic
def rename_trip(*, traveller: Traveller, id: uuid.UUID, title: str) -> None:
    trip = lock_trip(traveller=traveller, id=id)
    trip.title = title
    trip.save(update_fields=["title", "updated_at"])
    touch(id)


@transaction.atomic
def delete_trip(*, traveller: Traveller, id: uuid.UUID) -> None:
    """Put the trip in the bin, where neither its members nor its links reach it."""
    trip = lock_trip(traveller=traveller, id=id, needs="owner")
    trip.deleted_at = timezone.now()
    trip.save(update_fields=["deleted_at"])
    transaction.on_commit(empty_old_bins)


def bring_back(*, traveller: Traveller, id: uuid.UUID) -> None:
    if not binned_trips(traveller=traveller).filter(id=id).update(deleted_at=None):
        raise not_found()


def delete_for_good(*, traveller: Traveller, id: uuid.UUID) -> None:
    deleted, _ = binned_trips(traveller=traveller).filter(id=id).delete()
    if not deleted:
        raise not_found()


def empty_old_bins() -> None:
    Trip.objects.filter(deleted_at__lte=timezone.now() - BIN_TIME).only("id").delete()


@transaction.atomic
def adopt_trips(*, visitor: str, user_id: int) -> None:
    """Give an account the trips that a visitor made or joined. It keeps one place in each, the better of the two."""
    Trip.objects.filter(visitor=visitor).update(visitor="", owner_id=user_id)
    for member in Member.objects.filter(visitor=visitor):
        if twin := Member.objects.filter(trip_id=member.trip_id, user_id=user_id).first():
            _merge(member, into=twin)
        else:
            Member.objects.filter(id=member.id).update(visitor="", user_id=user_id)
    Member.objects.filter(user_id=user_id, trip__owner_id=user_id).delete()


def _merge(member: Member, *, into: Member) -> None:
    if member.left_at is None and (into.left_at or member.role == Member.Role.EDITOR):
        into.role, into.left_at = member.role, None
        into.save()
    Revision.objects.filter(trip_id=member.trip_id, author=member).update(author=into)
    member.trip.turns.filter(author=member).update(author=into)
    member.delete()


@transaction.atomic
def erase_trips(*, traveller: Traveller) -> None:
    """Delete the traveller's trips, except those that an editor takes over, and take their name off others' trips."""
    owned = Trip.objects.filter(owned_by(traveller))
    for trip in owned.filter(deleted_at=None).select_for_update(no_key=True).only("id"):
        editors = trip.members.filter(role=Member.Role.EDITOR, left_at=None).exclude(user=None, visitor="")
        if heir := editors.order_by("joined_at", "id").first():
            hand_over(trip, to=heir)
            touch(trip.id)
    owned.only("id").delete()
    for member in memberships(traveller, former=True):
        Feed.objects.filter(member=member).delete()
        member.user, member.visitor, member.name, member.undo, member.redo = None, "", ERASED_NAME, [], []
        member.left_at = member.left_at or timezone.now()
        member.save()
        touch(member.trip_id)
