"""What a variable of the benchmark's code stands for while it is read, and how two such things compare."""

from dataclasses import dataclass, replace
from typing import Any

from benchmarks.chinatravel.predicates import (
    MEASURES,
    OPERATORS,
    Meanings,
    Predicate,
    Test,
    Truth,
    Untranslatable,
    all_of,
    any_of,
    negation,
    passing,
)
from planner.algebra import Before, Select

_MIRROR = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


@dataclass(frozen=True)
class Field:
    """A fact of an activity: of the loop's own, or of the last one that passed `where`."""

    name: str
    where: Predicate | None = None
    to: str | None = None
    times: float = 1
    mode: str | None = None
    """Counts only legs of this mode."""


@dataclass(frozen=True)
class Total:
    """A sum of fields over the activities that pass, times a factor."""

    terms: tuple[tuple[Predicate, Field], ...] = ()
    times: float = 1
    mean: bool = False


@dataclass(frozen=True)
class Collected:
    """The set of a field's values over the activities that pass."""

    where: Predicate
    field: str


def scaled(value: Any, factor: float) -> Any:
    return replace(value, times=value.times * factor) if isinstance(value, Field | Total) else value * factor


class Comparer:
    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings

    def compare(self, left: Any, op: str, right: Any) -> Truth | Predicate:
        symbolic = Field | Total | Collected
        if op in ("in", "not in") and isinstance(right, Collected):
            found = self.has(right, [left])
            return found if op == "in" else negation(found)
        if isinstance(right, symbolic) and not isinstance(left, symbolic):
            left, op, right = right, _MIRROR[op], left
        match left:
            case Field(name="index") | Field(name="start" | "end") if isinstance(right, Field):
                return self._order(left, op, right)
            case _ if isinstance(right, symbolic):
                raise Untranslatable("a comparison of two things that both depend on the plan")
            case Field():
                return self._field(left, op, right)
            case Total():
                return self._total(left, op, right)
            case Collected():
                return self._sets(left, op, right)
        return (left in right) == (op == "in") if op in ("in", "not in") else bool(OPERATORS[op](left, right))

    def has(self, collected: Collected, values: Any) -> Truth:
        return self.meanings.exists(collected.where & passing(collected.field, "in", frozenset(values)))

    def _field(self, field: Field, op: str, value: Any) -> Truth | Predicate:
        if field.name == "legs":
            test = passing("mode", "not in" if op == "!=" else "in", frozenset())
        elif field.name in MEASURES or field.name in ("tickets", "cars"):
            if op in ("in", "not in"):
                raise Untranslatable("a number tested against a list")
            test = passing(field.name, op, value if isinstance(value, str) else value / field.times, field.to)
            test &= passing("mode", "in", frozenset([field.mode])) if field.mode else Predicate()
        else:
            values = frozenset(value if op in ("in", "not in") else [value])
            test = passing(field.name, "in" if op in ("in", "==") else "not in", values)
        if field.where is None:
            return test
        if all(any(t.field in ("direction", "position") for t in clause) for clause in field.where.clauses):
            return self.meanings.exists(field.where & test)
        # What holds for the last of several activities surely does if it holds for them all.
        return all_of([self.meanings.exists(field.where), negation(self.meanings.exists(field.where & ~test))])

    def _sets(self, collected: Collected, op: str, values: Any) -> Truth:
        has_all = all_of(self.has(collected, [value]) for value in sorted(values))
        others = collected.where & passing(collected.field, "not in", frozenset(values))
        no_other = negation(self.meanings.exists(others))
        both = all_of([has_all, no_other])
        if op not in (">=", "<=", "==", "!="):
            raise Untranslatable(f"sets compared by {op}")
        return {">=": has_all, "<=": no_other, "==": both, "!=": negation(both)}[op]

    def _total(self, total: Total, op: str, bound: float) -> Truth:
        selects, fields = [], set()
        for where, field in total.terms:
            by_mode = passing("mode", "in", frozenset([field.mode])) if field.mode else Predicate()
            for clause in (where & by_mode).clauses:
                if any(test.field in MEASURES for test in clause):
                    raise Untranslatable("a sum over activities that are chosen by a number")
                selects += self.meanings.selects(clause, legs=field.name.startswith("leg_"))
            fields.add((MEASURES[field.name], field.times))
        if len(fields) != 1 or not selects:
            raise Untranslatable("a sum of nothing, or of unlike things")
        test = Test(total.terms[0][1].name, op, bound / total.times / fields.pop()[1])
        # A bound on every item is stricter than one on their mean, and the algebra has no means.
        return self.meanings.bounded(_union(selects), test, "item" if total.mean else "trip")

    def _order(self, left: Field, op: str, right: Field) -> Truth:
        if left.where is None or right.where is None or op in ("==", "!="):
            raise Untranslatable("an order between activities that are not named")
        first, then = (left.where, right.where) if op in ("<", "<=") else (right.where, left.where)
        sides = [
            _union([s for clause in side.clauses for s in self.meanings.selects(clause)]) for side in (first, then)
        ]
        return all_of([self.meanings.exists(first), self.meanings.exists(then), Before(first=sides[0], then=sides[1])])


def _union(selects: list[Select]) -> Select:
    selects = list(dict.fromkeys(selects))
    if len({select.replace(kinds=()) for select in selects}) != 1:
        raise Untranslatable("activities that no one selection covers")
    kinds = tuple(dict.fromkeys(kind for select in selects for kind in select.kinds))
    return selects[0].replace(kinds=kinds if len(kinds) < 5 else ())


def either(values: list[Any], *, every: bool) -> Any:
    """`and` or `or` over truths, or over tests on the loop's activity."""
    if not any(isinstance(value, Predicate) for value in values):
        return all_of(values) if every else any_of(values)
    joined = Predicate() if every else Predicate(())
    for value in map(as_predicate, values):
        joined = joined & value if every else joined | value
    return joined


def as_predicate(value: Any) -> Predicate:
    if isinstance(value, bool):
        return Predicate() if value else Predicate(())
    if not isinstance(value, Predicate):
        raise Untranslatable("a test inside a loop that is not about the loop's activity")
    return value
