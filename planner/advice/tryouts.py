"""What edits would make of one trip. Its findings have many cures in common, and each is tried only once."""

from collections.abc import Mapping
from dataclasses import dataclass

from planner.checking import check
from planner.edits import Edit, EditError, apply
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
        self._trip, self._travel, self._current = trip, travel, current
        self.schedule = schedule(trip, travel)
        self.unedited = self._judged(trip, self.schedule)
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
                self._tried[key] = self._judged(edited, laid_out)
        return self._tried[key]

    def _judged(self, trip: Trip, laid_out: Schedule) -> Tryout:
        faults = [finding for finding in check(trip, laid_out, self._current) if finding.severity != "unverified"]
        return Tryout(faults, sum(day.travel_minutes for day in laid_out.days))
