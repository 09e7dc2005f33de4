"""When a place is visited, for how long, and in what order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from planner import wishes
from planner.algebra import AllOf, AnyOf, Before, Rule, Select
from planner.brief import Constraint
from planner.habits import least_minutes
from planner.reading.constraints import digest
from planner.reading.quantities import LAST_DAY
from planner.reading.request import Request
from planner.reading.targets import is_stop, kind_of, selection
from planner.reading.tokens import Token
from planner.reading.wishing import GLUE, Setting, bound_of, denial, having, phrase, wish
from planner.tables import table

_TERMS = ("on_day", "clock", "window", "duration", "daypart", "meal_name")
# Within a longer window the visit may float; a shorter one is the visit.
_LONGEST_SLOT = 180


def mark_dated_days(request: Request, setting: Setting) -> None:
    """A date or weekday within the trip is one of its days."""
    for token in request.tokens:
        if setting.start and token.has("date") and not token.has("weekend"):
            clause = request.clause(token)
            about_the_trip = token.used and (any(t.has("loaded") for t in clause) or len(_dates(clause)) > 1)
            date = token["date"].first_from(setting.start)
            if date and 0 <= (date - setting.start).days < setting.days and not about_the_trip:
                token.meanings["on_day"] = (date - setting.start).days + 1
                token.meanings["told_the_start"], token.used = token.used, False


def _dates(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.has("date")]


def day_of(token: Token, setting: Setting) -> int | None:
    day = setting.days if token["on_day"] == LAST_DAY else token["on_day"]
    return day if 1 <= day <= setting.days else None


def read_visits(request: Request, setting: Setting) -> list[Constraint]:
    """Bounds on visits. A day or a meal is noted on the place's token, for the wish that asks for the place."""
    found: list[Constraint] = []
    for term in having(request.tokens, *_TERMS):
        if not (stops := _stops_of(request, term)):
            continue
        if term.has("on_day"):
            if (day := day_of(term, setting)) is None:
                continue
            for stop in stops:
                stop.meanings["days"] = (day,)
        eaten = [stop for stop in stops if kind_of(stop) == "food"]
        meal = term.meanings.get("meal_name") or table("words/needs")["meals"].get(term.meanings.get("daypart"))
        for stop in eaten if meal else ():
            stop.meanings["meals"] = (meal,)
        if term.has("clock", "window", "duration"):
            found += _timed(request, term, stops)
        elif term.has("daypart"):
            found += _in_daypart(request, term, [stop for stop in stops if stop not in eaten])
        if term.has("on_day", "daypart"):
            term.used = True
    return [*found, *_orders(request), *_same_days(request, setting)]


def _stops_of(request: Request, term: Token) -> list[Token]:
    """The places that a time is about: those that it leads or trails, up to the next time of its kind."""
    clause = request.clause(term)
    travelling = any(token.has("leg", "per") or (token.has("mode") and term.has("duration")) for token in clause)
    if travelling and not term.has("meal_name", "daypart"):
        return []
    if any(token.has("idle") for token in clause) and not any(token.has("place") for token in clause):
        return []
    family = next(tags for tags in (("on_day",), ("duration",), _TERMS[1:3] + _TERMS[4:]) if term.has(*tags))
    stops = [token for token in clause if is_stop(token)]
    if not stops:
        return _stops_nearby(request, term, clause)
    rivals = [token for token in clause if token.has(*family) and not (token.has("meal_name") and token is not term)]
    if term.has("meal_name") or len(rivals) == 1:
        return stops if term.has("on_day", "daypart") else _nearest(request, term, stops)
    at, leads = rivals.index(term), rivals[0].start < stops[0].start
    edges = [-1, *(rival.start for rival in rivals), len(request.text)]
    own = [stop for stop in stops if edges[at + leads] < stop.start < edges[at + leads + 1]]
    return own or _nearest(request, term, stops)


def _nearest(request: Request, term: Token, stops: Sequence[Token]) -> list[Token]:
    """The closest place, and those joined to it by "or"."""
    best = min(stops, key=lambda stop: max(stop.start - term.end, term.start - stop.end))
    at = request.tokens.index(best)
    joined = [request[at + 2 * step] for step in (-1, 1) if request[at + step].has("or")]
    return [best, *(stop for stop in joined if stop in stops)]


def _stops_nearby(request: Request, term: Token, clause: Sequence[Token]) -> list[Token]:
    """For a clause that is only a time: "the Ateneum (two hours)", 第二天，去西湖."""
    small = (*GLUE, *_TERMS, "limit", "floor", "earlier", "afterwards", "trip", "stay", "see", "go", "arrive")
    if not all(token.has(*small) for token in clause) or term.has("meal_name"):
        return []
    first, last = request.tokens.index(clause[0]), request.tokens.index(clause[-1])
    sides = [request[first - 2]] * (request[first - 1].has("comma") and not request[first - 1].has("line"))
    ahead = [request[last + 2]] * (request[last + 1].has("comma") and not term.has("duration"))
    for side in ahead + sides if term.has("on_day") else sides + ahead:
        stops = [token for token in request.clause(side) if is_stop(token) and token.has("place")]
        if stops and not any(token.has("on_day") and term.has("on_day") for token in request.clause(side)):
            return stops if term.has("on_day") else stops[-1:] if side in sides else stops[:1]
    return []


