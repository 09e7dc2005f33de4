"""What edits would make of one trip. Its findings have many cures in common, and each is tried only once."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

from planner.checking import check, faults_around
from planner.checking.verdicts import items_on
from planner.edits import Edit, EditError, apply
from planner.edits.operations import Move, Pin, SetLength
from planner.edits.parts import Current
from planner.findings import Finding
from planner.itinerary import Trip
from planner.places import Place
from planner.schedule import Schedule
from planner.scheduling import Ways, reschedule, schedule
from planner.travel import Travel


@dataclass(frozen=True)
class Tryout:
    faults: list[Finding]
    """The errors and warnings."""
    travel_minutes: int


class Tryouts:
    def __init__(self, trip: Trip, travel: Travel, current: Mapping[str, Place | None] | None = None) -> None:
        changed = any(trip.places.get(id, place) != place for id, place in (current or {}).items())
        self._trip, self._travel, self._current = trip, travel, current if changed else None
        self.schedule = schedule(trip, travel)
        self.unedited = self._judged(trip, self.schedule)
        self._items = [items_on(trip, day, index) for index, day in enumerate(self.schedule.days)]
        self._elsewhere: dict[tuple[int, ...], list[Finding]] = {}
        self._tried: dict[str, Tryout | None] = {}
        self._ways: Ways = {}

    def of(self, edit: Edit, known: Current) -> Tryout | None:
        """None where the edit is refused. `known` has the places that it may name."""
        if (key := edit.model_dump_json()) not in self._tried:
            try:
                edited, _ = apply(self._trip, edit, current=known, travel=self._travel, new_id="remedy")
            except EditError:
                self._tried[key] = None
            else:
                laid_out = reschedule(edited, self._travel, self._trip, self.schedule, self._ways)
                judge = self._judged_in_part if isinstance(edit, Move | SetLength | Pin) else self._judged
                self._tried[key] = judge(edited, laid_out)
        return self._tried[key]

    def _judged_in_part(self, trip: Trip, laid_out: Schedule) -> Tryout:
        """Only the days that were laid out again are checked again."""
        days = tuple(index for index, day in enumerate(laid_out.days) if day is not self.schedule.days[index])
        if days not in self._elsewhere:
            there = faults_around(self._trip, self.schedule, days, self._current)
            self._elsewhere[days] = [fault for fault in self.unedited.faults if fault not in there]
        items = (items_on(trip, laid_out.days[at], at) if at in days else own for at, own in enumerate(self._items))
        faults = faults_around(
            trip, laid_out, days, self._current, list(chain(*items)) if trip.brief.constraints else []
        )
        return Tryout(faults + self._elsewhere[days], sum(day.travel_minutes for day in laid_out.days))

    def _judged(self, trip: Trip, laid_out: Schedule) -> Tryout:
        faults = [finding for finding in check(trip, laid_out, self._current) if finding.severity != "unverified"]
        return Tryout(faults, sum(day.travel_minutes for day in laid_out.days))
