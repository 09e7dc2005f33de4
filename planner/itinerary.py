"""The decisions that make a trip, and the facts that they were made on."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from planner.base import DAY, MAX_DAYS, MAX_STOPS_A_DAY, Clock, Value
from planner.bookings import MAX_BOOKINGS, Booking
from planner.brief import Brief
from planner.distance import metres_apart
from planner.leanings import Reason
from planner.placeids import split
from planner.places import OWN, City, Place, Service
from planner.travel import Mode

Meal = Literal["breakfast", "lunch", "dinner"]
MAX_IDEAS = 500
MAX_NOTE = 4000
# Up to this time it is still the evening before.
SMALL_HOURS = 4 * 60


def arrival_day(service: Service | None) -> int:
    """How many days after leaving the party spends its first in the city. In the small hours it goes to bed first."""
    return max(service.arrives - SMALL_HOURS - 1, 0) // DAY if service else 0


class Note(Value):
    text: str = Field(min_length=1, max_length=MAX_NOTE)
    private: bool = Field(default=False, description="Left out of the public link.")


def joined(first: Note | None, second: Note | None) -> Note | None:
    """Both texts as one note, which is private if either is."""
    if not (first and second) or second.text in first.text:
        return first or second
    return Note(text=f"{first.text}\n\n{second.text}"[:MAX_NOTE], private=first.private or second.private)


class Idea(Value):
    """A place kept with the trip, on no day yet."""

    place: str
    note: Note | None = None
    wanted: bool = Field(default=False, description="The next planning fits it in if it can.")


class Stop(Value):
    id: str = Field(description="Unique in its trip, and kept through edits.")
    place: str
    minutes: int = Field(ge=1, le=DAY)
    meal: Meal | None = Field(default=None, description="None for a sight, or for a snack at a place to eat.")
    pinned: Clock | None = Field(default=None, description="It starts at this time, whatever comes before it.")
    not_before: Clock | None = Field(default=None, description="The party waits for this time if it is early.")
    mode: Mode | None = Field(default=None, description="How to get here. None takes the most sensible way.")
    locked: bool = Field(default=False, description="No edit or planning moves, changes or removes it.")
    wanted: bool = Field(default=False, description="The traveller picked it, so planning keeps it if it can.")
    booking: str | None = Field(default=None, description="The id of the ticket or meeting that sets its time.")
    note: Note | None = None

    @property
    def fixed(self) -> bool:
        return self.locked or self.booking is not None or self.pinned is not None


class Day(Value):
    """A day sets off from where the day before ended; the first, from its own hotel or from the station."""

    id: str = Field(default="", description="Given when days are first added, removed or swapped.")
    start: Clock = Field(default=9 * 60, description="When the party sets off.")
    breakfast: int = Field(default=0, ge=0, le=DAY, description="Minutes for breakfast before setting off.")
    stops: tuple[Stop, ...] = Field(default=(), max_length=MAX_STOPS_A_DAY)
    hotel: str | None = Field(default=None, description="Where the day ends. All days but the last pay for a night.")
    mode: Mode | None = Field(default=None, description="How to get to the hotel, or to the service home.")
    locked: bool = Field(default=False, description="No edit or planning changes its stops, start or hotel.")
    note: Note | None = None
    city: str | None = Field(default=None, description="Where its stops are. None is the trip's city.")
    arrive: Service | None = Field(default=None, description="From the city slept in to this one, before the stops.")
    leave: Service | None = Field(default=None, description="After a day trip's stops, back to the hotel's city.")


class Itinerary(Value):
    days: tuple[Day, ...] = Field(min_length=1, max_length=MAX_DAYS)
    rooms: int = Field(default=1, ge=1)
    out: Service | None = Field(default=None, description="Leaves home on the first day.")
    back: Service | None = Field(default=None, description="Leaves for home on the last day.")
    note: Note | None = None
    ideas: tuple[Idea, ...] = Field(default=(), max_length=MAX_IDEAS)
    bookings: tuple[Booking, ...] = Field(default=(), max_length=MAX_BOOKINGS, description="In order of time.")

    @property
    def kept_ids(self) -> set[str]:
        """The places of the days, the ideas and the bookings."""
        return self.place_ids | {each.place for each in self.ideas} | {each.place for each in self.bookings}

    @property
    def place_ids(self) -> set[str]:
        return {stop.place for day in self.days for stop in day.stops} | {day.hotel for day in self.days if day.hotel}

    @property
    def day_ids(self) -> list[str]:
        """What tells the days apart when their order changes."""
        return [day.id or f"d{index}" for index, day in enumerate(self.days)]

    def inbound(self, day: int) -> tuple[Service, int] | None:
        """The latest journey to a city that has left by this day, and how many days before it did."""
        for index in range(day if self.days[0].city else 0, 0, -1):
            if service := self.days[index].arrive:
                return service, day - index
        return (self.out, day) if self.out else None

    def aboard(self, day: int) -> bool:
        """Whether the party spends the night after a day on its way."""
        service, since = self.inbound(day) or (None, 0)
        return since < arrival_day(service)

    @property
    def services(self) -> list[Service]:
        """Every journey between cities, in order."""
        between = (service for day in self.days for service in (day.arrive, day.leave))
        return [service for service in (self.out, *between, self.back) if service]

    def booking(self, id: str) -> Booking | None:
        return next((booking for booking in self.bookings if booking.id == id), None)

    def with_ideas(self, stops: Iterable[Stop]) -> "Itinerary":
        """With these stops' places and notes among the ideas."""
        ideas = {idea.place: idea for idea in self.ideas}
        for stop in stops:
            idea = ideas.get(stop.place) or Idea(place=stop.place)
            ideas[stop.place] = idea.replace(note=joined(idea.note, stop.note))
        return self.replace(ideas=tuple(ideas.values()))

    def only_pins(self) -> "Itinerary":
        """The same days with nothing decided but what the traveller fixed, picked or wrote."""
        slept_before = [day.locked for day in self.days[1:]] + [False]
        days, loose = [], []
        for day, keeps_hotel in zip(self.days, slept_before, strict=True):
            stops = tuple(
                stop for stop in day.stops if day.locked or stop.fixed or stop.wanted or stop.place.startswith(OWN)
            )
            loose += [stop for stop in day.stops if stop.note and stop not in stops]
            hotel = day.hotel if keeps_hotel or (day.hotel or "").startswith(OWN) else None
            bare = Day(id=day.id, stops=stops, hotel=hotel, note=day.note)
            days.append(day if day.locked else bare.replace(city=day.city, arrive=day.arrive, leave=day.leave))
        out, back = self.out if days[0].locked else None, self.back if days[-1].locked else None
        return self.with_ideas(loose).replace(days=tuple(days), out=out, back=back, rooms=1)


