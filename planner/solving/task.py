"""Everything that one run of the solver is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from planner.brief import Brief
from planner.habits import Rhythm
from planner.items import Item, price_of, priced, stop_kind
from planner.itinerary import Meal, Trip
from planner.journeys import fares_for
from planner.leanings import Leanings
from planner.lodging import rooms_at
from planner.modes import needs_of
from planner.places import City, Place, Service
from planner.solving.holding import Held, held_in
from planner.travel import Travel, suited
from planner.walks.planning import rhythm_of


@dataclass(frozen=True)
class Task:
    city: City
    brief: Brief
    places: Sequence[Place]
    travel: Travel
    services: Sequence[Service] = ()
    previous: Trip | None = None
    """A trip to change as little as possible."""
    thrift: float = 1
    """How many times more than usual money matters."""
    avoid: frozenset[str] = field(default_factory=frozenset)
    """Places that are worth less for being in another plan already."""
    breadth: int = 1
    """How many times more places than usual are shortlisted."""
    leanings: Leanings = field(default_factory=Leanings)

    def __post_init__(self) -> None:
        """The traveller's own places are offered beside the city's, and routes suit the party."""
        object.__setattr__(self, "travel", suited(self.travel, needs_of(self.brief)))
        kept = self.previous.places.values() if self.previous else ()
        own = {place.id: place for place in (*kept, *self.brief.places) if place.own}
        if own:
            object.__setattr__(self, "places", (*(p for p in self.places if p.id not in own), *own.values()))

    @cached_property
    def held(self) -> Held:
        return held_in(self.previous, self.brief)

    @cached_property
    def by_id(self) -> Mapping[str, Place]:
        return {place.id: place for place in self.places}

    @property
    def people(self) -> int:
        return self.brief.party.size

    @property
    def rhythm(self) -> Rhythm:
        return rhythm_of(self.brief)

    def stop_item(self, place: Place, meal: Meal | None = None, minutes: int = 0) -> Item:
        price = price_of(place, self.city.currency)
        return Item(stop_kind(place), place=place, meal=meal, end=minutes, price=price, units=self.people)

    def night_item(self, hotel: Place, rooms: int) -> Item:
        price = price_of(hotel, self.city.currency)
        return Item("night", place=hotel, price=price, units=rooms_at(hotel, self.brief, rooms))

    def service_item(self, service: Service) -> Item:
        return Item(
            "service",
            service=service,
            direction=service.tags.get("direction"),
            start=service.departs,
            end=service.arrives,
            price=priced(service.fare, self.city.currency),
            units=fares_for(service, self.people),
        )


def local_end(service: Service) -> Place:
    """The service's station in the city visited."""
    return service.destination if service.tags.get("direction") == "out" else service.origin
