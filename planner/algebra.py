"""The language in which every wish is stated: select, measure, compare, order, and all, any, not."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from planner.base import Value
from planner.money import Money

MAX_DEPTH = 8
MAX_RULES = 100

# Stops are sights and meals; a night is one night's rooms; a leg is a journey inside the city; a service is a train
# or flight.
ItemKind = Literal["sight", "meal", "night", "leg", "service"]
Measure = Literal[
    "count",  # items
    "distinct",  # different places
    "cost",  # for the whole party
    "price",  # for one person, room or taxi
    "minutes",
    "metres",
    "walk_metres",
    "start",  # minutes since midnight
    "end",
    "distance",  # metres in a straight line from `Compare.to`
    "rooms",
    "beds",
]
MONEY_MEASURES = ("cost", "price")
ITEM_MEASURES = ("price", "start", "end", "distance", "rooms", "beds")


class Select(Value):
    """The items that pass every filter given. A list passes an item that matches any of its entries."""

    kinds: tuple[ItemKind, ...] = ()
    places: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    tags: tuple[str, ...] = Field(default=(), description="Each is `key=value`.")
    meals: tuple[Literal["breakfast", "lunch", "dinner"], ...] = ()
    modes: tuple[Literal["walk", "metro", "taxi", "bike", "train", "flight", "drive"], ...] = ()
    direction: Literal["out", "back"] | None = Field(default=None, description="Of a service.")
    days: tuple[int, ...] = Field(default=(), description="The first day is 1.")
    max_price: int | None = Field(default=None, ge=0, description="Minor units of the city's currency.")
    steps: bool | None = Field(default=None, description="Whether stairs or a lack of access are known.")
    unless: "Select | None" = Field(default=None, description="Leaves out the items that this selects.")


class Compare(Value):
    """A measure of the selected items, held to a bound.

    `per` says what is measured: the sum over the trip, the sum over each day, the trip's sum for one person, or each
    item alone. A bound on each item holds when nothing is selected.
    """

    node: Literal["compare"] = "compare"
    select: Select
    measure: Measure
    per: Literal["trip", "day", "person", "item"] = "trip"
    op: Literal["<=", ">=", "=="]
    bound: int = Field(ge=-1, le=10**15)
    currency: str | None = Field(default=None, pattern=r"^[A-Z]{3}$", description="Of a bound in minor units.")
    to: str | None = Field(default=None, description="The place that a distance is measured from.")

    @model_validator(mode="after")
    def _is_meaningful(self) -> Self:
        if (self.measure in MONEY_MEASURES) != (self.currency is not None):
            raise ValueError("a bound on cost or price needs a currency, and no other bound takes one")
        if (self.measure == "distance") != (self.to is not None):
            raise ValueError("a distance needs a place to measure from, and no other measure takes one")
        if self.measure in ITEM_MEASURES and self.per != "item":
            raise ValueError(f"{self.measure} cannot be added up; measure it per item")
        return self

    @property
    def money(self) -> Money | None:
        return Money(amount=max(self.bound, 0), currency=self.currency) if self.currency else None


class Before(Value):
    """Every stop of `first` comes before every stop of `then`. It holds when either is absent."""

    node: Literal["before"] = "before"
    first: Select
    then: Select


class AllOf(Value):
    node: Literal["all"] = "all"
    rules: tuple["Rule", ...] = Field(min_length=1, max_length=MAX_RULES)


class AnyOf(Value):
    node: Literal["any"] = "any"
    rules: tuple["Rule", ...] = Field(min_length=1, max_length=MAX_RULES)


class Not(Value):
    node: Literal["not"] = "not"
    rule: "Rule"


Rule = Annotated[Compare | Before | AllOf | AnyOf | Not, Field(discriminator="node")]


def parts(rule: Rule) -> tuple[Rule, ...]:
    """The rules directly inside a rule."""
    if isinstance(rule, AllOf | AnyOf):
        return rule.rules
    return (rule.rule,) if isinstance(rule, Not) else ()


def leaves(rule: Rule) -> list[Compare | Before]:
    return [rule] if isinstance(rule, Compare | Before) else [leaf for part in parts(rule) for leaf in leaves(part)]


def comparisons(rule: Rule) -> list[Compare]:
    return [leaf for leaf in leaves(rule) if isinstance(leaf, Compare)]


def depth(rule: Rule) -> int:
    return 1 + max(map(depth, parts(rule)), default=0)


def selections(leaf: Compare | Before) -> tuple[Select, ...]:
    return (leaf.select,) if isinstance(leaf, Compare) else (leaf.first, leaf.then)


def places_named(rule: Rule) -> set[str]:
    """The ids of all places that a rule mentions."""
    named = {place for leaf in leaves(rule) for select in selections(leaf) for place in select.places}
    return named | {leaf.to for leaf in comparisons(rule) if leaf.to}
