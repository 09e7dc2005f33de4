"""Instances of the team orienteering problem with time windows, and the product's search on them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from geodata.records import BadInput
from planner.solving.kernel.model import Arcs, plain_problem
from planner.solving.search import Search
from planner.solving.stopping import StopRule

Routes = list[list[int]]
SCALE = 100
# What the time of one visit is worth beside its profit. It only steers the search towards routes with room to spare.
_TIME_WORTH = 0.05


@dataclass(frozen=True)
class Instance:
    """Place 0 starts and ends each route. Times are whole hundredths, and a window bounds the start of a visit."""

    name: str
    travel: NDArray[np.int32]
    visit: NDArray[np.int32]
    profit: NDArray[np.int32]
    windows: NDArray[np.int32]

    def profit_of(self, routes: Routes) -> int:
        """The profit of a solution, after checking it. Raises ValueError if it is not one."""
        visited = [place for route in routes for place in route]
        if len(set(visited)) < len(visited) or 0 in visited:
            raise ValueError(f"{self.name}: a place is visited twice")
        for route in routes:
            now, here = int(self.windows[0, 0]), 0
            for place in (*route, 0):
                now = max(now + int(self.travel[here, place]), int(self.windows[place, 0]))
                if now > self.windows[place, 1]:
                    raise ValueError(f"{self.name}: place {place} is reached too late")
                now, here = now + int(self.visit[place]), place
        return int(self.profit[visited].sum())


def read_instance(path: Path) -> Instance:
    """Distances are cut to two decimals in Cordeau's instances (`pr*`) and to one in Solomon's."""
    try:
        lines = [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
        if not lines or len(lines[0]) < 3:
            raise ValueError("its first line does not count its places")
        count = int(lines[0][2]) + 1
        table = np.array([[float(value) for value in (*row[1:5], *row[-2:])] for row in lines[2 : 2 + count]])
        if count < 2 or table.shape != (count, 6) or not np.isfinite(table).all():
            raise ValueError(f"it lists {len(table)} of its {count} places")
    except (ValueError, IndexError) as error:
        raise BadInput(f"{path} is not an orienteering instance: {error}.") from error
    step = 1 if path.name.lower().startswith("pr") else 10
    exact = np.linalg.norm(table[:, None, :2] - table[None, :, :2], axis=2)
    travel = (np.floor(exact * SCALE / step + 1e-9) * step).astype(np.int32)
    times = np.rint(table * SCALE).astype(np.int32)
    return Instance(path.stem, travel, times[:, 2], np.rint(table[:, 3]).astype(np.int32), times[:, 4:])


def time_worth(instance: Instance) -> float:
    """The profit that a unit of travel counts for."""
    usual_leg = np.sort(instance.travel, axis=1)[:, 1:6].mean() + instance.visit[1:].mean()
    return float(_TIME_WORTH * max(instance.profit[1:].mean(), 1) / max(usual_leg, 1))


def search_routes(instance: Instance, routes: int, stop: StopRule, seed: int = 0) -> Routes:
    """The same kernel, moves and temperatures as for a trip: a route is a day, and the depot its hotel."""
    count, (opens, closes) = len(instance.profit) - 1, instance.windows[0].tolist()
    profit, visit = instance.profit[1:].astype(float), np.ascontiguousarray(instance.visit[1:])
    windows = np.tile(instance.windows[1:, None], (routes, 1, 1, 1))
    toll = time_worth(instance)
    arcs = Arcs(instance.travel[None].copy(), (instance.travel[None] * toll).astype(np.float32))
    problem = plain_problem(visit, np.tile(profit, (routes, 1)), windows, arcs, opens, closes)
    search = Search(problem, seed=seed, most_stops=count, scale=float(profit.mean()), haste=toll)
    search.start_from([[]] * routes)
    search.fill()
    search.improve(stop)
    return [[node + 1 for node in route] for route in search.routes]
