"""Driving the kernel: a first solution, exact day orders, and annealing until a stop rule ends it."""

from collections.abc import Sequence

import numpy as np

from planner.solving.kernel import entries
from planner.solving.kernel.model import (
    MAX_EXACT_STOPS,
    NEVER,
    Arcs,
    Floats,
    Problem,
    Solution,
    empty_solution,
    new_scratch,
    plain_problem,
)
from planner.solving.stopping import MaxIterations, StopRule

_STEP = 100
# Temperatures at the start and the end of a search, as shares of a typical prize.
_HOT, _COLD = 1.0, 0.06
# From here on the walk starts again from the best solution.
_HOME_STRETCH = 0.8
# A search from given routes starts this cool, so as to mend them rather than melt them.
_WARM = 0.25


def _clone(solution: Solution) -> Solution:
    return Solution(*(array.copy() for array in solution))  # type: ignore[arg-type]


class Search:
    """The state of one search. `best` is always feasible in time; `broken` says whether it breaks a hard limit."""

    def __init__(self, problem: Problem, *, seed: int, most_stops: int, scale: float, haste: float) -> None:
        """`scale` is the prize of a typical visit, and `haste` the toll of a unit of time."""
        self.problem, self.scale, self.haste = problem, scale, haste
        self.scratch = new_scratch(problem, seed)
        self.best = empty_solution(problem, most_stops)
        self.iterations = 0

    @property
    def score(self) -> float:
        return float(self.best.score[0])

    @property
    def broken(self) -> bool:
        return bool(self.best.score[1] > 0)

    @property
    def routes(self) -> list[list[int]]:
        return [row[1 : size + 1].tolist() for row, size in zip(self.best.route, self.best.size, strict=True)]

    def start_from(self, routes: Sequence[Sequence[int]]) -> bool:
        """Take these routes, less what does not fit. False where hotel and services allow no trip at all."""
        for day, route in enumerate(routes):
            kept = route[: self.best.route.shape[1] - 2]
            self.best.size[day], self.best.route[day, 1 : len(kept) + 1] = len(kept), kept
        return bool(entries.settle(self.problem, self.best))

    def fill(self, prize: Floats | None = None) -> None:
        """Insert greedily, by these prizes if not by the problem's own."""
        nodes = self.problem.nodes
        self.scratch.touched[:] = True
        guided = self.problem if prize is None else self.problem._replace(nodes=nodes._replace(prize=prize))
        entries.fill(guided, self.best, self.scratch)
        entries.settle(self.problem, self.best)

    def try_from(self, routes: Sequence[Sequence[int]], stop: StopRule) -> None:
        """Search from these routes, with the best solution's hotels and services, and keep whichever is better."""
        rival, self.best = self.best, _clone(self.best)
        if self.start_from(routes):
            self.fill()
            self.improve(stop, hot=_WARM)
        if self.score <= rival.score[0]:
            self.best = rival

    def improve(self, stop: StopRule, *, hot: float = _HOT) -> None:
        if not len(self.problem.nodes.spot):
            return
        current, trial = _clone(self.best), _clone(self.best)
        done, homing = 0, False
        while (progress := stop(done)) < 1:
            if progress > _HOME_STRETCH and not homing:
                current, homing = _clone(self.best), True
            heat = self.scale * hot * (_COLD / hot) ** progress
            entries.anneal(self.problem, (current, self.best, trial), self.scratch, _STEP, heat, self.haste)
            done += _STEP
        self.iterations += done

    def order_days(self, begin_by: Sequence[int] | None = None) -> None:
        """Give each day its cheapest order that breaks no more limits and starts its first visit by `begin_by`."""
        for day, size in enumerate(self.best.size.tolist()):
            if not 2 <= size <= MAX_EXACT_STOPS:
                continue
            trial = _clone(self.best)
            memory = (
                np.full((1 << size, size + 1, 2), np.inf),
                np.zeros((4, size + 2), np.int64),
                np.zeros((2, size + 2)),
            )
            entries.best_order(self.problem, trial, day, begin_by[day] if begin_by else NEVER - 1, *memory)
            entries.settle(self.problem, trial)
            if trial.score[1] <= self.best.score[1]:
                self.best = trial


def warm_up() -> None:
    """Compile the kernel, or load it from the cache, so that no request waits for that."""
    windows = np.array([[[[0, 9]], [[0, 9]]]], np.int32)
    arcs = Arcs(np.zeros((1, 3, 3), np.int32), np.zeros((1, 3, 3), np.float32))
    problem = plain_problem(np.ones(2, np.int32), np.ones((1, 2)), windows, arcs, 0, 9)
    search = Search(problem, seed=0, most_stops=2, scale=1.0, haste=0.0)
    search.start_from([[0, 1]])
    search.fill()
    search.order_days()
    search.improve(MaxIterations(1))
