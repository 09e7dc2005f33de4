"""Tests on one activity of a plan, and what they mean in the algebra."""

import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from benchmarks.chinatravel.world import FROM_TAG, TO_TAG, TYPE_TAG, Town
from planner.algebra import AllOf, AnyOf, Compare, Measure, Not, Rule, Select
from planner.base import read_clock
from planner.travel import fares_needed
from planner.wishes import at_least, none_of

Truth = Rule | bool
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip
_OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "in": "not in"}
_OPPOSITE |= {after: before for before, after in _OPPOSITE.items()}
_MEALS = ("breakfast", "lunch", "dinner")
_TYPES = frozenset({"attraction", "accommodation", "train", "airplane", *_MEALS})
_LEG_MODES = frozenset({"walk", "metro", "taxi"})
# Each numeric field's measure, and how many of the algebra's units make one of the benchmark's.
MEASURES: dict[str, tuple[Measure, int]] = {
    "start": ("start", 1), "end": ("end", 1), "minutes": ("minutes", 1), "cost": ("cost", 100), "price": ("price", 100),
    "rooms": ("rooms", 1), "beds": ("beds", 1), "distance": ("distance", 1000), "leg_cost": ("cost", 100),
    "leg_price": ("price", 100), "leg_km": ("metres", 1000), "leg_minutes": ("minutes", 1), "leg_start": ("start", 1),
    "leg_end": ("end", 1), "one": ("count", 1),
}  # fmt: skip


class Untranslatable(ValueError):
    """The benchmark's code says something that this adapter cannot put in the algebra."""


@dataclass(frozen=True)
class Test:
    field: str
    op: str
    value: Any
    to: str | None = None
    """The name of the place that a distance is from."""


Clause = tuple[Test, ...]


@dataclass(frozen=True)
class Predicate:
    """Holds for an activity that passes all the tests of any one clause."""

    clauses: tuple[Clause, ...] = ((),)

    def __and__(self, other: "Predicate") -> "Predicate":
        return Predicate(tuple(a + b for a, b in product(self.clauses, other.clauses)))

    def __or__(self, other: "Predicate") -> "Predicate":
        return Predicate(self.clauses + other.clauses)

    def __invert__(self) -> "Predicate":
        opposites = ([Test(t.field, _OPPOSITE[t.op], t.value, t.to) for t in clause] for clause in self.clauses)
        return Predicate(tuple(product(*opposites)))


def passing(field: str, op: str, value: Any, to: str | None = None) -> Predicate:
    return Predicate(((Test(field, op, value, to),),))


def all_of(truths: Iterable[Truth]) -> Truth:
    found = [part for truth in truths for part in (truth.rules if isinstance(truth, AllOf) else (truth,))]
    rules = tuple(dict.fromkeys(truth for truth in found if not isinstance(truth, bool)))
    return False if False in found else AllOf(rules=rules) if len(rules) > 1 else rules[0] if rules else True


def any_of(truths: Iterable[Truth]) -> Truth:
    found = [part for truth in truths for part in (truth.rules if isinstance(truth, AnyOf) else (truth,))]
    rules = tuple(dict.fromkeys(truth for truth in found if not isinstance(truth, bool)))
    return True if True in found else AnyOf(rules=rules) if len(rules) > 1 else rules[0] if rules else False


def negation(truth: Truth) -> Truth:
    match truth:
        case bool():
            return not truth
        case Not():
            return truth.rule
        case AllOf():
            return any_of(map(negation, truth.rules))
        case AnyOf():
            return all_of(map(negation, truth.rules))
        case Compare(measure="count", per="trip", op=">=", bound=1):
            return none_of(truth.select)
        case Compare(measure="count", per="trip", op="<=", bound=0):
            return at_least(1, truth.select)
    return Not(rule=truth)


