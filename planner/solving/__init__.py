"""The solver: rank places, cluster them into days, order each day, then improve the whole trip."""

from planner.solving.search import warm_up
from planner.solving.solver import NoPlan, Result, solve
from planner.solving.stopping import MaxIterations, MaxRuntime, StopRule
from planner.solving.tidying import best_slot, new_stop, reoptimise_day

__all__ = [
    "MaxIterations",
    "MaxRuntime",
    "NoPlan",
    "Result",
    "StopRule",
    "best_slot",
    "new_stop",
    "reoptimise_day",
    "solve",
    "warm_up",
]
