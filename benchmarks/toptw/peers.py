"""Other solvers on the same instances. They come from `requirements-bench.txt` and are no part of the product."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import numpy as np

from benchmarks.toptw.instances import Instance, Routes, time_worth

Solver = Callable[[Instance, int, float], Routes]


def _prizes(instance: Instance, distance_weight: float = 1) -> list[int]:
    """Both peers minimise distance plus prizes missed. At weight 1 they trade the two as our search does."""
    return [round(profit / time_worth(instance) / distance_weight) for profit in instance.profit.tolist()]


def by_pyvrp(instance: Instance, routes: int, seconds: float) -> Routes:
    import pyvrp
    from pyvrp.stop import MaxRuntime

    (opens, closes), *windows = instance.windows.tolist()
    prizes, visits = _prizes(instance), instance.visit.tolist()
    clients = [
        pyvrp.Client(place, [], [], visits[place], early, late, prize=prizes[place], required=False)
        for place, (early, late) in enumerate(windows, start=1)
    ]
    travel: Any = instance.travel.astype(np.int64)
    data = pyvrp.ProblemData(
        [pyvrp.Location(0, 0) for _ in prizes],
        clients,
        [pyvrp.Depot(0)],
        [pyvrp.VehicleType(routes, tw_early=opens, tw_late=closes)],
        [travel],
        [travel],
    )
    # In runs of a few seconds, these do better than its defaults.
    params = pyvrp.SolveParams(penalty=pyvrp.PenaltyParams(max_penalty=200, solutions_between_updates=100))
    best = pyvrp.solve(data, MaxRuntime(seconds), seed=0, collect_stats=False, params=params).best
    return [[stop.idx + 1 for stop in route if stop.is_client()] for route in best.routes() if route.is_feasible()]


def by_ortools(instance: Instance, routes: int, seconds: float) -> Routes:
    from ortools.constraint_solver import pywrapcp, routing_enums_pb2

    indices = pywrapcp.RoutingIndexManager(len(instance.profit), routes, 0)
    model = pywrapcp.RoutingModel(indices)
    model.SetArcCostEvaluatorOfAllVehicles(model.RegisterTransitMatrix(instance.travel.tolist()))
    horizon = int(instance.windows[0, 1])
    elapsed = model.RegisterTransitMatrix((instance.travel + instance.visit[:, None]).tolist())
    model.AddDimension(elapsed, horizon, horizon, False, "time")
    for place, prize in list(enumerate(_prizes(instance, distance_weight=6)))[1:]:  # it does worse at 1
        index = indices.NodeToIndex(place)
        model.GetDimensionOrDie("time").CumulVar(index).SetRange(*instance.windows[place].tolist())
        model.AddDisjunction([index], prize)
    settings = pywrapcp.DefaultRoutingSearchParameters()
    settings.first_solution_strategy = routing_enums_pb2.FirstSolutionStrategy.PARALLEL_CHEAPEST_INSERTION
    settings.local_search_metaheuristic = routing_enums_pb2.LocalSearchMetaheuristic.GUIDED_LOCAL_SEARCH
    settings.time_limit.FromMilliseconds(round(seconds * 1000))
    solution = model.SolveWithParameters(settings)
    found: Routes = [[] for _ in range(routes)]
    for vehicle, route in enumerate(found if solution else ()):
        index = solution.Value(model.NextVar(model.Start(vehicle)))
        while not model.IsEnd(index):
            route.append(indices.IndexToNode(index))
            index = solution.Value(model.NextVar(index))
    return found


def installed_peers() -> dict[str, Solver]:
    return {name: solver for name, solver in (("pyvrp", by_pyvrp), ("ortools", by_ortools)) if find_spec(name)}