class Meanings:
    def __init__(self, town: Town, people: int) -> None:
        self.town, self.people = town, people

    def ids(self, names: Iterable[str]) -> tuple[str, ...]:
        """A name that the sandbox lacks stands for itself, and no plan can contain it."""
        return tuple(i for name in sorted(names) for i in [p.id for p in self.town.named.get(name, ())] or [name])

    def exists(self, predicate: Predicate) -> Truth:
        return any_of(self._exists(select, clause) for clause in predicate.clauses for select in self.selects(clause))

    def _exists(self, select: Select, clause: Clause) -> Truth:
        tests = [test for test in clause if test.field in MEASURES]
        if not tests:
            return at_least(1, select)
        if select.places or select.direction:  # there is one such item at most, so "some" is "there, and every"
            return all_of([at_least(1, select), *(self.bounded(select, test, "item") for test in tests)])
        opposites = (Test(test.field, _OPPOSITE[test.op], test.value, test.to) for test in tests)
        return all_of(negation(self.bounded(select, test, "item")) for test in opposites)

    def bounded(self, select: Select, test: Test, per: Literal["trip", "item"]) -> Truth:
        measure, units = MEASURES[test.field]
        exact = round(read_clock(test.value) if isinstance(test.value, str) else test.value * units, 6)
        if test.op == "!=":
            return any_of(self.bounded(select, Test(test.field, op, test.value, test.to), per) for op in "<>")
        bound = {"<": math.ceil(exact) - 1, ">": math.floor(exact) + 1, ">=": math.ceil(exact)}.get(
            test.op, math.floor(exact)
        )
        op: Any = {"<": "<=", ">": ">="}.get(test.op, test.op)
        if measure == "distance" and op == "<=":
            bound = math.floor(exact - 0.5)  # our distances are rounded to the metre
        currency = "CNY" if measure in ("cost", "price") else None
        to = self.ids([test.to])[0] if test.to else None
        return Compare(select=select, measure=measure, per=per, op=op, bound=max(bound, -1), currency=currency, to=to)

    def selects(self, clause: Clause, *, legs: bool = False) -> list[Select]:
        """The items that pass a clause's tests of kind, name and day."""
        fixed = {"tickets": self.people, "cars": fares_needed("taxi", self.people)}
        if any(test.field in fixed and not OPERATORS[test.op](fixed[test.field], test.value) for test in clause):
            return []
        days = tuple(sorted(_allowed(clause, "day") or ()))
        # The benchmark bans modes by an activity type that no plan has. The request's words still mean the legs.
        as_type = "transportation" in (_allowed(clause, "type") or ())
        if legs or as_type or any(test.field == "mode" or test.field.startswith("leg_") for test in clause):
            modes: Any = sorted(_within(_LEG_MODES, clause, "position" if as_type else "mode"))
            return [Select(kinds=("leg",), modes=modes if len(modes) < 3 else (), days=days)] if modes else []
        types, names, kinds = (
            _within(_TYPES, clause, "type"),
            _allowed(clause, "position"),
            _allowed(clause, "category"),
        )
        ends = _allowed(clause, "origin"), _allowed(clause, "destination")
        if _refused(clause, "origin") or _refused(clause, "destination"):
            raise Untranslatable("a service chosen by where it does not go")
        if set() in (names, kinds, *ends):
            return []
        selects = []
        if names is None and kinds is None and (services := sorted(types & {"train", "airplane"})):
            tags = [
                f"{tag}={city}" for tag, cities in zip((FROM_TAG, TO_TAG), ends, strict=True) for city in cities or ()
            ]
            ways: Any = [service.replace("airplane", "flight") for service in services] if len(services) == 1 else ()
            direction: Any = next(iter(_allowed(clause, "direction") or ()), None)
            selects.append(Select(kinds=("service",), modes=ways, tags=tuple(tags[:1]), direction=direction, days=days))
        if ends == (None, None) and _allowed(clause, "direction") is None:
            selects += [self._at_places(select, clause).replace(days=days) for select in self._stops(types, names)]
        return selects

    def _stops(self, types: frozenset[str], names: set[str] | None) -> list[Select]:
        found = {place.kind for name in names or () for place in self.town.named.get(name, ())}
        meals: Any = tuple(meal for meal in _MEALS if meal in types)
        candidates = {
            "sight": Select(kinds=("sight",)) if "attraction" in types else None,
            "food": Select(kinds=("meal",), meals=meals if len(meals) < 3 else ()) if meals else None,
            "hotel": Select(kinds=("night",)) if "accommodation" in types else None,
        }
        selects = {kind: select for kind, select in candidates.items() if select}
        return [select for kind, select in selects.items() if kind in found] or list(selects.values())

    def _at_places(self, select: Select, clause: Clause) -> Select:
        def filters(names: Iterable[str], kinds: Iterable[str]) -> dict[str, Any]:
            return {"places": self.ids(names), "tags": tuple(f"{TYPE_TAG}={kind}" for kind in sorted(kinds))}

        select = select.replace(**filters(_allowed(clause, "position") or (), _allowed(clause, "category") or ()))
        names, kinds = _refused(clause, "position"), _refused(clause, "category")
        if names and kinds:
            raise Untranslatable("a test that leaves out both names and types")
        return select.replace(unless=Select(**filters(names, kinds))) if names or kinds else select


def _allowed(clause: Clause, field: str) -> set[Any] | None:
    sets = [set(test.value) for test in clause if (test.field, test.op) == (field, "in")]
    return set.intersection(*sets) - _refused(clause, field) if sets else None


def _refused(clause: Clause, field: str) -> set[Any]:
    return {value for test in clause if (test.field, test.op) == (field, "not in") for value in test.value}


def _within(universe: frozenset[str], clause: Clause, field: str) -> frozenset[str]:
    allowed = _allowed(clause, field)
    return (universe if allowed is None else universe & allowed) - _refused(clause, field)
