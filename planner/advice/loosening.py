"""The ways in which a wish can ask for less."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from planner.advice.trials import Trial
from planner.algebra import AllOf, AnyOf, Compare, Rule
from planner.base import DAY
from planner.money import Money

_STEPS = {"start": 5, "end": 5, "minutes": 5, "metres": 100, "walk_metres": 100, "distance": 100}


@dataclass(frozen=True)
class Dial:
    """A bound inside a wish, and the way in which to turn it. Turns are counted in steps that make round figures."""

    leaf: Compare
    up: bool
    put: Callable[[Rule], Rule]
    """The whole wish with another comparison in the leaf's place."""

    @property
    def step(self) -> int:
        if money := self.leaf.money:
            whole = Money.of(1, money.currency).amount
            return max(whole, 10 ** (len(str(money.amount)) - 3), 10 * whole * (money.amount >= 200 * whole))
        return _STEPS.get(self.leaf.measure, 1)

    @property
    def most_turns(self) -> int:
        """Further than this nothing is left of the wish."""
        if not self.up:
            return (self.leaf.bound - 1) // self.step
        return max(DAY - self.leaf.bound, 0) // self.step if self.leaf.measure in ("start", "end") else 1 << 20

    def leaf_at(self, turns: int) -> Compare:
        steps = self.leaf.bound // self.step + turns if self.up else -(-self.leaf.bound // self.step) - turns
        return self.leaf.replace(bound=min(max(steps * self.step, 0), 10**15))

    def at(self, turns: int) -> Rule:
        return self.put(self.leaf_at(turns))

    def up_to(self, turns: int) -> Rule:
        """The wish at this many turns or fewer. That differs from `at` only for an exact figure."""
        leaf = self.leaf_at(turns)
        if leaf.op != "==":
            return self.put(leaf)
        return self.put(AllOf(rules=(self.ignored(), leaf.replace(op="<=" if self.up else ">="))))

    def ignored(self) -> Compare:
        """The leaf turned as far as it goes."""
        if self.leaf.op == "==":
            return self.leaf.replace(op=">=" if self.up else "<=")
        return self.leaf.replace(bound=10**15 if self.up else 0)

    def fitted(self, trial: Trial) -> tuple[int, Rule] | None:
        """The fewest turns at which a trip meets the bound, and the wish then."""
        if self.leaf.op != "==":
            turns = first_true(lambda turns: trial.verdict(self.leaf_at(turns)).holds, self.most_turns)
            return (turns, self.at(turns)) if turns else None
        off = trial.verdict(self.leaf).value - self.leaf.bound
        leaf = self.leaf.replace(bound=self.leaf.bound + off)
        if (off > 0) != self.up or not trial.verdict(leaf).holds or trial.verdict(self.leaf).holds:
            return None
        return -(-abs(off) // self.step), self.put(leaf)


def dials(rule: Rule, put: Callable[[Rule], Rule] = lambda rule: rule) -> Iterator[Dial]:
    """Wanting or refusing something has no bound to turn."""
    if isinstance(rule, AllOf | AnyOf):
        for index, part in enumerate(rule.rules):

            def into(new: Rule, index: int = index, rule: AllOf | AnyOf = rule) -> Rule:
                return put(rule.replace(rules=(*rule.rules[:index], new, *rule.rules[index + 1 :])))

            yield from dials(part, into)
    elif isinstance(rule, Compare) and not (rule.measure in ("count", "distinct") and rule.bound <= 0):
        both = (Dial(rule, up, put) for up, op in ((True, ">="), (False, "<=")) if rule.op != op)
        yield from (dial for dial in both if dial.most_turns > 0)


def on_any_day(rule: Rule) -> Rule:
    """The wish without the days that it names for a place."""
    if isinstance(rule, AllOf):
        return rule.replace(rules=tuple(map(on_any_day, rule.rules)))
    if isinstance(rule, Compare) and rule.select.places and (rule.op == ">=" or rule.per == "item"):
        return rule.replace(select=rule.select.replace(days=()))
    return rule


def first_true(holds: Callable[[int], bool], most: int) -> int | None:
    """The least number from 1 to `most` for which a test holds, if it goes on holding from there."""
    low, high = 0, 1
    while not holds(high):
        if high >= most:
            return None
        low, high = high, min(high * 8, most)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
