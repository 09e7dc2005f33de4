"""The solver's help with one day of a trip that a person is editing."""

from collections.abc import Callable, Sequence

import numpy as np

from planner.base import DAY
from planner.booked import stays
from planner.categories import is_snack
from planner.checking import faults_around
from planner.checking.comparing import tally
from planner.habits import margins_of, mealtime, usual_minutes
from planner.hours import Spans, covers, dependable_spans, overlap
from planner.itinerary import Day, Meal, Stop, Trip
from planner.modes import route_between
from planner.places import Place
from planner.schedule import ScheduledDay
from planner.scheduling import arrival_day, schedule, schedule_day
from planner.solving.appeal import LEG
from planner.solving.encoding import windows_array
from planner.solving.kernel.model import HARD, Arcs, plain_problem
from planner.solving.options import SNACK_MINUTES, Option, in_fives
from planner.solving.search import Search
from planner.solving.stopping import MaxIterations
from planner.solving.windows import ALWAYS, opening, pleasant, starts
from planner.travel import Travel
from planner.walks.planning import rhythm_of

_ITERATIONS = MaxIterations(1000)


def new_stop(trip: Trip, place: Place, id: str, day: int, free_from: int = 0) -> Stop:
    """A stop of the usual length. A place to eat becomes the meal that the day lacks, if it is not too late for it."""
    if place.own and place.visit_minutes and place.kind != "food":
        return Stop(id=id, place=place.id, minutes=min(place.visit_minutes, DAY))
    if place.kind != "food":
        return Stop(id=id, place=place.id, minutes=in_fives(usual_minutes(place) * rhythm_of(trip.brief).stretch))
    eaten = {stop.meal for stop in trip.itinerary.days[day].stops}
    spans = opening(place, trip.brief.date(day), trip.city_on(day))
    meal: Meal
    for meal in ("lunch", "dinner"):
        times = mealtime(meal, trip.city_on(day).country)
        due = meal not in eaten and free_from < times.sensible[1] and not is_snack(place.categories)
        if due and overlap(starts(spans, times.least), (times.usual,)):
            return Stop(id=id, place=place.id, minutes=times.minutes, meal=meal, not_before=times.usual[0])
    return Stop(id=id, place=place.id, minutes=SNACK_MINUTES)


def best_slot(trip: Trip, stop: Stop, day: int, travel: Travel) -> int:
    """The position in a day at which a new stop causes the least trouble, and then the least travel."""
    old, trouble = trip.itinerary.days[day], _trouble(trip, day, travel)
    tried = [with_stops(old, (*old.stops[:at], stop, *old.stops[at:])) for at in range(len(old.stops) + 1)]
    return min(range(len(tried)), key=lambda at: trouble(tried[at]))


def reoptimise_day(trip: Trip, day: int, travel: Travel) -> Day:
    """The same stops in their best order, with pinned and locked ones at their times.

    The day comes back as it was if nothing beats it.
    """
    given = trip.itinerary.days[day]
    times = {visit.id: visit.start for visit in schedule_day(trip, day, travel).stops}
    held = {stop.id: times[stop.id] for stop in given.stops if stop.locked and stop.pinned is None}
    old = given.replace(stops=tuple(s.replace(pinned=held[s.id]) if s.id in held else s for s in given.stops))
    trip, rivals = trip.with_day(day, old), [old]
    for liked in (True, False):
        fitted, left_out = _ordered(trip, day, travel, liked=liked)
        for stop in left_out:
            at = best_slot(trip.with_day(day, fitted), stop, day, travel)
            fitted = with_stops(fitted, (*fitted.stops[:at], stop, *fitted.stops[at:]))
        rivals.append(fitted)
        if not left_out:
            break
    if (best := min(rivals, key=_trouble(trip, day, travel))) is old:
        return given
    stops = (stop.replace(pinned=None, not_before=held[stop.id]) if stop.id in held else stop for stop in best.stops)
    return best.replace(stops=tuple(stops))


def with_stops(day: Day, stops: Sequence[Stop]) -> Day:
    """A leg keeps its mode only while both of its ends stay the same."""
    after = dict(zip((stop.id for stop in day.stops), (None, *(stop.place for stop in day.stops)), strict=False))
    previous = (None, *(stop.place for stop in stops))
    kept = [s if after.get(s.id, "") == p else s.replace(mode=None) for s, p in zip(stops, previous, strict=False)]
    same_end = [stop.place for stop in day.stops[-1:]] == [stop.place for stop in stops[-1:]]
    return day.replace(stops=tuple(kept), mode=day.mode if same_end else None)


def _trouble(trip: Trip, index: int, travel: Travel) -> Callable[[Day], tuple[int, ...]]:
    """How bad other stops would make a day: by errors, the minutes that they miss by, warnings, odd hours, travel."""
    laid_out = schedule(trip, travel)

    def trouble(day: Day) -> tuple[int, ...]:
        changed = trip.with_day(index, day)
        today = schedule_day(changed, index, travel)
        days = (*laid_out.days[:index], today, *laid_out.days[index + 1 :])
        findings = faults_around(changed, laid_out.replace(days=days), [index])
        late = sum(f.miss or 0 for f in findings if f.severity == "error" and f.topic in ("overlap", "travel"))
        errors, warnings = tally(findings)
        return errors, late, warnings, unpleasant_visits(changed, today, index), today.travel_minutes

    return trouble


