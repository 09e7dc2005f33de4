"""How many days a trip lasts."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from planner.base import MAX_DAYS
from planner.brief import Origin
from planner.reading.dates import Dates
from planner.reading.errors import bad_value
from planner.reading.request import Match, Request
from planner.reading.tokens import Token

_COUNT = "n=num|one|few counter? adjective=whole|filler|ordinary|pace?"


@dataclass(frozen=True)
class _Length:
    days: int
    tokens: list[Token]
    doubt: int
    """Where a request has several lengths, the least doubtful is the trip's."""
    inferred: bool = False


def read_length(request: Request, dates: Dates | None) -> tuple[int, Origin] | None:
    """The days of a range of dates, or else of the surest length. Lengths that disagree with it are left unread."""
    lengths = sorted(_lengths(request), key=lambda length: (length.doubt, length.tokens[0].start))
    if dates and dates.days:
        days, origin = dates.days, dates.origin
    elif lengths:
        days, origin = lengths[0].days, request.use(lengths[0].tokens, inferred=lengths[0].inferred)
    else:
        return None
    if not 1 <= days <= MAX_DAYS:
        raise bad_value("days", request.language, days=days, limit=MAX_DAYS)
    for length in lengths:
        # 三天三晚 agrees with three days, and a weekend with any length.
        last = length.tokens[-1]
        if length.days == days or last.has("weekend") or (last.has("night") and length.days == days + 1):
            request.use(length.tokens)
    return days, origin


def _lengths(request: Request) -> Iterator[_Length]:
    for match in request.find(f"{_COUNT} unit=day|night|week|month_mark|year|hour half?"):
        before, unit = request[match.at - 1], match["unit"]
        if before.has("nth_mark", "next") or request[match.end].has("age", "ago") or _is_a_rate(request, match):
            continue
        count, tokens = _count(request, match)
        if "adjective" in match and not match["adjective"].has("whole"):
            if unit.han or not unit.has("day", "night") or (match["n"].has("one") and not request[match.end].has("in")):
                continue
            tokens = [token for token in tokens if token is not match["adjective"]]
        inferred = match["n"].has("few")
        if unit.has("day"):
            yield _Length(math.ceil(count), tokens, doubt=2 * (count <= 1), inferred=inferred)
        elif unit.has("night") and (count > 1 or match["n"].has("num") or not request[match.end].has("category")):
            yield _Length(math.ceil(count) + 1 if count >= 0 else math.ceil(count), tokens, 1, inferred)
        elif unit.has("week"):
            yield _Length(math.ceil(count * 7), tokens, 0, inferred)
        elif unit.has("hour"):
            if count and count % 12 == 0 and not request[match.end].has("unknown", "ordinary"):
                yield _Length(math.ceil(count / 24), tokens, 3)
        elif request[match.end].has("in", "trip") or before.has("for") or (unit.han and "counter" in match):
            yield _Length(math.ceil(count * (365 if unit.has("year") else 30)), tokens, 3)
    for match in request.find("one? length"):
        yield _Length(int(match["length"]["length"]), match.tokens, 2)
    for match in request.find("day trip"):
        if not request[match.at - 1].has("num", "whole", "few", "counter") and not match["day"].han:
            yield _Length(1, match.tokens, 2)
    for match in request.find("weekend"):
        yield _Length(int(match["weekend"]["weekend"]), match.tokens, 2 - (not match["weekend"].has("date")))
    for match in request.find("length_label filler? n=num day?"):
        counted = request[match.at - 1].has("num", "whole", "few")
        if not counted and request[match.end].has("mark"):
            yield _Length(math.ceil(match["n"]["num"]), match.tokens, -1)


def _count(request: Request, match: Match) -> tuple[Decimal, list[Token]]:
    """The number before a unit. Of "2–3 days" and 三四天 it is the greater."""
    number, at = match["n"], match.at
    count = Decimal(number["num"] if number.has("num") else number.meanings.get("few", 1))
    if "half" in match:
        count += Decimal("0.5")
    if lower := request.match("num range|or", at - 2) or request.match("num", at - 1):
        if lower["num"]["num"] < count and (len(lower.tokens) == 2 or number.han):
            return count, lower.tokens + match.tokens
    elif request[at - 1].has("minus") and request.touching(at) and not request.touching(at - 1):
        return -count, [request[at - 1], *match.tokens]
    return count, match.tokens


def _is_a_rate(request: Request, match: Match) -> bool:
    """As in "three museums a day"."""
    before = request[match.at - 1]
    return match["n"].has("one") and before.has(
        "category", "sight_word", "unknown", "ordinary", "hour", "num", "spending"
    )
