"""Judging a plan that anyone wrote. It becomes an ordinary trip, which `schedule` and `check` then see."""

from planner.judging.changes import Change, changes_between
from planner.judging.form import MAX_TEXT, PlanForm, stated_in_form
from planner.judging.mending import to_repair
from planner.judging.stated import StatedPlan
from planner.judging.stops import stated_in_text
from planner.judging.values import Verdict
from planner.judging.verdicts import judge
from planner.judging.words import Unjudgeable

__all__ = [
    "MAX_TEXT",
    "Change",
    "PlanForm",
    "StatedPlan",
    "Unjudgeable",
    "Verdict",
    "changes_between",
    "judge",
    "stated_in_form",
    "stated_in_text",
    "to_repair",
]
