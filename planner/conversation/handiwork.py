"""Edits made by hand, as wishes that may give way, so that planning again does not undo them.

Stops that were added, pinned or locked need none: the solver keeps those itself.
"""

from collections.abc import Iterator, Sequence

from planner import wishes
from planner.algebra import MAX_RULES, Select
from planner.brief import Brief, Constraint, Origin
from planner.itinerary import Trip
from planner.places import OWN
from planner.reading import constraints as stated
from planner.reading.wishing import PREFERRED

_MOST = 12
_EDITED = Origin(how="edited")


def with_handiwork(brief: Brief, edits: Sequence[tuple[Trip, Trip]], plan: Trip) -> Brief | None:
    """None where no edit needs a wish. One that was since undone, or that the brief speaks of, needs none."""
    if plan.city.id != brief.city:
        return None
    found = {wish.id: wish for before, after in edits for wish in _wishes(before, after, plan, brief)}
    room = min(_MOST, MAX_RULES - len(brief.constraints))
    new = list(found.values())[:room]
    return brief.replace(constraints=(*brief.constraints, *new)) if new else None


def _wishes(before: Trip, after: Trip, plan: Trip, brief: Brief) -> Iterator[Constraint]:
    was, became, now = map(_days_of, (before, after, plan))
    settled = brief.places_named | {idea.place for idea in plan.itinerary.ideas}
    for place in (place for place in was if place not in settled and not place.startswith(OWN)):
        if place not in became and place not in now:
            yield stated.about_places([place], wanted=False, origin=_EDITED, priority=PREFERRED)
        elif was[place] != became.get(place) == now.get(place) and now[place] <= brief.days:
            select = Select(places=(place,), days=(now[place],))
            id = f"place:{stated.digest(select)}"
            yield Constraint(id=id, rule=wishes.at_least(1, select), priority=PREFERRED, origin=_EDITED)
    for hotel in sorted((_hotels(after) - _hotels(before)) & _hotels(plan) - settled):
        if not hotel.startswith(OWN):
            yield stated.about_places([hotel], wanted=True, origin=_EDITED, priority=PREFERRED)


def _days_of(trip: Trip) -> dict[str, int]:
    return {stop.place: number for number, day in enumerate(trip.itinerary.days, start=1) for stop in day.stops}


def _hotels(trip: Trip) -> set[str]:
    return {day.hotel for day in trip.itinerary.days if day.hotel}
