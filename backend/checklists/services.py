"""Changes to a trip's checklist. Each takes the trip's row lock, and tells its open pages."""

import uuid
from collections.abc import Sequence

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.api.refusals import Refusals
from backend.checklists.models import Item
from backend.checklists.payloads import MAX_ITEMS, Group, ItemChange
from backend.checklists.selectors import suggested_for
from backend.trips.models import Trip
from backend.trips.naming import MAX_LINE, name_key
from backend.trips.selectors import lock_trip
from backend.trips.services import touch

refusal = Refusals("checklists")


@transaction.atomic
def add_items(*, traveller: Traveller, id: uuid.UUID, group: Group, texts: Sequence[str]) -> None:
    trip = _open(traveller, id)
    there = {name_key(item.text) for item in trip.checklist.filter(group=group, dismissed=False)}
    new = {name_key(text): text for text in texts if name_key(text) not in there}
    _add(trip, [Item(trip=trip, group=group, text=text) for text in new.values()])


@transaction.atomic
def answer_suggestions(*, traveller: Traveller, id: uuid.UUID, keys: Sequence[str], take: bool) -> None:
    """One that someone else has just answered, or that the plan has outgrown, is passed over."""
    trip = _open(traveller, id)
    wanted = set(keys) - set(trip.checklist.values_list("suggestion", flat=True))
    offered = (each for each in suggested_for(trip).values() if each.key in wanted)
    _add(
        trip,
        [
            Item(trip=trip, group=each.group, text=each.text[:MAX_LINE], suggestion=each.key, dismissed=not take)
            for each in offered
        ],
    )


@transaction.atomic
def change_item(*, traveller: Traveller, id: uuid.UUID, item_id: int, given: ItemChange) -> None:
    trip = _open(traveller, id)
    item = _one(trip, item_id)
    item.text = given.text or item.text
    if given.done is not None and given.done != item.done:
        name = trip.member.name if trip.member else trip.owner_name
        item.done, item.done_by = given.done, name if given.done else ""
    item.save()


@transaction.atomic
def delete_item(*, traveller: Traveller, id: uuid.UUID, item_id: int) -> None:
    item = _one(_open(traveller, id), item_id)
    if item.suggestion:
        item.dismissed = True
        item.save()
    else:
        item.delete()


def copy_checklist(*, source: Trip, target: Trip) -> None:
    rows = source.checklist.order_by("id").values("group", "text", "suggestion", "dismissed")
    Item.objects.bulk_create(Item(trip=target, **row) for row in rows)


def _open(traveller: Traveller, id: uuid.UUID) -> Trip:
    trip = lock_trip(traveller=traveller, id=id)
    touch(id)
    return trip


def _one(trip: Trip, item_id: int) -> Item:
    if item := trip.checklist.filter(id=item_id, dismissed=False).first():
        return item
    raise not_found()


def _add(trip: Trip, items: Sequence[Item]) -> None:
    Item.objects.bulk_create(items)
    if trip.checklist.filter(dismissed=False).count() > MAX_ITEMS:
        raise refusal("list_full", trip.language, most=MAX_ITEMS)
