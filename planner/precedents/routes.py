"""A route: days of places in order, with no word on who went, when, or from where."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pydantic import Field

from planner.base import DAY, Clock, Value
from planner.categories import known
from planner.habits import usual_minutes
from planner.itinerary import Meal
from planner.places import Place
from planner.tables import table

_MOST_THEMES = 3
_THEME_SHARE = 0.3


class Call(Value):
    """One stop of a route. What its author did not say is None."""

    place: str = Field(description="Its id in its own city.")
    start: Clock | None = None
    minutes: int | None = Field(default=None, ge=1, le=DAY)
    meal: Meal | None = None


Days = tuple[tuple[Call, ...], ...]


@dataclass(frozen=True)
class Precedent:
    author: str
    """Routes with the same author share one vote."""
    days: Days

    @property
    def place_ids(self) -> list[str]:
        return list(dict.fromkeys(call.place for day in self.days for call in day))


def renamed(days: Days, ids: Mapping[str, str]) -> Days:
    """Under other ids, without the places that have none and the days that this leaves empty."""
    kept = (tuple(call.replace(place=ids[call.place]) for call in day if call.place in ids) for day in days)
    return tuple(filter(None, kept))


def themes_of(places: Iterable[Place]) -> list[str]:
    """The interests that a good share of the sights serve, the most served first."""
    sights = [place for place in places if place.kind == "sight"]
    counts = Counter(
        name for place in sights for name in place.categories if name in known() and known()[name].interest
    )
    least = max(_THEME_SHARE * len(sights), min(2, len(sights)))
    return [name for name, count in counts.most_common(_MOST_THEMES) if count >= least]


def in_days(places: Sequence[Place]) -> list[list[Place]]:
    """A bare list of places, cut wherever a day is full."""
    limits, days, spent = table("precedents")["posts"], list[list[Place]](), 0
    for place in places:
        minutes = usual_minutes(place) + limits["leg_minutes"]
        if not days or spent + minutes > limits["day_minutes"]:
            days.append([])
            spent = 0
        days[-1].append(place)
        spent += minutes
    return days
