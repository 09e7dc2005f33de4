"""The kernel's doors to Python."""

from typing import Any

from planner.solving.kernel import annealing, ordering, recreate, scoring
from planner.solving.kernel.compiler import entry, source_digest
from planner.solving.kernel.model import Bits, Floats, Problem, Scratch, Solution


def _entries(digest: int) -> tuple[Any, ...]:
    # numba drops a cached function when its own file changes, but not when a function that it calls does. It also
    # keys the cache on closures, so each entry closes over a digest of the whole kernel.
    def settle(problem: Problem, solution: Solution) -> bool:
        return digest >= 0 and annealing.settle(problem, solution)

    def fill(problem: Problem, solution: Solution, scratch: Scratch) -> None:
        if digest >= 0:
            recreate.recreate(problem, solution, scratch, 0.0, 0.0)
            scoring.score(problem, solution)

    def anneal(
        problem: Problem,
        walk: tuple[Solution, Solution, Solution],
        scratch: Scratch,
        steps: int,
        heat: float,
        haste: float,
    ) -> None:
        if digest >= 0:
            annealing.anneal(problem, walk[0], walk[1], walk[2], scratch, steps, heat, haste)

    def best_order(
        problem: Problem, solution: Solution, day: int, by: int, seen: Floats, stack: Bits, costs: Floats
    ) -> None:
        if digest >= 0:
            ordering.best_order(problem, solution, day, by, seen, stack, costs)

    return entry(settle), entry(fill), entry(anneal), entry(best_order)


settle, fill, anneal, best_order = _entries(source_digest())
