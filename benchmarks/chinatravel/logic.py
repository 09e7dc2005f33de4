"""A query's `hard_logic_py` as a rule of the algebra. The code is parsed and read symbolically, never run."""

import ast
import operator
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from benchmarks.chinatravel.predicates import (
    Meanings,
    Predicate,
    Truth,
    Untranslatable,
    all_of,
    any_of,
    negation,
    passing,
)
from benchmarks.chinatravel.symbols import Collected, Comparer, Field, Total, as_predicate, either, scaled

MAX_CODE = 20_000
_COMPARISONS = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in",
}  # fmt: skip
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
}  # fmt: skip
# The benchmark's functions of an activity or of its transports, and the keys of an activity.
_FIELDS = {
    "activity_type": "type", "intercity_transport_type": "type", "type": "type", "activity_position": "position",
    "position": "position", "activity_cost": "cost", "activity_price": "price", "activity_tickets": "tickets",
    "metro_tickets": "tickets", "taxi_cars": "cars", "activity_start_time": "start", "activity_end_time": "end",
    "activity_time": "minutes", "room_count": "rooms", "room_type": "beds", "attraction_type": "category",
    "restaurant_type": "category", "accommodation_type": "category", "activity_transports": "legs",
    "innercity_transport_type": "mode", "innercity_transport_cost": "leg_cost",
    "innercity_transport_price": "leg_price",
    "innercity_transport_distance": "leg_km", "innercity_transport_time": "leg_minutes",
    "innercity_transport_start_time": "leg_start", "innercity_transport_end_time": "leg_end",
    "intercity_transport_origin": "origin", "intercity_transport_destination": "destination",
}  # fmt: skip


def translate(code: str, meanings: Meanings, facts: Mapping[str, Any]) -> Truth:
    """`facts` answers the functions of the whole plan, such as `day_count`. Raises Untranslatable."""
    if len(code) > MAX_CODE:
        raise Untranslatable(f"more than {MAX_CODE} characters")
    try:
        reader = _Reader(meanings, facts)
        reader.block(ast.parse(code).body, None)
        return reader.truth(reader.names["result"])
    except (SyntaxError, LookupError, TypeError, AttributeError, ZeroDivisionError, RecursionError) as error:
        raise Untranslatable(f"{type(error).__name__}: {error}") from error


