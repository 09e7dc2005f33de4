"""Each planned day's order beside the exact one, found by a plain dynamic programme that shares no code with it."""

import math
from typing import Any

from benchmarks.invented import CITY, invented_places
from geodata.streets import StreetTravel
from planner.brief import Brief
from planner.solving import MaxIterations
from planner.solving.appeal import Appeal
from planner.solving.attempts import Attempt
from planner.solving.kernel.model import Problem, Solution
from planner.solving.ranking import Ranking
from planner.solving.task import Task

_MOST_STOPS = 12


def length(problem: Problem, solution: Solution, day: int) -> float:
    spots = solution.spot[day, : solution.size[day] + 2]
    return float(problem.arcs.toll[solution.policy[day], spots[:-1], spots[1:]].sum(dtype=float))


def least_length(problem: Problem, solution: Solution, day: int, begin_by: float = math.inf) -> float:
    """Held and Karp's programme, keeping for each subset and last stop every (time, length) that no other beats."""
    size, policy, nodes = int(solution.size[day]), solution.policy[day], problem.nodes
    route, spots = solution.route[day, : size + 1].tolist(), solution.spot[day, : size + 2]
    minutes, toll = (cube[policy][spots][:, spots].tolist() for cube in problem.arcs)
    windows = nodes.windows[day, route].tolist() if size else []
    layer = {(0, 0): [(int(solution.leave[day, 0]), 0.0)]}
    for _ in range(size):
        grown: dict[tuple[int, int], list[tuple[int, float]]] = {}
        for (subset, last), labels in layer.items():
            for stop in (stop for stop in range(1, size + 1) if not subset >> stop & 1):
                for now, so_far in labels:
                    arrival = now + minutes[last][stop]
                    start = next((max(arrival, first) for first, end in windows[stop] if arrival <= end), None)
                    if start is not None and (subset or start <= begin_by):
                        label = start + int(nodes.minutes[route[stop]]), so_far + toll[last][stop]
                        grown.setdefault((subset | 1 << stop, stop), []).append(label)
        layer = {key: _unbeaten(labels) for key, labels in grown.items()}
    closes = solution.latest[day, size + 1]
    ends = ((last, now, so_far) for (_, last), labels in layer.items() for now, so_far in labels)
    return float(min(so_far + toll[last][-1] for last, now, so_far in ends if now + minutes[last][-1] <= closes))


def _unbeaten(labels: list[tuple[int, float]]) -> list[tuple[int, float]]:
    kept: list[tuple[int, float]] = []
    for label in sorted(labels):
        kept += [label] if not kept or label[1] < kept[-1][1] else []
    return kept


def run(cities: int) -> dict[str, Any]:
    sizes, longer = [], 0
    for seed in range(cities):
        places = invented_places(600, seed, spread_km=0.5 + seed % 3)
        task = Task(CITY, Brief(city=CITY.id, days=4, pace="full"), places, StreetTravel(CITY))
        attempt = Attempt(Ranking(task, Appeal(task)), (), seed=seed, strained=False, progress=lambda _: None)
        attempt.search.improve(MaxIterations(3000))
        begin_by = attempt.begin_by()
        attempt.order_days()
        problem, best = attempt.encoding.problem, attempt.search.best
        for day in (day for day in range(task.brief.days) if best.size[day] <= _MOST_STOPS):
            sizes.append(int(best.size[day]))
            longer += length(problem, best, day) > least_length(problem, best, day, begin_by[day]) + 1e-3
    return {"days": len(sizes), "stops": [min(sizes), max(sizes)], "longer than exact": longer}
