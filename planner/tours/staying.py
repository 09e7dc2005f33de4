"""One part of a tour, planned by the solver of one city and written into the trip."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from planner.booked import Stay
from planner.brief import Brief, Constraint
from planner.habits import margins_of, mealtime
from planner.itinerary import Day, Itinerary, Trip
from planner.placeids import as_in_trip
from planner.places import Place, Service
from planner.solving.holding import Held, held_in
from planner.solving.task import Task
from planner.tours.grounds import Site
from planner.tours.parts import Part, Route

# With less time than this after the earliest usual breakfast, the party leaves without one.
_WAY_TO_THE_STATION = 30


@dataclass(frozen=True)
class _PartTask(Task):
    idle: frozenset[int] = frozenset()
    """The days with no stops here: that of leaving, and those of day trips."""

    @cached_property
    def held(self) -> Held:
        held = held_in(self.previous, self.brief)
        stays = [Stay(wakes=False) if day in self.idle else stay for day, stay in enumerate(held.stays)]
        return replace(held, stays=stays, one_way=True)


def outline(route: Route, bare: Trip, home: str | None) -> Trip:
    """The route's days with their cities and journeys, and nothing else."""
    main, days = bare.city.id, list(bare.itinerary.days)
    out = back = None
    base = home or main

    def ends(service: Service, origin: str, destination: str) -> Service:
        return service.replace(
            origin=as_in_trip(service.origin, origin, main),
            destination=as_in_trip(service.destination, destination, main),
        )

    for part in route.parts:
        id = part.city.id
        there = part.there and ends(part.there.service, base, id)
        for day in range(part.first, part.end + 1):
            days[day] = Day(city=id if bare.cities else None, arrive=there if day == part.first > 0 else None)
        if part.day_trip:
            days[part.first] = days[part.first].replace(leave=part.back and ends(part.back.service, id, base))
            continue
        out = out if part.first else there
        back, base = part.back and ends(part.back.service, id, home or main), id
    return bare.with_itinerary(days=tuple(days), out=out, back=back)


def task_for(part: Part, site: Site, trip: Trip, wishes: Sequence[Constraint], previous: Trip | None) -> Task:
    """The journeys are chosen and paid for already, so the solver gets only their times."""
    days, itinerary = part.end - part.first + 1, trip.itinerary
    own = tuple(place for place in trip.brief.places if trip.city_of(place).id == part.city.id)
    brief = trip.brief.replace(
        tour=None, days=days, start=trip.brief.date(part.first), constraints=tuple(wishes), places=own
    )
    there = itinerary.days[part.first].arrive if part.first else itinerary.out
    back = itinerary.days[part.first].leave if part.day_trip else part.back and itinerary.back
    services = [
        s.replace(fare=None, tags={**s.tags, "direction": way}) for s, way in ((there, "out"), (back, "back")) if s
    ]
    places = [place for place in site.places if place.kind != "hotel"] if part.day_trip else site.places
    idle = frozenset(day - part.first for day in range(part.days[0], part.end + 1) if day not in part.days)
    before = previous and _as_it_was(part, previous, brief)
    city = site.city.replace(currency=site.currency)
    before = before and before.replace(city=city)
    return _PartTask(city, brief, places, site.travel, services, before, leanings=site.task.leanings, idle=idle)


def _as_it_was(part: Part, old: Trip, brief: Brief) -> Trip:
    """The old days in this city. One with anything fixed keeps its date if it can, and the others follow in order."""
    every = [day.replace(id=id) for day, id in zip(old.itinerary.days, old.itinerary.day_ids, strict=True)]
    here = [index for index in range(len(every)) if old.city_on(index).id == part.city.id]
    fixed = [i for i in here if i in part.days and (every[i].locked or any(stop.fixed for stop in every[i].stops))]
    loose, free = [index for index in here if index not in fixed], [day for day in part.days if day not in fixed]
    first = sorted(sorted(loose, key=lambda index: not every[index].locked)[: len(free)])
    sources = {index: index for index in fixed} | dict(zip(free, first, strict=False))
    slept = [day.hotel for index, day in enumerate(every) if day.hotel and old.sleeps_in(index).id == part.city.id]
    hotel = None if part.day_trip else next(iter(slept), None)

    def day_at(day: int) -> Day:
        was = every[sources[day]] if day in sources else Day()
        kept = was.hotel if was.hotel in slept and not part.day_trip else hotel
        return was.replace(city=None, arrive=None, leave=None, hotel=kept)

    def is_here(id: str) -> bool:
        return old.city_of(old.places[id]).id == part.city.id

    itinerary = Itinerary(
        days=tuple(map(day_at, range(part.first, part.end + 1))),
        ideas=tuple(idea for idea in old.itinerary.ideas if is_here(idea.place)),
        bookings=tuple(each for each in old.itinerary.bookings if is_here(each.place) and not each.journey),
    )
    gone = (stop for index in here if index not in sources.values() for stop in every[index].stops)
    itinerary = itinerary.with_ideas(stop for stop in gone if stop.note and not old.places[stop.place].meeting)
    places = {id: place for id, place in old.places.items() if is_here(id) or id in itinerary.kept_ids}
    return Trip(city=part.city, brief=brief, itinerary=itinerary, places=places)


def with_part(trip: Trip, part: Part, planned: Trip, old: Trip | None) -> Trip:
    """New stops get ids that neither the trip nor the one before it has."""
    days = list(trip.itinerary.days)
    before = {stop.id: stop.place for day in (old.itinerary.days if old else ()) for stop in day.stops}
    taken = {*before, *(stop.id for day in days for stop in day.stops)}
    fresh = (id for number in count(1) if (id := f"s{number}") not in taken)
    for index, day in enumerate(planned.itinerary.days, start=part.first):
        frame = days[index]
        if index in part.days or index < part.days[0]:
            stops = (s if s.booking or before.get(s.id) == s.place else s.replace(id=next(fresh)) for s in day.stops)
            day = day.replace(stops=tuple(stops), city=frame.city, arrive=frame.arrive, leave=frame.leave)
            days[index] = _with_breakfast(day, trip, index).replace(hotel=frame.hotel if part.day_trip else day.hotel)
        elif index < part.end:
            days[index] = frame.replace(hotel=day.hotel)
    places: dict[str, Place] = {**trip.places, **planned.places}
    ideas = (*trip.itinerary.ideas, *planned.itinerary.ideas)
    rooms = trip.itinerary.rooms if part.day_trip else planned.itinerary.rooms
    return trip.replace(places=places).with_itinerary(days=tuple(days), ideas=ideas, rooms=rooms)


def _with_breakfast(day: Day, trip: Trip, index: int) -> Day:
    """At the hotel that the party is leaving, unless it leaves too early or eats on arrival."""
    if not day.arrive or any(stop.meal == "breakfast" for stop in day.stops):
        return day
    times = mealtime("breakfast", trip.sleeps_in(index - 1).country)
    leaves = day.arrive.departs - margins_of(day.arrive).board - _WAY_TO_THE_STATION
    return day.replace(breakfast=times.minutes * (leaves - times.minutes >= times.wished[0]))
