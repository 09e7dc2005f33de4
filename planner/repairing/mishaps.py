"""Replanning the rest of a day from here and now, for a party that is late or has found a door shut."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from planner.advice.substitutes import Substitutes
from planner.base import DAY, wall_clock
from planner.categories import is_snack
from planner.edits.parts import find, shelved, unlocked_day, with_stop
from planner.hours import dependable_spans
from planner.itinerary import Stop, Trip
from planner.messages import duration
from planner.places import Place
from planner.repairing.catching_up import CatchingUp, Fitted, Outset, next_visit
from planner.repairing.telling import say, steps
from planner.repairing.world import Bench, World, sets_out
from planner.schedule import Visit
from planner.scheduling import schedule_day
from planner.solving import new_stop
from planner.travel import Travel
from planner.zones import clock_on, in_zone

MAX_DELAY = 12 * 60
# Someone who is late this near to setting off is late for that. Earlier, they are using up free time.
_SOON = 60
_AN_EMPTY_SLOT, _FOR_ALL_FAME, _A_NEXT_BEST = 40, 30, 3


class NoDay(Exception):
    """There is nothing to replan. Its codes and their wording are in `data/repairing.toml`."""

    def __init__(self, code: str, trip: Trip) -> None:
        super().__init__(say(f"refusals.{code}", trip.brief.language))
        self.code = code


@dataclass(frozen=True)
class Replanned:
    trip: Trip
    steps: list[str]
    notes: list[str]
    clashes: list[str]


def moment_in(trip: Trip, travel: Travel, now: dt.datetime, day: int | None = None) -> tuple[int, int]:
    """The day that the party is on, and the time by its city's clocks. Only a trip with no dates needs `day`."""
    count = len(trip.itinerary.days)
    if trip.brief.start is None:
        if day is None or day >= count:
            raise NoDay("undated", trip)
        local = in_zone(now, trip.city_on(day).timezone)
        return day, local.hour * 60 + local.minute
    for index in range(count):
        clock = clock_on(trip.brief.start + dt.timedelta(days=index), now, trip.city_on(index).timezone)
        # An evening that runs past midnight is still that day's.
        evening = DAY <= clock < 2 * DAY and any(clock < v.end for v in schedule_day(trip, index, travel).stops)
        if 0 <= clock < DAY or evening:
            return index, clock
    raise NoDay("not_under_way", trip)


def stop_at(trip: Trip, travel: Travel, day: int, clock: int) -> Stop:
    """The one that "this" is: under way, or else next."""
    visits = schedule_day(trip, day, travel).stops
    if not (visit := next((visit for visit in visits if visit.number and clock < visit.end), None)):
        raise NoDay("nothing_left", trip)
    return find(trip, visit.id)[1]


def late(trip: Trip, world: World, *, day: int, clock: int, minutes: int) -> Replanned:
    """A party that has been at a stop for longer than the delay leaves it late. Otherwise it has yet to get there."""
    plan, bench = unlocked_day(trip, day), Bench(trip, world)
    visits = bench.schedule.days[day].stops
    behind = [v for v in visits if v.number and (v.end <= clock or v.start <= clock - minutes)]
    done = behind[-1].number or 0 if behind else 0
    coming = next_visit(visits, done)
    if behind and clock < (here := behind[-1]).end:
        ready, trip = here.end + minutes, _lingering(trip, day, here, minutes)
    elif coming is None or coming.kind == "hotel" or coming.end <= clock:
        raise NoDay("nothing_left", trip)
    else:
        free, due = coming.leg.start if coming.leg else coming.start, sets_out(coming)
        if not coming.number:  # A train is left for well before the last moment.
            due = max(free, due - _SOON)
        ready = (due if due - clock <= _SOON else max(free, clock)) + minutes
        if not done and free == plan.start and free + minutes < DAY and clock <= free + minutes:
            eating = plan.breakfast and clock >= free - plan.breakfast
            breakfast = plan.breakfast + minutes if eating else plan.breakfast
            trip = trip.with_day(day, plan.replace(start=free + minutes, breakfast=breakfast))
    fitted = CatchingUp(bench, trip, Outset(day, done, ready)).best(plan.stops[done:])
    return _told(bench, fitted, day, done, delayed=True)


