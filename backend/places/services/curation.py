"""A curator's changes. They are kept apart from what the source said, so no import undoes them."""

import datetime as dt
import uuid
from collections.abc import Iterable

from django.db import transaction

from backend.places import models
from backend.places.rows import differing, imported_value, place_value, set_corrected, set_imported
from backend.places.services.storing import take_turn
from planner.places import Fact, Place, Source

CURATOR = "Curator"
CURATOR_FEED = "curator"


def _curator() -> Source:
    return Source(name=CURATOR, date=dt.date.today())


@transaction.atomic
def add_place(*, row: models.Place, place: Place) -> None:
    """Save a new row of `row.city` with these facts, under an id of its own."""
    take_turn()
    row.source_id, row.feed = f"{CURATOR_FEED}/{uuid.uuid4().hex[:12]}", CURATOR_FEED
    set_imported(row, place.replace(id=row.source_id), _curator())
    row.save()
    row.city.mark_changed()


@transaction.atomic
def correct_place(*, row: models.Place, wanted: Place) -> None:
    """Correct the facts in which `wanted` differs from the row as the curator saw it."""
    _correct(row, wanted, differing(wanted, place_value(row)))


@transaction.atomic
def drop_corrections(*, row: models.Place, facts: Iterable[Fact]) -> None:
    """Go back to what the source says."""
    _correct(row, None, [fact for fact in facts if fact in row.corrected])


def _correct(row: models.Place, wanted: Place | None, facts: list[Fact]) -> None:
    if not facts:
        return
    take_turn()
    row.refresh_from_db()
    set_corrected(row, wanted or imported_value(row), facts, _curator())
    row.save()
    row.city.mark_changed()


@transaction.atomic
def set_hidden(*, rows: Iterable[models.Place], hidden: bool) -> int:
    """Hide or show places, and return how many that changed."""
    take_turn()
    changing = models.Place.objects.filter(pk__in=[row.pk for row in rows], hidden=not hidden)
    for city in models.City.objects.filter(id__in=changing.values("city_id")):
        city.mark_changed()
    return changing.update(hidden=hidden)


@transaction.atomic
def correct_city(*, city: models.City) -> None:
    """Save the city's names, zone, country and currency. Imports set these only when they make a city."""
    take_turn()
    city.save(update_fields=["name", "names", "timezone", "country", "currency"])
    city.mark_changed()
