"""A walk as the solver's usual inputs: its rhythm, its places and its ways."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from planner.algebra import Compare, leaves
from planner.base import DAY, read_clock
from planner.brief import Brief, Constraint, Walk
from planner.distance import metres_apart
from planner.habits import Rhythm, mealtime, rhythm
from planner.hours import Spans
from planner.itinerary import Meal
from planner.places import Place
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
    return [
        meal for meal, (first, last) in times.items() if walk.start < first and walk.end > last + _WALK["late_meal"]
    ]


def centre_of(brief: Brief, sights: Sequence[Place], worth: NDArray[np.float64]) -> tuple[float, float]:
    """Between the places that the walk must pass, or else where most is to be had within a stroll."""
    bound = {id for wish in brief.constraints if wish.hard for id in _wanted(wish)}
    if passed := [place for place in sights if place.id in bound]:
        return float(np.mean([place.lat for place in passed])), float(np.mean([place.lon for place in passed]))
    top = np.argsort(-worth, kind="stable")[: _WALK["centres"]]
    lat, lon = np.array([(sights[at].lat, sights[at].lon) for at in top]).T
    near = np.exp(-metres_apart(lat[:, None], lon[:, None], lat, lon) / _WALK["stroll_metres"])
    # Only so many stops fit, so a crowd of slight ones does not outweigh a few good ones.
    best = np.sort(near * worth[top], axis=1)[:, -_WALK["stops_counted"] :].sum(axis=1).argmax()
    return float(lat[best]), float(lon[best])


def _wanted(wish: Constraint) -> Iterator[str]:
    for leaf in leaves(wish.rule):
        if isinstance(leaf, Compare) and (leaf.measure, leaf.op) == ("count", ">="):
            yield from leaf.select.places[:1]


def break_times(place: Place, walk: Walk | None, *, sought: bool) -> Spans:
    """When a stop for a drink or a bite may start. A short walk has none that was not asked for."""
    if not sought and (walk is None or walk.minutes < _WALK["minutes_for_a_break"] or "bar" in place.categories):
        return ()
    if "bar" in place.categories:
        return ((min(read_clock(_WALK["bars_from"]), walk.end - 60 if walk else DAY), 2 * DAY),)
    return ((0 if sought or walk is None else walk.start + walk.minutes // 3, 2 * DAY),)