def _lingering(trip: Trip, day: int, visit: Visit, minutes: int) -> Trip:
    """With the stop under way made longer, up to its closing time."""
    stop = find(trip, visit.id)[1]
    spans = dependable_spans(trip.places[stop.place].hours, trip.brief.date(day), trip.city_on(day)) or ()
    closes = next((closes for opens, closes in spans if opens <= visit.start < closes), visit.end + minutes)
    longer = min(stop.minutes + max(min(minutes, closes - visit.end), 0), DAY)
    return trip if stop.locked or stop.booking else with_stop(trip, stop.replace(minutes=longer))


def closed(trip: Trip, world: World, *, stop: str, clock: int) -> Replanned:
    """`clock` is now, from the midnight of the stop's own day. The best place nearby takes its slot, if one fits."""
    (day, shut), language = find(trip, stop), trip.brief.language
    plan, place, bench = trip.itinerary.days[day], trip.places[shut.place], Bench(trip, world)
    visits = [visit for visit in bench.schedule.days[day].stops if visit.number]
    slot = plan.stops.index(shut)
    if visits[slot].end <= clock:
        return Replanned(trip, [], [say("mishaps.past", language, name=visits[slot].name)], [])
    if shut.locked or shut.booking or plan.locked:
        return Replanned(trip, [], [], [say("mishaps.held", language, name=visits[slot].name)])
    done = sum(visit.start <= clock for visit in visits[:slot])
    at_the_door = done == slot and sets_out(visits[slot]) <= clock
    ready = clock if at_the_door else sets_out(visits[done])
    outset = Outset(day, done, ready, place if at_the_door else None)
    earlier, later = plan.stops[done:slot], plan.stops[slot + 1 :]
    found = [(_AN_EMPTY_SLOT + 0.0, CatchingUp(bench, trip, outset).best((*earlier, *later)))]
    for rank, (other, comer) in enumerate(_stand_ins(trip, world, day, shut)):
        with_it = trip.with_place(other).without_idea(other.id)[0]
        fitted = CatchingUp(bench, with_it, outset).best((*earlier, comer, *later))
        found.append((_A_NEXT_BEST * rank - _FOR_ALL_FAME * other.prominence, fitted))
        if not fitted.cost:
            break
    return _told(bench, min(found, key=lambda each: each[0] + each[1].cost)[1], day, done)


def _stand_ins(trip: Trip, world: World, day: int, shut: Stop) -> Iterator[tuple[Place, Stop]]:
    old = trip.places[shut.place]

    def suits(place: Place) -> bool:
        # The ideas may hold a place that was found closed a moment ago.
        return place.id not in trip.places and not (shut.meal and is_snack(place.categories))

    substitutes = Substitutes(trip, world.offered(trip, day))
    for place in () if old.own else substitutes.near(old.kind, (old.lat, old.lon), day, suits, like=old):
        minutes = shut.minutes if old.kind == "food" else new_stop(trip, place, shut.id, day).minutes
        waits = shut.not_before if shut.meal else None
        yield place, Stop(id=shut.id, place=place.id, minutes=minutes, meal=shut.meal, not_before=waits)


def _told(bench: Bench, fitted: Fitted, day: int, done: int, *, delayed: bool = False) -> Replanned:
    old, new, language = bench.trip, fitted.tried.trip, bench.trip.brief.language
    kept = {(stop.id, stop.place) for stop in new.itinerary.days[day].stops}
    dropped = [stop for stop in old.itinerary.days[day].stops if (stop.id, stop.place) not in kept]
    new = shelved(new, *dropped).without_spare_places()
    clashes = [fault.message for fault in fitted.faults]
    troubled = {id for fault in fitted.faults for id in fault.stops[:1]}
    if fitted.clash:
        visit, arrives, miss = fitted.clash
        troubled.add(visit.id)
        figures = {"arrival": wall_clock(arrives), "time": wall_clock(visit.start), "miss": duration(miss, language)}
        clashes.insert(0, say("mishaps.clash", language, name=_called(visit), **figures))
    visits = fitted.tried.schedule.days[day].stops
    coming = next_visit(visits, done)
    notes = [
        say("mishaps.on_time", language, name=_called(visit), time=wall_clock(visit.start))
        for visit in (visits[visits.index(coming) :] if coming else ())
        if (visit.pinned or visit.service or visit.direction) and visit.id not in troubled
    ]
    told = steps(old, new, bench.world.travel, delayed=delayed)
    return Replanned(new, told, notes if told or clashes else [say("mishaps.absorbed", language), *notes], clashes)


def _called(visit: Visit) -> str:
    return visit.title or (visit.service.code if visit.service else "") or visit.name
