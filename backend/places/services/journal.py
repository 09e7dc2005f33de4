"""Recording what changes in places, so that it can be shown and reverted."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby

from django.db import transaction

from backend.knowledge.linking import relink
from backend.places import models
from backend.places.rows import differing, imported_value, place_value, stored_fact
from backend.runtime.locks import lock_until_commit
from planner.places import Place

BATCH = 1000


def take_turn() -> None:
    """Wait, inside a transaction, until no other import or correction is being written."""
    lock_until_commit("places")


def states_of(row: models.Place) -> dict[str, bool | int | None]:
    return {"hidden": row.hidden, "retired": row.retired, "merged_into": row.merged_into_id}


class Before:
    """A row as it was, to compare with what it becomes."""

    def __init__(self, row: models.Place) -> None:
        self.row, self.place, self.said, self.states = row, place_value(row), imported_value(row), states_of(row)
        self.marks = list(row.disputed), row.checked_on

    def changes(self) -> list[models.Change]:
        row, now = self.row, states_of(self.row)
        states = [name for name in now if now[name] != self.states[name]]
        if "merged_into" in states and "hidden" in states:
            states.remove("hidden")
        found = fact_changes(row, self.place, place_value(row))
        found += [models.Change(place=row, subject=name, before=self.states[name], after=now[name]) for name in states]
        unheeded = fact_changes(row, self.said, imported_value(row), overruled=True)
        return found + [change for change in unheeded if change.subject in row.disputed]

    def differs(self) -> bool:
        row = self.row
        return (self.place, self.states, self.marks) != (
            place_value(row),
            states_of(row),
            (row.disputed, row.checked_on),
        )


def fact_changes(row: models.Place, old: Place, new: Place, *, overruled: bool = False) -> list[models.Change]:
    return [
        models.Change(
            place=row, subject=fact, before=stored_fact(old, fact), after=stored_fact(new, fact), overruled=overruled
        )
        for fact in differing(old, new)
    ]


def addition(row: models.Place) -> models.Change:
    return models.Change(place=row, subject="added", before=False, after=True)


def record(batch: models.Batch, changes: Sequence[models.Change]) -> None:
    batch.save()
    for change in changes:
        change.batch = batch
    models.Change.objects.bulk_create(changes, batch_size=BATCH)


@dataclass
class Editing:
    rows: dict[int, models.Place]
    """Read afresh, by primary key."""
    changed: int = 0
    """How many of them were saved, once the block has ended."""


@contextmanager
def editing(pks: Iterable[int], *, by: str, summary: str) -> Iterator[Editing]:
    """Change the rows inside this block. Those that then differ are saved, with one entry in each city's history."""
    with transaction.atomic():
        take_turn()
        found = models.Place.objects.filter(pk__in=list(pks)).select_related("city").order_by("city_id", "pk")
        befores = [Before(row) for row in found]
        work = Editing({before.row.pk: before.row for before in befores})
        yield work
        for city, group in groupby(filter(Before.differs, befores), lambda before: before.row.city):
            changes = []
            for before in group:
                before.row.save()
                changes += before.changes()
                work.changed += 1
            if changes:
                record(models.Batch(city=city, author=by, summary=summary), changes)
            relink(city=city, rows=[row for row in work.rows.values() if row.city_id == city.id])
            city.mark_changed()
