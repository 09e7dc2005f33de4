"""Fitting the rest of a day into the time that is left: shorter visits, another order, a taxi, or fewer stops."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations

from planner.checking.comparing import worsened
from planner.edits.placing import moved
from planner.findings import Finding
from planner.habits import least_minutes, margins, margins_of, mealtime
from planner.itinerary import Day, Stop, Trip
from planner.modes import route_between
from planner.places import Place
from planner.repairing.world import Bench, Tried
from planner.schedule import Visit
from planner.solving.tidying import with_stops
from planner.travel import Mode, modes_offered

# Work is counted in the orders that are tried.
_WORK = 900
_AN_ERROR, _A_MINUTE_MISSED, _A_WARNING, _AN_ODD_HOUR, _A_SPOILT_VISIT = 1000, 5, 130, 70, 25
_A_SIGHT, _FOR_ALL_FAME, _FOR_BEING_WANTED, _A_MEAL, _A_SNACK = 60, 100, 80, 150, 35
_A_MOVE, _A_TAXI, _A_MINUTE_CUT, _A_MINUTE_TRAVELLED, _A_MEAL_MINUTE = 20, 90, 0.6, 0.5, 0.4
# A visit that is cut to half its length loses this many quarters of its worth.
_RUSHING = 3
_SHORTEST_SNACK, _STEP, _LESSER = 15, 10, 4


@dataclass(frozen=True)
class Outset:
    """Where and when the rest of a day begins."""

    day: int
    done: int
    """How many of its stops are behind the party, or under way."""
    ready: int
    at: Place | None = None
    """None is where the plan has them."""


@dataclass(frozen=True)
class Rest:
    stops: tuple[Stop, ...]
    mode: Mode | None
    """To where the day ends."""
    upset: float = 0


@dataclass(frozen=True)
class Fitted:
    rest: Rest
    tried: Tried
    faults: list[Finding]
    """Those that the day did not have."""
    clash: tuple[Visit, int, int] | None
    """The next visit, where it cannot wait for the party: when they would arrive, and by how much that misses."""
    trouble: float

    @property
    def cost(self) -> float:
        return self.trouble + self.rest.upset


class CatchingUp:
    """`trip` is the bench's own, with the day's past as it really was."""

    def __init__(self, bench: Bench, trip: Trip, outset: Outset) -> None:
        self.bench, self.trip, self.outset = bench, trip, outset
        self.day, self.days = trip.itinerary.days[outset.day], (outset.day,)
        self.before, self.work = bench.before(self.days), _WORK

    def best(self, stops: tuple[Stop, ...]) -> Fitted:
        """A steepest descent, in which each order is tried at its full lengths and at its shortest."""
        full = {stop.id: stop.minutes for stop in stops}
        base = Rest(stops, self.day.mode)
        best = self._either(base)
        while best.trouble > _A_MOVE and self.work > 0:
            tried = ((self._either(rest), rest) for rest in self._neighbours(base) if rest.upset < best.cost)
            found = min(tried, key=lambda each: each[0].cost, default=None)
            if not found or found[0].cost >= best.cost:
                break
            best, base = found
        return self._unhurried(self._relaxed(best, full), full)

    def _unhurried(self, best: Fitted, full: dict[str, int]) -> Fitted:
        """Leaves out a lesser stop where that beats rushing through all of them."""

        def cost(fitted: Fitted) -> float:
            cuts = (self._worth(stop) * (1 - stop.minutes / full[stop.id]) ** 2 for stop in fitted.rest.stops)
            return fitted.cost + _RUSHING * sum(cuts)

        while cost(best) - best.cost > _A_SIGHT:
            stops, rest = best.rest.stops, best.rest
            lesser = sorted((stop for stop in stops if not (stop.fixed or stop.meal)), key=self._worth)[:_LESSER]
            fewer = (
                Rest(tuple(s for s in stops if s is not stop), rest.mode, rest.upset + self._worth(stop))
                for stop in lesser
            )
            found = min((self._relaxed(self._fitted(each), full) for each in fewer), key=cost, default=best)
            if cost(found) >= cost(best):
                break
            best = found
        return replace(best, trouble=cost(best) - best.rest.upset)

    def _either(self, rest: Rest) -> Fitted:
        self.work -= 1
        whole = self._fitted(rest)
        short = tuple(stop.replace(minutes=self._least(stop)) for stop in rest.stops)
        if whole.trouble <= _A_MOVE or short == rest.stops:
            return whole
        # Most of what is cut here is given back at the end.
        return min(whole, self._fitted(Rest(short, rest.mode, rest.upset + _A_MOVE)), key=lambda each: each.cost)

    def _least(self, stop: Stop) -> int:
        """A visit keeps half of its time, however short a one would pass."""
        place = self.trip.places[stop.place]
        if stop.fixed or place.own:
            return stop.minutes
        if stop.meal:
            least = mealtime(stop.meal, self.trip.city_on(self.outset.day).country).least + _STEP
        else:
            least = _SHORTEST_SNACK if place.kind == "food" else least_minutes(place)
        return min(-(-max(least, stop.minutes // 2) // 5) * 5, stop.minutes)

    def _relaxed(self, best: Fitted, full: dict[str, int]) -> Fitted:
        """Gives time back to each visit in turn, so that no one of them bears the whole delay."""
        growing = [at for at, stop in enumerate(best.rest.stops) if stop.minutes < full[stop.id]]
        while growing:
            at, stops = growing.pop(0), best.rest.stops
            minutes = min(stops[at].minutes + _STEP, full[stops[at].id])
            longer = (*stops[:at], stops[at].replace(minutes=minutes), *stops[at + 1 :])
            tried = self._fitted(Rest(longer, best.rest.mode, best.rest.upset))
            if tried.trouble <= best.trouble + _A_MINUTE_CUT * (minutes - stops[at].minutes):
                best = tried
                growing += [at] * (minutes < full[stops[at].id])
        return best

    def _neighbours(self, rest: Rest) -> Iterator[Rest]:
        stops, taxis = rest.stops, "taxi" in modes_offered(self.bench.world.travel)
        for at, stop in enumerate(stops):
            if not stop.fixed:
                yield Rest((*stops[:at], *stops[at + 1 :]), rest.mode, rest.upset + self._worth(stop))
            elif taxis and stop.pinned is not None and stop.mode != "taxi":
                by_taxi = (*stops[:at], stop.replace(mode="taxi"), *stops[at + 1 :])
                yield Rest(by_taxi, rest.mode, rest.upset + _A_TAXI)
        if taxis and rest.mode != "taxi":
            yield Rest(stops, "taxi", rest.upset + _A_TAXI)
        for old, new in permutations(range(len(stops)), 2):
            if not stops[old].fixed and self.work > 0:
                others = (*stops[:old], *stops[old + 1 :])
                yield Rest((*others[:new], moved(stops[old]), *others[new:]), rest.mode, rest.upset + _A_MOVE)

    def _worth(self, stop: Stop) -> float:
        place = self.trip.places[stop.place]
        usual = _A_SIGHT + _FOR_ALL_FAME * place.prominence
        if place.kind == "food":
            usual = _A_MEAL if stop.meal else _A_SNACK
        return usual + _FOR_BEING_WANTED * (stop.wanted or place.own)

    def _day(self, rest: Rest) -> Day:
        """A leg between other places than before loses its mode, unless that is a taxi taken to catch up."""
        usual = {stop.id: stop.mode for stop in self.day.stops}
        day = with_stops(self.day, (*self.day.stops[: self.outset.done], *rest.stops))
        hurried = {stop.id for stop in rest.stops if stop.mode == "taxi" != usual.get(stop.id)}
        stops = tuple(stop.replace(mode="taxi") if stop.id in hurried else stop for stop in day.stops)
        return day.replace(stops=stops, mode=day.mode if rest.mode == self.day.mode else rest.mode)

    def _fitted(self, rest: Rest) -> Fitted:
        index, done, day = self.outset.day, self.outset.done, self._day(rest)
        trip = self.trip.with_day(index, day)
        laid_out, clash = self.bench.laid_out(trip, self.days), None
        if coming := next_visit(laid_out.days[index].stops, done):
            arrives = self.outset.ready + self._way(trip, coming, day.stops[done].mode if rest.stops else day.mode)
            miss = arrives + _boarding(coming) - coming.start
            if miss > 0 and (coming.pinned or _is_journey(coming)):
                clash = coming, arrives, miss
            elif miss > 0 and rest.stops:
                waits = (*day.stops[:done], day.stops[done].replace(not_before=arrives), *day.stops[done + 1 :])
                trip = trip.with_day(index, day.replace(stops=waits))
                laid_out = self.bench.laid_out(trip, self.days)
        after, before = self.bench.judged(trip, laid_out, self.days), self.before
        faults = [f for f in worsened(before.faults, after.faults) if not (clash and clash[0].id in f.stops[:1])]
        misses = [fault.miss or 0 for fault in faults if fault.severity == "error" and not fault.constraint]
        errors = sum(fault.severity == "error" for fault in faults)
        trouble = (
            _AN_ERROR * (errors + bool(clash))
            + _A_MINUTE_MISSED * (sum(misses) + (clash[2] if clash else 0))
            + _A_WARNING * (len(faults) - errors)
            + _AN_ODD_HOUR * max(after.odd_hours - before.odd_hours, 0)
            + _A_SPOILT_VISIT * max(len(after.spoilt) - len(before.spoilt), 0)
            + _A_MEAL_MINUTE * max(after.off_meals - before.off_meals, 0)
            + _A_MINUTE_TRAVELLED * max(after.travel - before.travel, 0)
        )
        return Fitted(rest, after, faults, clash, trouble)

    def _way(self, trip: Trip, visit: Visit, mode: Mode | None) -> int:
        to = visit.service.origin if visit.service else trip.places.get(visit.source_id)
        if self.outset.at and to:
            return route_between(trip, self.bench.world.travel, self.outset.at, to, mode, self.outset.day).minutes
        return visit.leg.route.minutes if visit.leg else 0


def next_visit(visits: tuple[Visit, ...], done: int) -> Visit | None:
    """The stop after the first `done`, or else what closes the day."""
    last = max((at for at, visit in enumerate(visits) if visit.number), default=0)
    closing = next((visit for visit in visits[last + 1 :] if visit.leg), None)
    return next((visit for visit in visits if visit.number == done + 1), closing)


def _is_journey(visit: Visit) -> bool:
    return visit.service is not None or visit.direction is not None


def _boarding(visit: Visit) -> int:
    if visit.service:
        return margins_of(visit.service).least
    return margins(visit.kind).least if visit.direction else 0
