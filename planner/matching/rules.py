"""An open-ended wish as a rule of the algebra, and as words."""

from typing import Literal

from planner import wishes
from planner.algebra import AllOf, Before, Compare, Rule, Select, leaves
from planner.base import Language
from planner.brief import Constraint, Worded
from planner.messages import capitalised
from planner.tables import table


def at_an_end(select: Select, end: Literal["start", "end"]) -> AllOf:
    """One of these is visited, before every other stop or after it."""
    others = Select(kinds=("sight", "meal"), unless=select)
    order = Before(first=select, then=others) if end == "start" else Before(first=others, then=select)
    return AllOf(rules=(wishes.at_least(1, select), order))


def rule_for(worded: Worded, select: Select) -> Rule:
    if not worded.liked:
        return wishes.none_of(select)
    return at_an_end(select, worded.scope) if worded.scope in ("start", "end") else wishes.at_least(1, select)


def matched(wish: Constraint) -> Select:
    """What a worded wish was matched to."""
    return next((leaf.select for leaf in leaves(wish.rule) if isinstance(leaf, Compare)), Select())


def sentence(key: str, language: Language, worded: Worded) -> str:
    return str(table("matching")["words"][key][language]).format(words=worded.words)


def worded_label(worded: Worded, language: Language) -> str:
    return capitalised(sentence(worded.scope if worded.liked else "disliked", language, worded))
