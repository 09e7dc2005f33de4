"""What a plan says, whether it came as text or as JSON."""

import datetime as dt
from dataclasses import dataclass, field

from planner.base import MAX_DAYS, MAX_STOPS_A_DAY, Language
from planner.itinerary import Meal
from planner.judging.words import Unjudgeable
from planner.money import Money
from planner.places import Place
from planner.travel import Mode


@dataclass(frozen=True)
class HoursClaim:
    text: str
    opens: int | None = None
    closes: int | None = None
    closed_on: tuple[int, ...] | None = None
    """Weekdays, Monday being 0. Empty says that it opens every day."""


@dataclass(frozen=True)
class PriceClaim:
    text: str
    least: Money
    most: Money


@dataclass(frozen=True)
class TravelClaim:
    """About the way to a stop."""

    text: str
    least: int
    most: int
    mode: Mode | None
    origin: Place | None = None
    """Where it is not from the stop before."""


Claim = HoursClaim | PriceClaim | TravelClaim


@dataclass
class StatedStop:
    name: str
    places: tuple[Place, ...]
    """The branches that it could be. Empty where the name matches nothing."""
    line: int | None = None
    start: int | None = None
    minutes: int | None = None
    not_before: int | None = None
    timed: bool = False
    """It has a clock time, or shares one with the stop before it."""
    meal: Meal | None = None
    mode: Mode | None = None
    claims: list[tuple[int | None, Claim]] = field(default_factory=list)
    """Each with its line."""


@dataclass
class StatedDay:
    stops: list[StatedStop] = field(default_factory=list)
    meals: set[Meal] = field(default_factory=set)
    """Those that it leaves time for, whether or not it says where."""


@dataclass
class StatedPlan:
    days: list[StatedDay]
    start: dt.date | None = None

    def within_limits(self, language: Language) -> "StatedPlan":
        if len(self.days) > MAX_DAYS or any(len(day.stops) > MAX_STOPS_A_DAY for day in self.days):
            raise Unjudgeable("too_many", language, days=MAX_DAYS, stops=MAX_STOPS_A_DAY)
        return self
