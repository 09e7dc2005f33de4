"""Everyday wishes, each as a composition of the algebra."""

from collections.abc import Sequence
from typing import Literal

from planner.algebra import AllOf, Compare, ItemKind, Measure, Rule, Select
from planner.money import Money


def budget(
    limit: Money, *, per: Literal["trip", "day", "person"] = "trip", kinds: tuple[ItemKind, ...] = ()
) -> Compare:
    """Spend at most `limit`, on everything or on some kinds of cost."""
    return Compare(
        select=Select(kinds=kinds), measure="cost", per=per, op="<=", bound=limit.amount, currency=limit.currency
    )


def at_least(count: int, select: Select) -> Compare:
    return Compare(select=select, measure="count", op=">=", bound=count)


def none_of(select: Select) -> Compare:
    return Compare(select=select, measure="count", op="<=", bound=0)


def want_place(*ids: str) -> Compare:
    """Visit, eat at or sleep at this place, or any one of these."""
    return at_least(1, Select(places=ids))


def refuse_place(*ids: str) -> Compare:
    return none_of(Select(places=ids))


def want_category(category: str) -> Compare:
    return at_least(1, Select(categories=(category,)))


def refuse_category(category: str) -> Compare:
    return none_of(Select(categories=(category,)))


def each(select: Select, measure: Measure, op: Literal["<=", ">=", "=="], bound: int) -> Compare:
    """A bound on every selected item, such as when it starts."""
    return Compare(select=select, measure=measure, per="item", op=op, bound=bound)


def between(select: Select, first: int, last: int) -> AllOf:
    """Every selected item lies within these times of day."""
    return AllOf(rules=(each(select, "start", ">=", first), each(select, "end", "<=", last)))


def step_free() -> Compare:
    return none_of(Select(steps=True))


def all_of(rules: Sequence[Rule]) -> Rule:
    return AllOf(rules=tuple(rules)) if len(rules) > 1 else rules[0]
