"""What the subjects that read wishes share: the trip so far, a bound's direction, and how firmly a wish is meant."""

import datetime as dt
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Literal

from planner.algebra import Rule
from planner.brief import Constraint
from planner.reading.names import NameIndex
from planner.reading.request import BREAKS, Request
from planner.reading.tokens import Token

Op = Literal["<=", ">=", "=="]
# The priorities of wishes that may give way.
IF_TIME, INFERRED, PREFERRED, EXPECTED = 3, 5, 6, 8
GLUE = ("filler", "article", "copula", "want", "must", "like", "to", "in", "of", "of_mark", "for", "my", "me", "we")
_VERBS = ("go", "see", "eat", "stay", "want", "must", "not", "arrive", "departure", "return", "finish")
_AT_MOST, _AT_LEAST = ("limit", "earlier"), ("floor", "afterwards")


@dataclass(frozen=True)
class Setting:
    index: NameIndex
    days: int
    start: dt.date | None
    has_home: bool
    firm: bool = False
    """The words are one of several alternatives, so even a liking is a condition."""
    people: int = 1


def wish(
    request: Request,
    id: str,
    rule: Rule,
    tokens: Sequence[Token],
    *,
    priority: int | None = None,
    inferred: bool = False,
) -> Constraint:
    """The constraint that some tokens state. "Ideally" or 尽量 in their clause lets it give way."""
    if is_softened(request, tokens[0]):
        priority = min(priority or PREFERRED, PREFERRED)
    return Constraint(id=id[:200], rule=rule, priority=priority, origin=request.use(tokens, inferred=inferred))


def phrase(request: Request, token: Token) -> list[Token]:
    """A token's clause, cut where "and" leads to another verb: "arrive by 3 and leave after 5"."""
    clause = request.clause(token)
    cuts = [word.start for word, after in pairwise(clause) if "and" in word.meanings and after.has(*_VERBS)]
    if not cuts:
        return clause
    return [other for other in clause if bisect(cuts, other.start) == bisect(cuts, token.start)]


def is_softened(request: Request, token: Token) -> bool:
    clause = request.clause(token)
    end = request.tokens.index(clause[-1]) + 1
    afterthought = request[end].has("comma") and request[end + 1].has("soft") and request[end + 2].has(*BREAKS)
    # "Mainly by metro" allows a taxi, but "mainly to see the Ateneum" does not let the Ateneum go.
    tags = ("soft", "maybe", *["mainly"] * token.has("mode"))
    return afterthought or (_any_has(clause, tags) and _any_has(phrase(request, token), tags))


def _any_has(tokens: Sequence[Token], tags: tuple[str, ...]) -> bool:
    return not set(tags).isdisjoint(chain.from_iterable([token.meanings for token in tokens]))


def having(tokens: Sequence[Token], *tags: str) -> list[Token]:
    """The unused tokens with any of the tags."""
    found = [token for tag in tags for token in tokens if tag in token.meanings and not token.used]
    return sorted(set(found), key=lambda token: token.start) if len(tags) > 1 and len(found) > 1 else found


def having_any(tokens: Iterable[Token], *tags: str) -> list[Token]:
    """The tokens with any of the tags, used or not."""
    return [token for token in tokens if token.has(*tags)]


def denial(request: Request, token: Token, *across: str) -> list[Token]:
    """The negation that governs a token, if only small words and those tagged `across` stand between."""
    at = request.tokens.index(token) - 1
    while not request[at].has("not", "refuse", *BREAKS) and request[at].has(*GLUE, "go", "too", "too_many", *across):
        at -= 1
    return having([request[at]], "not", "refuse")


def bound_of(request: Request, token: Token) -> tuple[Op | None, list[Token]]:
    """Which way a quantity is bounded, and the words that say so. "Not after 9" is "by 9"."""
    at = request.tokens.index(token)
    words = (*_AT_MOST, *_AT_LEAST)
    behind = at - 1
    while request[behind].has(*GLUE, "trip", "stay", "see", "mode", "per") and not request[behind].has(*words):
        behind -= 1
    ahead = request[at + 1 + request[at + 1].has("per")]
    # "Before" and "after" lead what they govern in English, and 之前 and 之后 follow it.
    leading = [word for word in having([request[behind]], *words) if not word.has("trailing")]
    said = leading + having([ahead] * ahead.has("trailing"), *words)
    if not said:
        return None, []
    op: Op = "<=" if said[0].has(*_AT_MOST) else ">="
    clause = [other for other in phrase(request, token) if other.start < token.start]
    if denied := having(clause, "not", "refuse")[-1:]:
        op = ">=" if op == "<=" else "<="
    return op, said + denied
