"""The decisions that make a trip, and the facts that they were made on."""

from typing import Literal, Self

from pydantic import Field, model_validator

from planner.base import DAY, MAX_DAYS, MAX_STOPS_A_DAY, Clock, Value
from planner.brief import Brief
from planner.places import City, Place, Service
from planner.travel import Mode

Meal = Literal["breakfast", "lunch", "dinner"]


class Stop(Value):
    id: str = Field(description="Unique in its trip, and kept through edits.")
    place: str
    minutes: int = Field(ge=1, le=DAY)
    meal: Meal | None = Field(default=None, description="None for a sight, or for a snack at a place to eat.")
    pinned: Clock | None = Field(default=None, description="It starts at this time, whatever comes before it.")
    not_before: Clock | None = Field(default=None, description="The party waits for this time if it is early.")
    mode: Mode | None = Field(default=None, description="How to get here. None takes the most sensible way.")


class Day(Value):
    """A day sets off from where the day before ended; the first, from its own hotel or from the station."""

    start: Clock = Field(default=9 * 60, description="When the party sets off.")
    breakfast: int = Field(default=0, ge=0, le=DAY, description="Minutes for breakfast before setting off.")
    stops: tuple[Stop, ...] = Field(default=(), max_length=MAX_STOPS_A_DAY)
    hotel: str | None = Field(default=None, description="Where the day ends. All days but the last pay for a night.")
    mode: Mode | None = Field(default=None, description="How to get to the hotel, or to the service home.")


class Itinerary(Value):
    days: tuple[Day, ...] = Field(min_length=1, max_length=MAX_DAYS)
    rooms: int = Field(default=1, ge=1)
    out: Service | None = Field(default=None, description="Leaves home on the first day.")
    back: Service | None = Field(default=None, description="Leaves for home on the last day.")

    @property
    def place_ids(self) -> set[str]:
        return {stop.place for day in self.days for stop in day.stops} | {day.hotel for day in self.days if day.hotel}

    def only_pins(self) -> "Itinerary":
        """The same days with nothing decided but their pinned stops."""
        days = (Day(stops=tuple(stop for stop in day.stops if stop.pinned is not None)) for day in self.days)
        return Itinerary(days=tuple(days))


class Trip(Value):
    """All that `schedule` and `check` need. It keeps its places as they were when planned."""

    city: City
    brief: Brief
    itinerary: Itinerary
    places: dict[str, Place] = Field(description="By id: those of the itinerary, and those that the brief names.")

    @model_validator(mode="after")
    def _has_its_places(self) -> Self:
        if missing := self.itinerary.place_ids - self.places.keys():
            raise ValueError(f"the itinerary uses places that the trip does not describe: {sorted(missing)}")
        return self

    def with_day(self, index: int, day: Day) -> Self:
        days = self.itinerary.days
        return self.replace(itinerary=self.itinerary.replace(days=(*days[:index], day, *days[index + 1 :])))