class Trip(Value):
    """All that `schedule` and `check` need. It keeps its places as they were when planned."""

    city: City
    brief: Brief
    itinerary: Itinerary
    places: dict[str, Place] = Field(description="By id: those of the itinerary, and those that the brief names.")
    cities: tuple[City, ...] = Field(default=(), description="Of a tour, those that it visits or should. Else empty.")
    reasons: dict[str, tuple[Reason, ...]] = Field(default_factory=dict, description="By place, from its leanings.")

    @model_validator(mode="after")
    def _has_its_places(self) -> Self:
        if missing := self.itinerary.kept_ids - self.places.keys():
            raise ValueError(f"the itinerary uses places that the trip does not describe: {sorted(missing)}")
        if strange := {day.city for day in self.itinerary.days if day.city} - {
            self.city.id,
            *(c.id for c in self.cities),
        }:
            raise ValueError(f"the itinerary has days in cities that the trip does not describe: {sorted(strange)}")
        return self

    def city_on(self, day: int) -> City:
        """The city that a day's stops are in, and whose clocks its times are by."""
        if not self.cities:
            return self.city
        return self.city_named(self.itinerary.days[day].city)

    def sleeps_in(self, day: int) -> City:
        """The city that a day ends in: after a day trip, not the one that it was spent in."""
        while day and self.itinerary.days[day].leave:
            day -= 1
        return self.city_on(day)

    def city_of(self, place: Place) -> City:
        """For a place of the traveller's own, the nearest."""
        if not self.cities:
            return self.city
        if place.own:
            return min(self.cities, key=lambda city: float(metres_apart(city.lat, city.lon, place.lat, place.lon)))
        return self.city_named(split(place.id, self.city.id)[0])

    def city_named(self, id: str | None) -> City:
        return next((city for city in self.cities if city.id == id), self.city)

    @property
    def visited(self) -> list[Place]:
        """Every place that a leg may start or end at."""
        itinerary = self.itinerary
        ids = itinerary.place_ids | {booking.place for booking in itinerary.bookings if booking.journey}
        out, back = itinerary.out, itinerary.back
        stations = (out.destination if out else None, back.origin if back else None)
        between = (
            end for day in itinerary.days for s in (day.arrive, day.leave) if s for end in (s.origin, s.destination)
        )
        return [*(self.places[id] for id in sorted(ids)), *filter(None, stations), *between]

    def with_itinerary(self, **changes: object) -> Self:
        return self.replace(itinerary=self.itinerary.replace(**changes))

    def with_place(self, place: Place) -> Self:
        return self.replace(places={**self.places, place.id: place})

    def without_idea(self, place: str) -> tuple[Self, Note | None]:
        """And the note that the idea had."""
        ideas = self.itinerary.ideas
        if not (found := next((idea for idea in ideas if idea.place == place), None)):
            return self, None
        return self.with_itinerary(ideas=tuple(idea for idea in ideas if idea is not found)), found.note

    def without_spare_places(self) -> Self:
        used = self.itinerary.kept_ids | self.brief.places_named
        return self.replace(places={id: place for id, place in self.places.items() if id in used})

    def with_day(self, index: int, day: Day) -> Self:
        days = self.itinerary.days
        return self.replace(itinerary=self.itinerary.replace(days=(*days[:index], day, *days[index + 1 :])))
