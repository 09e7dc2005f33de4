"""A curator's changes. They are kept apart from what the source said, so no import undoes them.

`by` is the name in the history. Travellers are only told that "Curator" corrected a fact.
"""

import datetime as dt
import uuid
from collections.abc import Callable, Iterable

from django.db import transaction

from backend.knowledge.linking import relink
from backend.places import models
from backend.places.rows import differing, imported_value, place_value, set_corrected, set_imported
from backend.places.services.journal import addition, editing, record, take_turn
from backend.places.wording import counted
from planner.places import Fact, Place, Source

CURATOR = "Curator"
CURATOR_FEED = "curator"


def curator() -> Source:
    return Source(name=CURATOR, date=dt.date.today())


def correct(row: models.Place, wanted: Place) -> None:
    """Make a correction of each fact in which `wanted` differs from the row. It is not saved."""
    set_corrected(row, wanted, differing(wanted, place_value(row)), curator())


def hide(row: models.Place, hidden: bool) -> None:
    """Showing a merged place makes it a place of its own again."""
    row.hidden = hidden
    if not hidden:
        row.merged_into = None


@transaction.atomic
def add_place(*, row: models.Place, place: Place, by: str = CURATOR) -> None:
    """Save a new row of `row.city` with these facts, under an id of its own."""
    take_turn()
    row.source_id, row.feed = f"{CURATOR_FEED}/{uuid.uuid4().hex[:12]}", CURATOR_FEED
    set_imported(row, place.replace(id=row.source_id), curator())
    row.save()
    record(models.Batch(city=row.city, author=by, summary=f"Added {row}"), [addition(row)])
    relink(city=row.city, rows=[row])
    row.city.mark_changed()


def correct_place(
    *, row: models.Place, wanted: Place, drop: Iterable[Fact] = (), hidden: bool | None = None, by: str = CURATOR
) -> None:
    """Correct the facts in which `wanted` differs from the row as the curator saw it.

    Those in `drop` go back to what the source says.
    """
    facts = differing(wanted, place_value(row))
    with editing([row.pk], by=by, summary=f"Edited {row}") as work:
        fresh = work.rows[row.pk]
        set_corrected(fresh, wanted, facts, curator())
        set_corrected(fresh, imported_value(fresh), [fact for fact in drop if fact in fresh.corrected], curator())
        if "hours" in facts:
            fresh.checked_on = dt.date.today()
        if hidden is not None:
            hide(fresh, hidden)
    row.refresh_from_db()


def drop_corrections(*, row: models.Place, facts: Iterable[Fact], by: str = CURATOR) -> None:
    """Go back to what the source says."""
    correct_place(row=row, wanted=place_value(row), drop=facts, by=by)


def uphold_corrections(*, row: models.Place, facts: Iterable[Fact]) -> None:
    """Keep these corrections although the source has changed. They are disputed again if it changes again."""
    upheld = set(facts)
    with editing([row.pk], by=CURATOR, summary="") as work:
        work.rows[row.pk].disputed = [fact for fact in work.rows[row.pk].disputed if fact not in upheld]


def correct_places(*, rows: Iterable[models.Place], edit: Callable[[Place], Place], by: str = CURATOR) -> int:
    """Make one edit to each place, and return how many that changed."""
    pks = [row.pk for row in rows]
    with editing(pks, by=by, summary=f"Bulk edit of {counted(len(pks), 'selected place')}") as work:
        for row in work.rows.values():
            correct(row, edit(place_value(row)))
    return work.changed


def set_hidden(*, rows: Iterable[models.Place], hidden: bool, by: str = CURATOR) -> int:
    """Hide or show places, and return how many that changed."""
    changing = list(rows)
    what = changing[0] if len(changing) == 1 else counted(len(changing), "place")
    with editing((row.pk for row in changing), by=by, summary=f"{'Hid' if hidden else 'Showed'} {what}") as work:
        for row in work.rows.values():
            hide(row, hidden)
    return work.changed


@transaction.atomic
def mark_checked(*, rows: Iterable[models.Place]) -> int:
    """A curator has looked, and has nothing to add."""
    take_turn()
    return models.Place.objects.filter(pk__in=[row.pk for row in rows]).update(checked_on=dt.date.today())


@transaction.atomic
def correct_city(*, city: models.City) -> None:
    """Save the city's names, zone, country and currency. Imports set these only when they make a city."""
    take_turn()
    city.save(update_fields=["name", "names", "timezone", "country", "currency"])
    city.mark_changed()
