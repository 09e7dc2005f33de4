"""The hours of the trip itself: when to leave home and get back, when days begin and end, and what is kept free."""

from collections.abc import Iterator, Sequence
from typing import Literal

from planner import wishes
from planner.algebra import Rule, Select
from planner.brief import Constraint
from planner.reading.request import Request
from planner.reading.tokens import Token
from planner.reading.visits import day_of
from planner.reading.wishing import Op, Setting, bound_of, denial, having, phrase, wish
from planner.tables import table

_NOON = 12 * 60
_LEAVING = ("leaving", "departure", "set_off")
# "Leave at nine" is met by a train this close to it.
_ABOUT = 45
Edge = Literal["start", "end"]


def read_hours(request: Request, setting: Setting) -> list[Constraint]:
    found: list[Constraint] = []
    for term in having(request.tokens, "clock", "window", "daypart"):
        clause = phrase(request, term)
        numbers = [token for token in clause if token.has("on_day")]
        days = tuple(day for token in numbers if (day := day_of(token, setting)))
        if term.used or len(days) < len(numbers) or any(token.has("place") and not token.used for token in clause):
            continue
        if (meals := having(clause, "meal_name")) and not term.has("daypart"):
            found += _mealtime(request, term, meals[0], days)
        elif term.has("daypart") and not _verb(request, term, clause):
            found += _kept_free(request, term, clause, days)
        else:
            found += _bounded(request, setting, term, clause, days)
    for term in having(request.tokens, "on_day"):
        day, idle = day_of(term, setting), having(request.clause(term), "idle")
        if day and idle and not having(request.clause(term), "clock", "window", "daypart") and setting.days > 1:
            rule = wishes.none_of(Select(kinds=("sight",), days=(day,)))
            found.append(wish(request, f"free:day:{day}", rule, [term, *idle]))
    return found


def _verb(request: Request, term: Token, clause: Sequence[Token]) -> Token | None:
    """The nearest word for setting off, arriving or finishing."""
    verbs = [token for token in clause if token.has(*_LEAVING, "arrive", "return", "finish", "mode")]
    verbs = [verb for verb in verbs if verb.meanings.get("mode", "train") in ("train", "flight")]
    return min(verbs, key=lambda verb: (verb.has("mode"), abs(verb.start - term.start)), default=None)


def _mealtime(request: Request, term: Token, meal: Token, days: tuple[int, ...]) -> Iterator[Constraint]:
    op, words = bound_of(request, term)
    select = Select(meals=(meal["meal_name"],), days=days)
    if term.has("window"):
        rule: Rule = wishes.between(select, *term["window"])
    else:
        evening = meal["meal_name"] == "dinner" and term["clock"] < _NOON
        rule = wishes.each(select, "start", op or "==", term["clock"] + _NOON * evening)
    if op or not having(phrase(request, term), "not", "refuse"):
        words += [term, meal, *having(phrase(request, term), "on_day", "per")]
        yield wish(request, f"hours:{meal['meal_name']}:{_listed(days)}:{op or ''}", rule, words)


def _kept_free(request: Request, term: Token, clause: Sequence[Token], days: tuple[int, ...]) -> Iterator[Constraint]:
    idle = [token for token in clause if token.has("idle", "meeting")]
    if any(word.has("gratis") and request[request.tokens.index(word) - 2].has("me", "we") for word in idle):
        return  # "We are free in the afternoon" offers the time.
    denied = denial(request, term, "trip", "sight_word") or having(clause, "not")
    plain = all(
        token.has("not", "on_day", "per", "daypart") or not token.has("unknown", "ordinary") for token in clause
    )
    row = table("words/needs")["dayparts"][term["daypart"]]
    if (bool(idle) != bool(denied)) and (idle or plain) and "free" in row:
        measure, op, hour = row["free"]
        rule = wishes.each(Select(kinds=("sight",), days=days), measure, op, hour * 60)
        words = [term, *idle, *denied, *having(clause, "on_day", "per")]
        yield wish(request, f"free:{term['daypart']}:{_listed(days)}", rule, words)


def _listed(days: Sequence[int]) -> str:
    return ",".join(map(str, days))


def _bounded(
    request: Request, setting: Setting, term: Token, clause: Sequence[Token], days: tuple[int, ...]
) -> Iterator[Constraint]:
    verb = _verb(request, term, clause)
    op, words = bound_of(request, term)
    if verb is None:
        if not (op == ">=" and any(word.has("not", "refuse") for word in words)) or not term.has("clock"):
            return
        verb = words[-1]  # "Nothing before ten."
    elif not op and having(clause, "not", "refuse"):
        return

    def has(*tags: str) -> bool:
        return any(token.has(*tags) for token in clause)

    by_service = any(token.meanings.get("mode") in ("train", "flight") for token in clause) or has("service_word")
    to_bed = any(token.meanings.get("spending") == "beds" for token in clause)
    daily = has("per", "each") or to_bed or verb.has("set_off", "finish", "not", "refuse")
    homeward = has("return") or (verb.has("departure") and (days == (setting.days,) or not setting.has_home))
    edge: Edge
    if daily and not (by_service or has("home_word")):
        if to_bed and verb.has("return", "arrive"):
            select, edge = Select(kinds=("night",), days=days), "start"
        else:
            select, edge = Select(kinds=("sight",), days=days), "end" if verb.has("finish", "return") else "start"
        late = edge == "end" or select.kinds == ("night",)
        if not late and op == "<=":
            return  # That is about the first stop only, which no selection picks out.
        op = op or ("<=" if late else ">=")
    elif setting.has_home:
        select = Select(kinds=("service",), direction="back" if homeward else "out")
        home_by = has("home_word") or (verb.has("return") and not verb.han and not by_service and op == "<=")
        edge = "end" if verb.has("arrive") or (home_by and not verb.has(*_LEAVING)) else "start"
        late = homeward
    elif homeward or verb.has("arrive"):  # With no timetable, the hours of the first and last days still hold.
        select = Select(kinds=("sight", "meal"), days=(setting.days if homeward else 1,))
        edge, op, late = ("end", "<=", True) if homeward else ("start", ">=", False)
    else:
        return
    first, last = _span(term, op, late=late)
    if select.kinds != ("service",):
        first, last = (max(first, last) if term.has("clock") else first, 0) if op == ">=" else (0, last)
    bounds: list[tuple[Op, int]] = [(">=", first), ("<=", last)]
    rules = [wishes.each(select, edge, way, bound) for way, bound in bounds if bound > 0]
    if rules:
        words += [term, verb, *having(clause, "on_day", "per", "service_word", "home_word")]
        about = f"hours:{select.kinds[0]}:{select.direction or _listed(select.days)}:{edge}{op or ''}"
        was_free = verb.has("mode", "return") and not verb.used
        yield wish(request, about, wishes.all_of(rules), words)
        if was_free:  # It still says how, and which way, to travel.
            verb.used, verb.meanings["spent"] = False, True


def _span(term: Token, op: Op | None, *, late: bool) -> tuple[int, int]:
    """The earliest and latest time meant, with 0 for no bound."""
    if term.has("window"):
        return term["window"][0], term["window"][1]
    if term.has("daypart"):
        first, last = table("words/needs")["dayparts"][term["daypart"]]["hours"]
        return first * 60, last * 60
    clock = term["clock"] + _NOON * (late and term["clock"] < _NOON - 60 and not term.has("sure"))
    return (clock - _ABOUT, clock + _ABOUT) if op is None else (clock, 0) if op == ">=" else (0, clock)
