"""Adds what a message says to a brief.

On one subject the later word counts, but a guess never displaces what was stated. Wishes on different subjects give
the same brief in any order.
"""

from collections.abc import Callable
from typing import Any

from planner.algebra import MAX_RULES
from planner.brief import Brief, BriefField, Constraint, Interest, Origin
from planner.chips import change
from planner.chips.changes import SetCity
from planner.chips.changing import overrides, stands_against, with_party, with_tour
from planner.chips.wording import is_meeting
from planner.conversation.settling import is_quiet, settled
from planner.reading import Gazetteer, Said
from planner.reading import constraints as stated
from planner.reading.errors import bad_value
from planner.reading.gazetteer import places_in


def weight(origin: Origin) -> int:
    if origin.how == "inferred":
        return 1 if origin.hint else 2
    return 0 if origin.how in ("default", "profile") else 3


def marked(said: Said, mark: Callable[[Origin], Origin]) -> Said:
    """The same reading with every origin rewritten."""
    return said.replace(
        origins={name: mark(origin) for name, origin in said.origins.items()},
        interests=tuple(item.replace(origin=mark(item.origin)) for item in said.interests),
        constraints=tuple(item.replace(origin=mark(item.origin)) for item in said.constraints),
    )


def absorb(brief: Brief, said: Said, gazetteer: Gazetteer) -> Brief:
    for name, value in sorted(said.fields.items()):
        brief = _with_field(brief, name, value, said.origins[name], gazetteer)
    for interest in said.interests:
        brief = _with_interest(brief, interest)
    for wish in said.constraints:
        brief = with_wish(brief, wish)
    if any(map(is_meeting, said.constraints)):
        brief = brief.replace(questions=tuple(each for each in brief.questions if each.id != "meetings"))
    return settled(_with_places(brief, said), places_in(gazetteer, brief.city_ids))


def _with_places(brief: Brief, said: Said) -> Brief:
    return brief.replace(places=tuple({place.id: place for place in (*brief.places, *said.places)}.values()))


def _with_field(brief: Brief, name: BriefField, value: Any, origin: Origin, gazetteer: Gazetteer) -> Brief:
    old = brief.origins.get(name, Origin())
    if weight(origin) < weight(old) or (value == getattr(brief, name) and weight(origin) == weight(old)):
        return brief
    if name == "city":
        brief = change(brief, SetCity(field="city", city=value), gazetteer=gazetteer)
    elif name == "tour":
        value = value and value.replace(origin=origin)
        brief = with_tour(brief, value)
    elif name == "party":
        if origin.how == old.how == "inferred" and value.size < brief.party.size:  # "We" are still those four.
            return brief
        brief = with_party(brief, value)
    return brief.replace(**{name: value}, origins={**brief.origins, name: origin})


def _with_interest(brief: Brief, new: Interest) -> Brief:
    refusals = [item for item in brief.constraints if stands_against(item, new.category)]
    interests = {item.category: item for item in brief.interests}
    if any(weight(item.origin) > weight(new.origin) for item in refusals):
        return brief
    if new.category not in interests or weight(new.origin) > weight(interests[new.category].origin):
        interests[new.category] = new
    return _within_limits(
        brief.replace(
            interests=tuple(interests.values()),
            constraints=tuple(item for item in brief.constraints if item not in refusals),
        )
    )


def with_wish(brief: Brief, new: Constraint) -> Brief:
    if any(weight(old.origin) > weight(new.origin) and _clash(old, new) for old in brief.constraints):
        return brief
    if any(
        old.replace(origin=new.origin) == new and weight(old.origin) >= weight(new.origin) for old in brief.constraints
    ):
        return brief
    kept, interests = [old for old in brief.constraints if not overrides(new, old)], brief.interests
    if refused := stated.refused_category(new):
        if any(item.category == refused and weight(item.origin) > weight(new.origin) for item in interests):
            return brief
        interests = tuple(item for item in interests if item.category != refused)
        kept = [item for item in kept if item.id != stated.liking_id(refused)]
    if not is_quiet(new) and (about := stated.places_in(new)):
        if _is_dated(new):  # A place is visited once, so its new day replaces the old one.
            kept = [item for item in kept if not (_is_dated(item) and stated.places_in(item) == about)]
        kept = [*filter(is_quiet, kept), *stated.with_place_wish([item for item in kept if not is_quiet(item)], new)]
    constraints = {item.id: item for item in (*kept, new)}
    return _within_limits(brief.replace(interests=interests, constraints=tuple(constraints.values())))


def _is_dated(wish: Constraint) -> bool:
    return wish.rule.node == "compare" and bool(wish.rule.select.days)


def _clash(old: Constraint, new: Constraint) -> bool:
    first, second = stated.places_in(old), stated.places_in(new)
    if first and second and not is_quiet(new) and first[1] != second[1] and set(first[0]) & set(second[0]):
        return True
    refused = stated.refused_category(old)
    return old.id == new.id or (refused is not None and new.id == stated.liking_id(refused))


def _within_limits(brief: Brief) -> Brief:
    if max(len(brief.interests), len(brief.constraints)) > MAX_RULES:
        raise bad_value("too_many_wishes", brief.language, limit=MAX_RULES)
    return brief


def revised(brief: Brief, old: Said, new: Said) -> Brief:
    """The brief with one reading of some words in place of another. What has since been changed or dropped stays so."""

    def bare(wish: Constraint) -> Constraint:
        return wish.replace(origin=Origin())

    before, after = [bare(wish) for wish in old.constraints], [bare(wish) for wish in new.constraints]
    outdated = [wish for wish in old.constraints if bare(wish) not in after]
    withdrawn = [wish for wish in outdated if not any(_is_still(wish, held) for held in brief.constraints)]
    brief = brief.replace(
        constraints=tuple(held for held in brief.constraints if not any(_is_still(wish, held) for wish in outdated)),
        unread=tuple(words for words in brief.unread if words in new.unread or words not in old.unread),
    )
    for wish in new.constraints:
        taken = any(wish.id == other.id for other in brief.constraints)
        if bare(wish) not in before and not taken and not any(_share_words(wish, other) for other in withdrawn):
            brief = with_wish(brief, wish)
    return _with_places(brief, new)


def _is_still(wish: Constraint, held: Constraint) -> bool:
    """Settling may have trimmed its rule since."""
    same_words = (held.origin.turn, held.origin.how) == (wish.origin.turn, wish.origin.how) and _share_words(wish, held)
    return held.id == wish.id and (held.rule == wish.rule or same_words)


def _share_words(first: Constraint, second: Constraint) -> bool:
    a, b = first.origin.span, second.origin.span
    return a is not None and b is not None and a[0] < b[1] and b[0] < a[1]
