"""The review that needs no model. Its thresholds are in `data/reviewing.toml`."""

from collections.abc import Iterator, Sequence

from planner.algebra import leaves, selections
from planner.base import read_clock
from planner.brief import Brief
from planner.categories import with_broader
from planner.itinerary import Trip
from planner.reviewing.concerns import Concern
from planner.reviewing.figures import DayFigures
from planner.tables import table


def review_by_rules(trip: Trip, days: Sequence[DayFigures]) -> list[Concern]:
    concerns = [concern for day in days if day.stops for concern in _of_day(trip.brief, day)]
    return [*concerns, *_unserved(trip)]


def _of_day(brief: Brief, day: DayFigures) -> Iterator[Concern]:
    limits, children = table("reviewing")["rules"], brief.party.children
    walk = round(limits["walk_metres"][brief.pace] * (limits["walk_with_children"] if children else 1))
    if day.walk_metres > walk and not brief.outing and not _has_a_say(brief, day, "walk_metres", "metres", modes=True):
        yield Concern(kind="long_walk", by="rules", day=day.index, bound=walk)
    bedtime = read_clock(limits["bedtime"])
    if children and day.ends > bedtime and not (day.fixed or brief.outing or _has_a_say(brief, day, "start", "end")):
        yield Concern(kind="ends_late", by="rules", day=day.index, bound=bedtime)
    idle = day.whole and (not day.sights or day.longest_wait > limits["longest_wait"])
    if idle and not (day.fixed or _has_a_say(brief, day, "start", "end", "minutes", counts=True)):
        yield Concern(kind="too_empty", by="rules", day=day.index, bound=day.sights + 1)
    if any(wish.worded and wish.worded.scope in ("stop", "whole") and wish.worded.liked for wish in brief.constraints):
        return  # What they described may well be all of one kind.
    for category, count in day.categories.items():
        if count > limits["most_alike"] and category not in limits["unalike"] and not _is_liked(brief, category):
            yield Concern(kind="samey", by="rules", day=day.index, bound=limits["most_alike"], subject=category)


def _unserved(trip: Trip) -> Iterator[Concern]:
    """An interest that has a wish of its own is for the validators to judge. One from a profile only leans."""
    served = {name for id in trip.itinerary.place_ids for name in trip.places[id].categories}
    for interest in (each for each in trip.brief.interests if each.origin.how != "profile"):
        # What is local is told by the city, not only by a place's categories.
        if interest.category not in {*served, *_wished(trip.brief), "local_food"}:
            yield Concern(kind="missing", by="rules", subject=interest.category)


def _has_a_say(brief: Brief, day: DayFigures, *measures: str, modes: bool = False, counts: bool = False) -> bool:
    """Whether the traveller has a wish of their own about this side of the day."""
    for leaf in brief.comparisons:
        if day.index + 1 in (leaf.select.days or (day.index + 1,)):
            select = leaf.select
            how_many = leaf.measure == "count" and leaf.op != ">=" and not (select.places or select.categories)
            if leaf.measure in measures or (modes and select.modes) or (counts and how_many and select.kinds):
                return True
    return False


def _wished(brief: Brief) -> set[str]:
    selects = (select for each in brief.constraints for leaf in leaves(each.rule) for select in selections(leaf))
    return {category for select in selects for category in select.categories}


def _is_liked(brief: Brief, category: str) -> bool:
    liked = {interest.category for interest in brief.interests} | _wished(brief)
    return not liked.isdisjoint(with_broader((category,)))