def unpleasant_visits(trip: Trip, day: ScheduledDay, index: int, known: dict[str, Spans] | None = None) -> int:
    """How many sights are at an hour when one would not want to be there, or should not count on getting in.

    `known` keeps this day's pleasant hours by place, between calls.
    """
    known = {} if known is None else known
    sights = [visit for visit in day.stops if visit.kind == "sight"]
    for place in {visit.source_id for visit in sights} - known.keys():
        known[place] = pleasant_hours(trip, trip.places[place], index)
    return sum(not covers(known[visit.source_id], visit.start, visit.start + 1) for visit in sights)


def pleasant_hours(trip: Trip, place: Place, day: int) -> Spans:
    date = trip.brief.date(day)
    hours = opening(place, date, trip.city_on(day))
    return hours if place.kind == "food" or place.own else pleasant(place, hours, date, trip.city_on(day), DAY)


def _option(trip: Trip, stop: Stop, day: int, *, liked: bool) -> Option:
    place, date = trip.places[stop.place], trip.brief.date(day)
    known = dependable_spans(place.hours_on(date), date, trip.city_on(day))
    spans = pleasant_hours(trip, place, day) if liked and place.kind != "food" else ALWAYS if known is None else known
    begin = starts(spans, stop.minutes)
    if stop.pinned is not None:
        begin = ((stop.pinned, stop.pinned),)
    elif stop.meal:
        times = mealtime(stop.meal, trip.city_on(day).country)
        begin = overlap(begin, (times.usual if liked else times.sensible,))
    return Option(place, stop.meal, stop.minutes, (HARD * (10 if stop.pinned else 1),), (begin,), stop.minutes)


def _ends(trip: Trip, index: int) -> tuple[Place | None, int, Place | None, int]:
    """Where and when the day may start, and where and when it must end."""
    itinerary = trip.itinerary
    day = itinerary.days[index]
    out, since = itinerary.inbound(index) or (None, 0)
    start = trip.places.get(itinerary.days[max(index - 1, 0)].hotel or "")
    opens = min(day.start, rhythm_of(trip.brief).start)
    if out and since == arrival_day(out):
        start, opens = out.destination, out.arrives - since * DAY + margins_of(out).leave
    stay = stays(trip)[index]
    if stay.before and not (arrival := stay.before[-1]).by_night:
        start, opens = arrival.station, max(opens, arrival.clock + arrival.margins.leave)
    if stay.after:
        return start, opens, stay.after[0].station, stay.after[0].clock - stay.after[0].margins.board
    if back := itinerary.back if index == len(itinerary.days) - 1 else day.leave:
        return start, opens, back.origin, back.departs - margins_of(back).least
    return start, opens, trip.places.get(day.hotel or ""), DAY + 60


def _ordered(trip: Trip, index: int, travel: Travel, *, liked: bool) -> tuple[Day, list[Stop]]:
    """The day with as many of its stops as fit their times, in the shortest order, and the stops that do not."""
    day = trip.itinerary.days[index]
    if not day.stops:
        return day, []
    options = [_option(trip, stop, index, liked=liked) for stop in day.stops]
    start, opens, end, closes = _ends(trip, index)

    def minutes(a: Place | None, b: Place | None) -> int:
        return route_between(trip, travel, a, b, None, index).minutes if a and b and a.id != b.id else 0

    # Spot 0 is the start when left and the end when reached.
    places = [option.place for option in options]
    matrix = np.array([[[minutes(a, b) for b in (end, *places)] for a in (start, *places)]], np.int32)
    lengths, prize = np.array([o.minutes for o in options], np.int32), np.array([[o.prize[0] for o in options]])
    arcs = Arcs(matrix, (matrix * LEG.minute).astype(np.float32))
    problem = plain_problem(lengths, prize, windows_array(options, 1), arcs, opens, closes)
    search = Search(problem, seed=0, most_stops=len(options), scale=10.0, haste=LEG.minute)
    search.start_from([range(len(options))])
    search.fill()
    search.improve(_ITERATIONS)
    search.order_days()
    (route,), leave = search.routes, search.best.leave[0].tolist()
    stops = []
    for position, node in enumerate(route, start=1):
        stop, begins = day.stops[node], leave[position] - day.stops[node].minutes
        window = max(first for first, _ in options[node].starts[0] if first <= begins)
        stops.append(stop.replace(not_before=window if stop.meal or window == begins else None))
    sets_off = leave[1] - stops[0].minutes - int(matrix[0, 0, route[0] + 1]) if stops else day.start
    if stays(trip)[index].before:  # The arrival sets the start, and it may yet change.
        sets_off = min(sets_off, day.start)
    left_out = [stop for node, stop in enumerate(day.stops) if node not in route]
    return with_stops(day, stops).replace(start=sets_off), left_out
