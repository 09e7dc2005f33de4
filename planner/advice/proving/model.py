"""The relaxed trip as a program: which services, rooms, beds and stops to take, and which branch of each `any`."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, product

from planner.advice.proving.claims import Claim, Every, Some, needs_something
from planner.advice.proving.offers import Offer, Offers
from planner.advice.proving.program import Program, Terms
from planner.advice.proving.stock import Stock, has_return, last_arrival
from planner.algebra import Before
from planner.base import DAY, MAX_STOPS_A_DAY
from planner.brief import Brief
from planner.items import selects
from planner.places import Place
from planner.scheduling import arrival_day
from planner.solving.conditions import Limit

# Rows about pairs of stops are left out where there would be more than this.
_MOST_PAIRS = 5000


@dataclass(frozen=True)
class Clash:
    """Two stops that one day cannot hold in either order."""

    first: Offer
    then: Offer
    minutes: int
    """The quickest way from the first to the other."""


class Model:
    """The rows of a wish have it as their source; the others have "meals", "beds", "timetable", "clash" or "order"."""

    def __init__(self, stock: Stock, claim: Claim, brief: Brief, quickest: Callable[[Place, Place], int]) -> None:
        self.stock, self.brief, self.claim = stock, brief, claim
        self.offers, self.program = Offers(stock, claim, brief), Program()
        every = self.offers.all
        self.outs, self.backs = ([o for o in every if o.item.direction == way] for way in ("out", "back"))
        self.nights = [offer for offer in every if offer.item.kind == "night"]
        self.stops = [offer for offer in every if offer.window]
        self.by_rail = has_return(stock.task.services, brief.days)
        self.times: dict[Offer, int] = {}
        self.taken: dict[Offer, int] = {}
        self._ranks: dict[Offer, int] = {}
        for offer in every:
            self._add(offer)
        self.clashes = list(self._clashes(quickest))
        self._travel_there()
        self._sleep()
        self._fill_days()
        self._hold(claim, self.program.always)

    def _add(self, offer: Offer) -> None:
        """A variable for how many times it is taken, and one for whether it is."""
        program, limits = self.program, self.offers.limits
        counted = (index for index in self.offers.needs if offer.most[index] == 1)
        most = max((limits[index].low for index in counted), default=1) if offer.window else 1
        self.times[offer] = self.taken[offer] = program.variable(min(most, MAX_STOPS_A_DAY))
        if most > 1:
            self.taken[offer] = program.variable()
            program.require({self.times[offer]: 1, self.taken[offer]: -min(most, MAX_STOPS_A_DAY)}, high=0)

    def count(self, offers: Iterable[Offer]) -> dict[int, float]:
        return {self.times[offer]: 1 for offer in offers}

    def _excludes(self, offer: Offer, services: list[Offer]) -> None:
        if services:
            self.program.require({self.taken[offer]: 1, **self.count(services)}, high=1, source="timetable")

    def _travel_there(self) -> None:
        days = self.brief.days
        for services in (self.outs, self.backs):
            self.program.require(self.count(services), low=self.by_rail, high=1)
        deadlines = {back: last_arrival(back.item.service, days) for back in self.backs if back.item.service}
        for back, deadline in deadlines.items():
            self._excludes(back, [out for out in self.outs if out.item.end > deadline])
        arrivals = {out: arrival_day(out.item.service) for out in self.outs}
        for stop in self.stops:
            assert stop.window
            last_start, first_end = (stop.day * DAY + time for time in (stop.window.start[1], stop.window.end[0]))
            self._excludes(stop, [out for out, day in arrivals.items() if out.item.end > last_start or day > stop.day])
            if stop.day == days - 1:
                self._excludes(stop, [back for back, deadline in deadlines.items() if deadline < first_end])

    def _sleep(self) -> None:
        program = self.program
        for day in range(self.brief.days - 1) if self.stock.hotels else ():
            aboard = [out for out in self.outs if arrival_day(out.item.service) > day]
            beds = self.count([*aboard, *(night for night in self.nights if night.day == day)])
            program.require(beds, low=1)
            program.require(beds, high=1, source="beds")
        if len(self.offers.rooms) > 1:
            booked = {rooms: program.variable() for rooms in self.offers.rooms}
            program.require(dict.fromkeys(booked.values(), 1), high=1)
            for night in self.nights:
                program.require({self.taken[night]: 1, booked[night.item.units]: -1}, high=0)

    def _fill_days(self) -> None:
        sittings = defaultdict(list)
        for stop in self.stops:
            if stop.item.meal:
                sittings[stop.day, stop.item.meal].append(stop)
        for meals in sittings.values():
            self.program.require(self.count(meals), high=1, source="meals")
        for clash in self.clashes:
            self.program.require({self.taken[clash.first]: 1, self.taken[clash.then]: 1}, high=1, source="clash")

    def _clashes(self, quickest: Callable[[Place, Place], int]) -> Iterator[Clash]:
        def way(a: Offer, b: Offer) -> int:
            return (
                quickest(a.item.place, b.item.place) if a.size == b.size == 1 and a.item.place and b.item.place else 0
            )

        def late(a: Offer, b: Offer) -> float:
            assert a.window and b.window
            # A stop that may start hours after the other can end is not worth a route.
            over = a.window.end[0] - b.window.start[1]
            return over + way(a, b) if over > -DAY / 6 else over

        by_day = defaultdict(list)
        for stop in self.stops:
            if stop.window and stop.window.start[1] < math.inf:
                by_day[stop.day].append(stop)
        if sum(math.comb(len(stops), 2) for stops in by_day.values()) > _MOST_PAIRS:
            return
        for stops in by_day.values():
            for a, b in combinations(stops, 2):
                if (there := late(a, b)) > 0 and (back := late(b, a)) > 0:
                    yield Clash(a, b, way(a, b)) if there <= back else Clash(b, a, way(b, a))

    def _hold(self, claim: Claim, when: int) -> None:
        """Make the claim hold while the variable `when` is 1."""
        program = self.program
        match claim:
            case Every():
                for part in claim.parts:
                    self._hold(part, when)
            case Some():
                branches = {program.variable(): part for part in claim.parts}
                program.require({**dict.fromkeys(branches, 1), when: -1}, low=0)
                for branch, part in branches.items():
                    self._hold(part, branch)
            case Before():
                self._order(claim, when)
            case Limit():
                for days in periods(claim):
                    if claim.high < math.inf:
                        program.cap(self.least(claim, days), claim.high, when=when, source=claim)
                    if needs_something(claim):
                        program.require({**self.most(claim, days), when: -claim.low}, low=0, source=claim)

    def _adding(self, limit: Limit, days: tuple[int, ...], figure: str) -> dict[Offer, float]:
        index = self.offers.limits.index(limit)
        return {o: amount for o in self.offers.all if o.day in days and (amount := getattr(o, figure)[index])}

    def least(self, limit: Limit, days: tuple[int, ...]) -> Terms:
        """A sum that is never more than the limit's own."""
        adding = self._adding(limit, days, "least")
        if limit.rule.measure != "distinct" or limit.rule.per == "item":
            return {self.times[offer]: amount for offer, amount in adding.items()}
        terms = {}
        for offers in _by_place(adding):
            terms[visited := self.program.variable()] = 1
            for offer in offers:
                self.program.require({self.taken[offer]: 1, visited: -1}, high=0)
        return terms

    def most(self, limit: Limit, days: tuple[int, ...]) -> Terms:
        """A sum that reaches the limit's lower bound whenever its own does."""
        adding = self._adding(limit, days, "most")
        if limit.rule.measure != "distinct" or limit.rule.per == "item":
            return {self.times[offer]: min(amount, limit.low) for offer, amount in adding.items()}
        terms = {}
        for offers in _by_place(adding):
            terms[visited := self.program.variable(offers[0].size)] = 1
            self.program.require({**self.count(offers), visited: -1}, low=0)
        return terms

    def _order(self, order: Before, when: int) -> None:
        program = self.program
        firsts, thens = ([o for o in self.stops if selects(side, o.item)] for side in (order.first, order.then))
        if len(firsts) * len(thens) > _MOST_PAIRS:
            return
        for a, b in product(firsts, thens):
            if a is b:
                continue
            assert a.window and b.window
            both = {self.taken[a]: 1, self.taken[b]: 1, when: 1}
            if (a.day, a.window.end[0]) > (b.day, b.window.start[1]):
                program.require(both, high=2, source="order")
            elif a.day == b.day:
                far = len(self.stops) + 1
                ranks = {self._rank(a): 1, self._rank(b): -1}
                program.require(dict.fromkeys(both, far) | ranks, high=3 * far - 1, source="order")

    def _rank(self, stop: Offer) -> int:
        """A variable for its place in its day."""
        if stop not in self._ranks:
            self._ranks[stop] = self.program.variable(len(self.stops))
        return self._ranks[stop]


def periods(limit: Limit) -> list[tuple[int, ...]]:
    """The days of each sum that the limit bounds."""
    return [(day,) for day in limit.days] if limit.rule.per == "day" else [limit.days]


def _by_place(offers: Iterable[Offer]) -> list[list[Offer]]:
    groups = defaultdict(list)
    for offer in offers:
        if offer.item.place:
            groups[offer.group].append(offer)
    return list(groups.values())