def _timed(request: Request, term: Token, stops: Sequence[Token]) -> Iterator[Constraint]:
    op, words = bound_of(request, term)
    clause = phrase(request, term)
    verbs = having(clause, "arrive", "return", "departure", "meeting", "stay", "until")
    if not op and _cannot_be_denied(request, term):
        return
    nearest = min(verbs, key=lambda verb: abs(verb.start - term.start), default=None)
    for stop in stops:
        select = selection(stop)
        rule: Rule
        if term.has("duration"):
            about, rule = "minutes", wishes.each(select, "minutes", op or "==", term["duration"])
        elif term.has("window"):
            about, rule = "window", _window(stop, select, *term["window"])
        elif nearest and nearest.has("return", "departure", "until"):
            op = op or (">=" if nearest.has("until") else "==")
            about, rule = f"end{op}", wishes.each(select, "end", op, term["clock"])
        else:
            about, rule = f"start{op}", wishes.each(select, "start", op or "==", term["clock"])
        constraint = wish(request, f"time:{digest(select)}:{about}", rule, [term, *words])
        yield _with_its_place(constraint, stop)
    if len(verbs) < 2 or not having(clause, "clock"):
        request.use([term, *verbs])


def _cannot_be_denied(request: Request, term: Token) -> bool:
    """ "Not at three" and "not on the same day" are left unread, and must not be taken to refuse the place."""
    denied = denial(request, term, "see", "eat", "place", "category", "and", "unknown")
    for word in denied:
        word.meanings = {"ordinary": True}
    return bool(denied)


def _with_its_place(constraint: Constraint, *stops: Token) -> Constraint:
    start, end = constraint.origin.span or (0, 0)
    span = min(start, *(stop.start for stop in stops)), max(end, *(stop.end for stop in stops))
    return constraint.replace(origin=constraint.origin.replace(span=span))


def _window(stop: Token, select: Select, first: int, last: int) -> Rule:
    if last - first > _LONGEST_SLOT or not stop.has("place"):
        return wishes.between(select, first, last)
    if kind_of(stop) == "sight" and last - first < least_minutes(stop["place"].best):
        return AllOf(rules=(wishes.each(select, "start", "<=", first), wishes.each(select, "end", ">=", last)))
    return AllOf(rules=(wishes.each(select, "start", "==", first), wishes.each(select, "end", "==", last)))


def _in_daypart(request: Request, term: Token, stops: Sequence[Token]) -> Iterator[Constraint]:
    denied = denial(request, term, "see", "place", "category")
    row = table("words/needs")["dayparts"][term["daypart"]]
    for stop in stops:
        select = selection(stop)
        bounds = row["not" if denied else "visit"]
        rules = tuple(wishes.each(select, measure, op, hour * 60) for measure, op, hour in bounds)
        rule = AllOf(rules=rules) if len(rules) > 1 else rules[0]
        yield _with_its_place(wish(request, f"time:{digest(select)}:part", rule, [term, *denied]), stop)


def _orders(request: Request) -> Iterator[Constraint]:
    for first, second in pairwise(token for token in request.tokens if is_stop(token)):
        at, end = request.tokens.index(first), request.tokens.index(second)
        between = request.tokens[at + 1 : end]
        lead = request[request.skip(at - 1, -1, "article", "go", "see", "eat", "to", "in")]
        if any(token.has("stop", "line", "on_day", "not", "refuse") for token in between) or len(between) > 8:
            continue
        opened = lead.has("first") or any(token.has("first") for token in between)
        said = [
            *(word for word in having(between, "then") if opened or not word.has("also", "again")),
            *having(between, "earlier", "afterwards"),
            *having([request[end + 1]] * request[end + 1].han, "earlier", "afterwards"),
            *having([lead] * (not lead.han), "earlier", "afterwards"),
        ]
        if not (word := next((word for word in said if word.has("then", "sequence")), None)):
            continue
        # The word governs the place after it in English, and the place before it in Chinese.
        governs_second = (word in between) != word.han
        if not word.has("then") and word.has("earlier") != governs_second:
            first, second = second, first
        rule = Before(first=selection(first), then=selection(second))
        if rule.first != rule.then:
            word.meanings["spent"] = True
            constraint = wish(request, f"order:{digest(rule)}", rule, [word])
            word.used = False  # It may also be the verb that asks for the second place.
            yield _with_its_place(constraint, first, second)


def _same_days(request: Request, setting: Setting) -> Iterator[Constraint]:
    for word in having(request.tokens, "same_day"):
        stops = [token for token in request.clause(word) if is_stop(token)]
        if len(stops) < 2:
            stops = [token for token in request.sentence(word) if is_stop(token) and token.start < word.start][-2:]
        if len(stops) > 1 and not _cannot_be_denied(request, word):
            selects = [selection(stop) for stop in stops[:10]]
            options = tuple(
                AllOf(rules=tuple(wishes.at_least(1, select.replace(days=(day,))) for select in selects))
                for day in range(1, setting.days + 1)
            )
            rule = AnyOf(rules=options)
            yield _with_its_place(wish(request, f"same_day:{digest(rule)}", rule, [word]), *stops)
