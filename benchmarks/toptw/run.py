"""Running each solver on each instance for the same time, and comparing with the best known profits."""

import csv
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.toptw.instances import Instance, Routes, read_instance, search_routes
from benchmarks.toptw.peers import Solver
from geodata.records import BadInput
from planner.solving import MaxRuntime, warm_up

OURS = "tripwright"


def by_tripwright(instance: Instance, routes: int, seconds: float) -> Routes:
    return search_routes(instance, routes, MaxRuntime(seconds))


def run(
    folder: Path, routes: int, seconds: float, out: Path, peers: Mapping[str, Solver], progress: Callable[[str], None]
) -> dict[str, Any]:
    """Write `<instance>-<routes>.json`, a peer's into a folder of its name, and return the profits and mean gaps."""
    files = [path for path in sorted(folder.iterdir()) if path.is_file() and not path.name.startswith(".")]
    instances = [read_instance(path) for path in files if path.suffix.lower() not in (".csv", ".json", ".md")]
    if not instances:
        raise BadInput(f"{folder} holds no instance files.")
    warm_up()
    solvers = {OURS: by_tripwright, **peers}
    profits: dict[str, dict[str, int]] = {}
    for instance in instances:
        profits[instance.name] = {}
        for name, solver in solvers.items():
            found = solver(instance, routes, seconds)
            profits[instance.name][name] = instance.profit_of(found)
            target = (out if name == OURS else out / name) / f"{instance.name}-{routes}.json"
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(json.dumps(found))
        progress(
            f"{instance.name}: " + ", ".join(f"{name} {profit}" for name, profit in profits[instance.name].items())
        )
    best = _best_known(folder, routes)
    cases = {
        "all": [i.name for i in instances if i.name in best],
        "everything fits": [i.name for i in instances if best.get(i.name) == i.profit.sum()],
        "the rest": [i.name for i in instances if best.get(i.name, i.profit.sum()) < i.profit.sum()],
    }
    gaps = {
        title: {"cases": len(names)}
        | {
            solver: round(fmean(100 * (1 - profits[name][solver] / best[name]) for name in names), 3)
            for solver in solvers
        }
        for title, names in cases.items()
        if names
    }
    return {"routes": routes, "seconds": seconds, "mean gap %": gaps, "profits": profits}


def _best_known(folder: Path, routes: int) -> dict[str, int]:
    """From a `best_known.csv` in the folder or beside it."""
    for path in (folder / "best_known.csv", folder.resolve().parent / "best_known.csv"):
        if path.is_file():
            with path.open(encoding="utf-8-sig", newline="") as file:
                rows = list(csv.DictReader(file))
            try:
                return {row["instance"]: int(row["best_known"]) for row in rows if int(row["m"]) == routes}
            except (KeyError, TypeError, ValueError) as error:
                raise BadInput(f"{path} needs the columns instance, m and best_known, with whole numbers.") from error
    return {}
