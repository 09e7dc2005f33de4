"""A walk as the solver's usual inputs: its rhythm, its places and its ways."""

from collections.abc import Sequence
from dataclasses import replace

from planner.brief import Brief, Walk
from planner.habits import Rhythm, mealtime, rhythm
from planner.itinerary import Meal
from planner.tables import table

_WALK = table("habits")["walk"]


def rhythm_of(brief: Brief) -> Rhythm:
    """The pace's, within a walk's hours. A walk has more stops to the hour than a day, and shorter ones."""
    usual = rhythm(brief.pace)
    if not (walk := brief.outing):
        return usual
    sights = max(usual.sights * walk.minutes / _WALK["minutes_for_a_days_sights"], _WALK["least_sights"])
    return replace(usual, start=walk.start, end=walk.end, sights=sights, stretch=usual.stretch * _WALK["stretch"])


def meals_on(walk: Walk, country: str | None) -> Sequence[Meal]:
    """Those that could not be eaten at about the usual time either before the walk or after it."""
    meals: tuple[Meal, ...] = ("lunch", "dinner")
    times = {meal: mealtime(meal, country).usual for meal in meals}
    return [meal for meal, (first, last) in times.items() if walk.start < first and walk.end > last + _WALK["late_meal"]]
