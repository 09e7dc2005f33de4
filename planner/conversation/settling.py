"""Makes a brief's wishes agree with one another, as they would had they all been said at once."""

from collections.abc import Sequence

from planner import categories
from planner.algebra import MONEY_MEASURES, Compare, comparisons, leaves, places_named
from planner.brief import Brief, Constraint
from planner.chips.changing import without_spare_places
from planner.places import Place
from planner.reading import constraints as stated


def settled(brief: Brief, places: Sequence[Place]) -> Brief:
    said = [item for item in brief.constraints if item.origin.how != "inferred"]
    subjects = {_subject(item) for item in said} - {None}
    kept = [item for item in brief.constraints if item in said or item.origin.hint or _subject(item) not in subjects]
    wanted = {id for item in kept if (about := stated.places_in(item)) and about[1] for id in about[0]}
    asked_for = [place for place in places if place.id in wanted] if wanted else []
    named = {id for item in said if not is_quiet(item) for id in places_named(item.rule)}
    constraints = tuple(_quiet_but(_sparing(item, brief, asked_for), named) for item in kept)
    return without_spare_places(brief.replace(constraints=constraints))


def _subject(wish: Constraint) -> str | None:
    """The subjects on which a figure that was stated takes the place of one that was inferred."""
    for rule in leaves(wish.rule):
        if isinstance(rule, Compare) and rule.measure in MONEY_MEASURES:
            return "money"
        if isinstance(rule, Compare) and rule.measure == "walk_metres":
            return "walking"
        if isinstance(rule, Compare) and rule.select.kinds == ("sight",) and rule.measure in ("start", "end"):
            return f"sights:{rule.measure}"
    return None


def _sparing(wish: Constraint, brief: Brief, asked_for: Sequence[Place]) -> Constraint:
    """A refused category lets through what was asked for by name, or by a narrower category."""
    if not (refused := stated.refused_category(wish)):
        return wish
    narrower = [item.category for item in brief.interests if refused in categories.with_broader((item.category,))]
    ids = [place.id for place in asked_for if refused in place.categories]
    return stated.sparing(stated.sparing_no_place(wish), places=sorted(ids), categories=sorted(narrower))


def is_quiet(wish: Constraint) -> bool:
    """The wishes that shun crowds name the busiest sights, and ask for none of them."""
    return wish.id.partition(":")[0] == "quiet"


def _quiet_but(wish: Constraint, named: set[str]) -> Constraint:
    """Shunning crowds does not bind the hours of a sight that was asked for."""
    if not is_quiet(wish) or not isinstance(wish.rule, Compare):
        return wish
    rest = tuple(id for id in wish.rule.select.places if id not in named)
    return wish.replace(rule=wish.rule.replace(select=wish.rule.select.replace(places=rest))) if rest else wish


def within_the_days(brief: Brief) -> Brief:
    """After a trip is shortened, a place wanted on a lost day is wanted on any, and other wishes for that day go."""
    kept = {}
    for wish in brief.constraints:
        dated = [leaf.select.days for leaf in comparisons(wish.rule)]
        if not dated or not all(days and min(days) > brief.days for days in dated):
            kept[wish.id] = wish
        elif about := stated.places_in(wish):
            anyday = stated.about_places(about[0], wanted=True, origin=wish.origin, priority=wish.priority)
            kept.setdefault(anyday.id, anyday)
    return brief.replace(constraints=tuple(kept.values()))
