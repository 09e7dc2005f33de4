"""A program in whole numbers, solved exactly by HiGHS."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_array

Terms = Mapping[int, float]
_MOST_NODES = 500
_OPTIMAL, _INFEASIBLE = 0, 2


@dataclass(frozen=True)
class Row:
    terms: Terms
    low: float
    high: float
    source: object


@dataclass(frozen=True)
class Outcome:
    impossible: bool
    best: tuple[int, ...] | None
    """None where there is no solution, or the limit on work came first."""


class Program:
    def __init__(self) -> None:
        self.most: list[float] = []
        self.rows: list[Row] = []
        self.always = self.variable()
        self.require({self.always: 1}, low=1)

    def variable(self, most: float = 1) -> int:
        self.most.append(most)
        return len(self.most) - 1

    def require(self, terms: Terms, *, low: float = -math.inf, high: float = math.inf, source: object = None) -> None:
        """`source` names the rule that the row comes from, so that it can be waived."""
        self.rows.append(Row(terms, low, high, source))

    def cap(self, terms: Terms, high: float, *, when: int, source: object) -> None:
        """Hold a sum with no negative factor to `high` while the variable `when` is 1."""
        terms = {variable: min(factor, max(high, 0) + 1) for variable, factor in terms.items()}
        slack = sum(factor * self.most[variable] for variable, factor in terms.items()) - high
        if slack > 0 and when == self.always:
            self.require(terms, high=high, source=source)
        elif slack > 0:
            self.require({**terms, when: slack}, high=high + slack, source=source)

    def solve(self, minimise: Terms | None = None, *, waived: object = ...) -> Outcome:
        rows = [row for row in self.rows if row.source != waived]
        at = [index for index, row in enumerate(rows) for _ in row.terms]
        variables = [variable for row in rows for variable in row.terms]
        factors = [factor for row in rows for factor in row.terms.values()]
        matrix = coo_array((np.array(factors, float), (at, variables)), shape=(len(rows), len(self.most)))
        costs = np.zeros(len(self.most))
        for variable, factor in (minimise or {}).items():
            costs[variable] = factor
        result = milp(
            costs,
            integrality=np.ones(len(costs)),
            bounds=Bounds(0, self.most),
            constraints=LinearConstraint(matrix, [row.low for row in rows], [row.high for row in rows]),
            options={"node_limit": _MOST_NODES, "mip_rel_gap": 0},
        )
        best = tuple(round(value) for value in result.x) if result.status == _OPTIMAL else None
        return Outcome(result.status == _INFEASIBLE, best)
