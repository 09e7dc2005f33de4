"""The constraints that words and chips both make.

An id says what its constraint is about, so a later wish on the same subject replaces the earlier one.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, cast

from planner import wishes
from planner.algebra import Compare, ItemKind, Select, leaves
from planner.base import Language, Value
from planner.brief import Constraint, Origin, Party
from planner.money import Money
from planner.reading.errors import bad_value

# "each" is the price of one room for a night, or of one person's meal or ticket.
Per = Literal["trip", "day", "person", "person_day", "each"]
Spending = Literal["all", "beds", "meals", "sights", "transport"]

MAX_AMOUNT = 10**10
KINDS: dict[Spending, tuple[ItemKind, ...]] = {
    "all": (),
    "beds": ("night",),
    "meals": ("meal",),
    "sights": ("sight",),
    "transport": ("leg", "service"),
}


@dataclass(frozen=True)
class Budget:
    """A limit on spending as the traveller put it."""

    limit: Money
    per: Per = "trip"
    on: Spending = "all"
    kinds: tuple[ItemKind, ...] = ()
    """In place of `on`, for spending that it has no word for, such as fares inside the city."""

    @property
    def id(self) -> str:
        return f"budget:{'+'.join(self.kinds) or self.on}:{self.per}"

    def rule(self, people: int) -> Compare:
        limit, kinds = self.limit, self.kinds or KINDS[self.on]
        if self.per == "each":
            select = Select(kinds=kinds)
            return Compare(
                select=select, measure="price", per="item", op="<=", bound=limit.amount, currency=limit.currency
            )
        if self.per == "person_day":
            return wishes.budget(limit.times(people), per="day", kinds=kinds)
        return wishes.budget(limit, per=self.per, kinds=kinds)

    def constraint(self, party: Party, origin: Origin) -> Constraint:
        return Constraint(id=self.id, rule=self.rule(party.size), origin=origin)


def digest(value: Value) -> str:
    """A short name for a selection or a rule, to build an id from."""
    return hashlib.sha256(value.model_dump_json().encode()).hexdigest()[:12]


def budget_in(constraint: Constraint, party: Party) -> Budget | None:
    """The budget that a constraint states, if it is one."""
    rule = constraint.rule
    if not isinstance(rule, Compare) or rule.money is None or rule.op != "<=":
        return None
    on = next((on for on, kinds in KINDS.items() if rule.select == Select(kinds=kinds)), None)
    if on is None or (rule.per == "item") != (rule.measure == "price"):
        return None
    if constraint.id.endswith(":person_day"):
        return Budget(rule.money.replace(amount=rule.bound // party.size), "person_day", on)
    return Budget(rule.money, "each" if rule.per == "item" else cast(Per, rule.per), on)


def spending_limit(amount: Decimal | float, currency: str, language: Language) -> Money:
    """An amount that can be a budget."""
    if amount > MAX_AMOUNT:
        raise bad_value("budget_huge", language)
    if amount <= 0 or not (limit := Money.of(amount, currency)).amount:
        raise bad_value("budget_zero", language)
    return limit


def about_places(ids: Sequence[str], *, wanted: bool, origin: Origin, priority: int | None = None) -> Constraint:
    """Go to any one of these places, or to none of them."""
    rule = wishes.want_place(*ids) if wanted else wishes.refuse_place(*ids)
    return Constraint(
        id=f"place:{digest(Select(places=tuple(sorted(ids))))}", rule=rule, origin=origin, priority=priority
    )


def liking_id(category: str) -> str:
    """The id of the wish that makes sure of one visit for an interest. It comes and goes with the interest."""
    return f"liking:{category}"


def places_in(constraint: Constraint) -> tuple[tuple[str, ...], bool] | None:
    """The places that a constraint simply wants or refuses, and whether they are wanted."""
    if constraint.worded:
        return None
    if isinstance(constraint.rule, Compare) and (ids := constraint.rule.select.places):
        whenever = constraint.rule.select.replace(days=(), meals=())
        if constraint.rule.replace(select=whenever) == wishes.want_place(*ids):
            return ids, True
        if constraint.rule == wishes.refuse_place(*ids):
            return ids, False
    return None


def with_place_wish(constraints: Sequence[Constraint], new: Constraint) -> list[Constraint]:
    """The constraints and one more about places, which overrules what they say to the contrary."""
    ids, wanted = places_in(new) or ((), True)
    kept = []
    for old in constraints:
        said = places_in(old)
        if said and said[1] != wanted and set(said[0]) & set(ids):
            if rest := [place for place in said[0] if place not in ids]:
                kept.append(about_places(rest, wanted=said[1], origin=old.origin, priority=old.priority))
        else:
            kept.append(sparing_named(old, ids) if wanted else old)
    return list({constraint.id: constraint for constraint in (*kept, new)}.values())


def sparing_named(constraint: Constraint, named: Sequence[str]) -> Constraint:
    """A dislike in free words does not rule out what is asked for by name."""
    rule, worded = constraint.rule, constraint.worded
    if not worded or worded.liked or not isinstance(rule, Compare):
        return constraint
    rest = [place for place in rule.select.places if place not in named]
    return constraint.replace(rule=wishes.refuse_place(*rest)) if rest else constraint


def sparing(constraint: Constraint, *, places: Sequence[str] = (), categories: Sequence[str] = ()) -> Constraint:
    """A refusal of a category that lets some places through: "no museums except the Ateneum"."""
    rule = constraint.rule
    if not isinstance(rule, Compare) or not (places or categories):
        return constraint
    # The filters of one selection narrow each other, so it can spare places or categories but not both.
    spared = rule.select.unless.places if rule.select.unless else ()
    unless = Select(places=tuple(dict.fromkeys((*spared, *places)))) if places else Select(categories=tuple(categories))
    return constraint.replace(rule=rule.replace(select=rule.select.replace(unless=unless)))


def refused_category(constraint: Constraint) -> str | None:
    """The category that a constraint refuses outright, if it does."""
    rule = constraint.rule
    if isinstance(rule, Compare) and len(rule.select.categories) == 1:
        category = rule.select.categories[0]
        if rule.replace(select=rule.select.replace(unless=None)) == wishes.refuse_category(category):
            return category
    return None


def sparing_no_place(constraint: Constraint) -> Constraint:
    """The constraint without the places that a refusal of a category lets through."""
    rule = constraint.rule
    if refused_category(constraint) and isinstance(rule, Compare) and rule.select.unless and rule.select.unless.places:
        return constraint.replace(rule=rule.replace(select=rule.select.replace(unless=None)))
    return constraint


def is_typed_liking(constraint: Constraint) -> bool:
    """Whether it asks for a place of a type that only one source gives."""
    return any(isinstance(leaf, Compare) and leaf.select.tags for leaf in leaves(constraint.rule))
