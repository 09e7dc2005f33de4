"""One search under one set of conditions."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from planner.base import MAX_STOPS_A_DAY
from planner.itinerary import Trip
from planner.solving.appeal import LEG
from planner.solving.carrying import carried_over
from planner.solving.clusters import prizes_by_neighbourhood
from planner.solving.conditions import Condition, Limit, limits_of
from planner.solving.decoding import decode
from planner.solving.encoding import Encoding
from planner.solving.ranking import Ranking
from planner.solving.search import Search
from planner.solving.stopping import MaxIterations

Progress = Callable[[str], None]
_TYPICAL_PRIZE = 40.0
_LATE_START = 60
_MOST_STARTS = 4
_FROM_A_START = MaxIterations(300)


class Attempt:
    def __init__(
        self, ranking: Ranking, conditions: Sequence[Condition], *, seed: int, strained: bool, progress: Progress
    ) -> None:
        self.conditions, self.strained = tuple(conditions), strained
        # Where no service out connects with one back, the days in the city are still worth planning.
        for by_rail in (True, False):
            self.encoding = Encoding(ranking, conditions, strained=strained, by_rail=by_rail)
            problem = self.encoding.problem
            self.search = Search(problem, seed=seed, most_stops=MAX_STOPS_A_DAY, scale=_TYPICAL_PRIZE, haste=LEG.minute)
            if self._choose_frame():
                break
        progress("clustering")
        self.search.fill(prizes_by_neighbourhood(self.encoding.options, problem.nodes.prize))
        self.search.fill()
        progress("ordering")
        self.order_days()

    def _choose_frame(self) -> bool:
        """Start from the previous trip, and from the services that promise most for their price and hour."""
        encoding, best = self.encoding, self.search.best
        frame, previous = encoding.problem.frame, encoding.task.previous
        routes: list[list[int]] = [[] for _ in best.size]
        if previous:
            nodes = {
                option.held.id if option.held else (option.place.id, option.meal): node
                for node, option in reversed(list(enumerate(encoding.options)))
            }
            for route, day in zip(routes, previous.itinerary.days, strict=False):
                found = (nodes.get(stop.id, nodes.get((stop.place, stop.meal))) for stop in day.stops)
                route += [node for node in found if node is not None]
        best.hotel[:] = np.argmax(frame.hotel_prize) if previous else 0
        ids = [hotel.id for hotel in encoding.hotels]
        for night, hotel in encoding.task.held.nights.items():
            best.hotel[night : None if night >= len(routes) - 2 else night + 1] = ids.index(hotel.id)
        if not frame.outs:
            return self.search.start_from(routes)
        time = LEG.minute * (frame.service_time + 720 * frame.service_day)
        outs = np.argsort((time - frame.service_prize)[: frame.outs], kind="stable")
        backs = frame.outs + np.argsort((-time - frame.service_prize)[frame.outs :], kind="stable")
        for pair in product(outs, backs if len(backs) else [-1]):
            best.service[:] = pair
            if self.search.start_from(routes):
                return True
        return False

    def try_starts(self) -> None:
        """Give each starting solution of the leanings a short search. A trip that is being changed is its own start."""
        task, options = self.encoding.task, self.encoding.options
        if task.previous and any(day.stops for day in task.previous.itinerary.days):
            return
        # Meals are left for the search to fill in, since a start does not say which meal a place is for.
        nodes = {o.place.id: node for node, o in reversed(list(enumerate(options))) if o.place.kind != "food"}
        for start in task.leanings.starts[:_MOST_STARTS]:
            days = (*start, *[()] * task.brief.days)[: task.brief.days]
            if any(routes := [[nodes[id] for id in day if id in nodes] for day in days]):
                self.search.try_from(routes, _FROM_A_START)

    def order_days(self) -> None:
        self.search.order_days(self.begin_by())

    def begin_by(self) -> list[int]:
        """When each day's first visit must start, so that a shorter order does not give away the morning."""
        best, nodes = self.search.best, self.encoding.problem.nodes
        begun = best.leave[:, 1] - (nodes.minutes[best.route[:, 1] * (best.size > 0)] if len(nodes.minutes) else 0)
        return list(map(int, np.maximum(begun, best.leave[:, 0] + _LATE_START)))

    def unmet(self) -> list[Limit]:
        """The upper limits that the best solution passes."""
        ledger, used = self.encoding.problem.ledger, self.search.best.used
        rows = zip(limits_of(self.conditions), ledger.row, strict=False)
        return [limit for limit, by_day in rows if any(row >= 0 and used[row] > limit.high for row in by_day)]

    def trip(self) -> Trip:
        return carried_over(self.encoding.task, decode(self.encoding, self.search.best))
