"""Advice on a trip: why wishes conflict, how good a plan is, other plans, and edits that clear a finding."""

from planner.advice.budgeting import budget_split
from planner.advice.conflicts import explain
from planner.advice.mending import remedies
from planner.advice.proving import prove
from planner.advice.scoring import quality
from planner.advice.tryouts import Tryouts
from planner.advice.values import Alternative, BudgetSplit, Conflict, Fix, Quality, Remedy
from planner.advice.variety import alternatives

__all__ = [
    "Alternative",
    "BudgetSplit",
    "Conflict",
    "Fix",
    "Quality",
    "Remedy",
    "Tryouts",
    "alternatives",
    "budget_split",
    "explain",
    "prove",
    "quality",
    "remedies",
]