class _Reader:
    """Statements are read with `where`: the tests that the loop's activity has passed, or None outside a loop."""

    def __init__(self, meanings: Meanings, facts: Mapping[str, Any]) -> None:
        self.meanings, self.facts, self.comparer = meanings, facts, Comparer(meanings)
        self.names: dict[str, Any] = {"plan": None}

    def block(self, statements: list[ast.stmt], where: Predicate | None) -> None:
        for statement in statements:
            self.statement(statement, where)

    def statement(self, node: ast.stmt, where: Predicate | None) -> None:
        match node:
            case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)):
                self.block([ast.Assign([name], value) for name, value in zip(names, values, strict=True)], where)
            case ast.Assign(targets=[ast.Name(id=name)]):
                self.names[name] = self.value(node.value) if where is None else self.assigned(name, node.value, where)
            case ast.AugAssign(target=ast.Name(id=name), op=ast.Add()) if where is not None:
                old, added = self.names[name], self.value(node.value)
                terms = (
                    added
                    if isinstance(added, tuple)
                    else [added if isinstance(added, Field) else Field("one", times=added)]
                )
                self.names[name] = Total((*(old or Total()).terms, *((where, field) for field in terms)))
            case ast.Expr(
                value=ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="add" | "append"), args=[arg])
            ):
                self.names[name] = self.added(self.names[name], self.value(arg), where)
            case ast.For(target=ast.Name(id=name)) if where is None:
                over = self.value(node.iter)
                for self.names[name] in [Field("activity")] if isinstance(over, Predicate) else over:
                    self.block(node.body, over if isinstance(over, Predicate) else None)
            case ast.If() if where is not None:
                test = as_predicate(self.truth(self.value(node.test)))
                self.block(node.body, where & test)
                self.block(node.orelse, where & ~test if node.orelse else where)
            case ast.If():
                self.branch(node)
            case ast.Break() | ast.Pass():
                pass
            case _:
                raise Untranslatable(f"the statement `{ast.unparse(node).splitlines()[0]}`")

    def assigned(self, name: str, node: ast.expr, where: Predicate) -> Any:
        """A variable set inside a loop: a verdict, or a fact of the last activity to get there."""
        value = self.value(node)
        if isinstance(value, bool):
            found, old = self.meanings.exists(where), self.truth(self.names[name])
            return any_of([old, found]) if value else all_of([old, negation(found)])
        if isinstance(value, Field):
            return replace(value, where=where)
        if isinstance(value, int | Total):  # the loop's counter
            return Field("index", where)
        raise Untranslatable(f"`{name} = {ast.unparse(node)}` inside a loop")

    def added(self, collection: Any, value: Any, where: Predicate | None) -> Any:
        if where is None:
            return [*collection, value]
        return Collected(collection.where | where if isinstance(collection, Collected) else where, value.name)

    def branch(self, node: ast.If) -> None:
        test, before = self.truth(self.value(node.test)), self.names
        outcomes = []
        for body in (node.body, node.orelse):
            self.names = dict(before)
            self.block(body, None)
            outcomes.append(self.names)
        then, otherwise = outcomes
        for name in [name for name in then.keys() | otherwise.keys() if then.get(name) is not otherwise.get(name)]:
            self.names[name] = any_of([all_of([test, then[name]]), all_of([negation(test), otherwise[name]])])

    def truth(self, value: Any) -> Any:
        if isinstance(value, Field) and value.name == "legs":
            return self.comparer.compare(value, "!=", [])
        if isinstance(value, Field | Total | Collected):
            raise Untranslatable("a value used as a verdict")
        return bool(value) if isinstance(value, int | float | str | list | set) else value

    def value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant():
                return node.value
            case ast.Name():
                return self.names[node.id]
            case ast.Set():
                return set(map(self.value, node.elts))
            case ast.List() | ast.Tuple():
                return list(map(self.value, node.elts))
            case ast.UnaryOp(op=ast.USub()):
                return -self.value(node.operand)
            case ast.UnaryOp(op=ast.Not()):
                inner = self.truth(self.value(node.operand))
                return ~inner if isinstance(inner, Predicate) else negation(inner)
            case ast.BoolOp():
                return either(
                    [self.truth(self.value(part)) for part in node.values], every=isinstance(node.op, ast.And)
                )
            case ast.Compare():
                sides = [self.value(side) for side in (node.left, *node.comparators)]
                pairs = zip(sides, node.ops, sides[1:], strict=False)
                return either([self.comparer.compare(a, _COMPARISONS[type(op)], b) for a, op, b in pairs], every=True)
            case ast.BinOp():
                return self.combined(self.value(node.left), node.op, self.value(node.right))
            case ast.Subscript():
                whole, key = self.value(node.value), self.value(node.slice)
                if isinstance(whole, Predicate):
                    return Field("activity", passing("direction", "in", frozenset([{0: "out", -1: "back"}[key]])))
                return replace(whole, name=_FIELDS[key])
            case ast.Call(func=ast.Name(id=name)):
                return self.call(name, [self.value(arg) for arg in (*node.args, *(k.value for k in node.keywords))])
        raise Untranslatable(f"the expression `{ast.unparse(node)}`")

    def combined(self, left: Any, op: ast.operator, right: Any) -> Any:
        match left, op, right:
            case (set(), ast.BitAnd(), Collected()):
                return self.comparer.has(right, left)
            case (Collected(), ast.BitAnd(), set()):
                return self.comparer.has(left, right)
            case (Field(), ast.Add(), Field()):
                return left, right
            case (Total(), ast.Div(), Total()):
                return replace(left, mean=True)
            case (Field() | Total(), ast.Mult() | ast.Div(), int() | float()):
                return scaled(left, right if isinstance(op, ast.Mult) else 1 / right)
            case (int() | float(), _, int() | float()):
                return _ARITHMETIC[type(op)](left, right)
        raise Untranslatable(f"{type(left).__name__} {type(op).__name__} {type(right).__name__}")

    def call(self, name: str, args: list[Any]) -> Any:
        if name in self.facts:
            return self.facts[name]
        match name, args:
            case "set", [] | [list()]:
                return set(*args)
            case "allactivities", _:
                return Predicate()
            case "dayactivities", [_, int() as day]:
                return passing("day", "in", frozenset([day]))
            case "poi_distance", [_, str() as place, Field() as field] | [_, Field() as field, str() as place]:
                return replace(field, name="distance", to=place)
            case _, [Field() as field, *rest] if name in _FIELDS:
                mode = rest[0] if rest and name.startswith("innercity") else None
                return replace(field, name=_FIELDS[name], mode=mode)
        raise Untranslatable(f"the call of `{name}`")
