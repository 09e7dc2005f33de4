"""Numbered lists, "the following", and either/or over whole wishes."""

from collections.abc import Sequence

from planner.algebra import MAX_RULES, AllOf, AnyOf, Compare, Rule
from planner.brief import Constraint, Origin
from planner.reading.constraints import digest
from planner.reading.request import BREAKS, Request
from planner.reading.stance import VERBS
from planner.reading.tokens import Token
from planner.reading.wishing import GLUE, is_softened

_KINDS = {"beds": "hotel", "meals": "food"}


def mark_lists(request: Request) -> None:
    """An item's number counts nothing, and "these kinds of restaurant" only says what is coming."""
    expected = 1
    for match in request.find("open=bracket? num close=stop|bracket|and"):
        before, number = request[match.at - 1], match["num"]
        opens = before.has(*BREAKS, "any_of", "following") or request.text[before.end - 1] in ":："
        opens |= number["num"] == expected > 1 and not request.touching(match.at) and match.end < len(request.tokens)
        closes = request.touching(match.end - 1) and request.quote([match["close"]]) in ".．、)）"
        if opens and closes and number["num"] in (1, expected):
            expected = int(number["num"]) + 1
            request.merge(match.at, match.end, {"stop": True, "mark": True, "item": True})
    for match in request.find("following kind_word? of|of_mark? what=spending|sight_word? one_of?"):
        if not request[match.at - 1].has("num", "currency", "per", "metres", "hour", "minutes", "age"):
            what = match.named.get("what")
            kind = what and _KINDS.get(what.meanings.get("spending", ""), "sight")
            choice = {"one_of": True} if "one_of" in match else {}
            request.merge(match.at, match.end, {"filler": True, "following": kind, **choice})


def take_alternatives(request: Request) -> list[list[Request]]:
    """Takes each list that follows "any one of these" out of the request, as one request for each item."""
    found = []
    while heading := next((token for token in request.tokens if token.has("any_of") and not token.has("one_of")), None):
        at = request.tokens.index(heading) + 1
        while request[at].has("filler", "line", "comma", "of_mark") and not request[at].has("soft", "only", "spending"):
            at += 1
        end, cuts = _extent(request, at)
        items = [request.tokens[first + 1 : last] for first, last in zip([at - 1, *cuts], [*cuts, end], strict=True)]
        heading.meanings["one_of"] = True  # With no list after it, it may close one: 灵隐寺、雷峰塔二选一.
        if len(items := [item for item in items if any(token.key for token in item)]) > 1:
            heading.used = True
            del request.tokens[at:end]
            request.tokens.insert(at, Token(heading.end, heading.end, (), {"stop": True, "mark": True}))
            found.append([request.part(item) for item in items])
    return found


def _extent(request: Request, at: int) -> tuple[int, list[int]]:
    """Where a list ends, and the tokens that part its items: numbers, or else lines, semicolons or commas."""
    rest = range(at, len(request.tokens))
    numbers = [index for index in rest if request[index].has("item")]
    if numbers and numbers[0] == at:
        again = next((i for i in numbers[1:] if "1" in request[i].words or request[i - 1].has("any_of")), None)
        numbers = [index for index in numbers if again is None or index < again]
        ends = (index for index in rest if index > numbers[-1] and request[index].has("stop", "line"))
        return next(ends, rest.stop), numbers
    end = next((index for index in rest if request[index].has("stop") and not request[index].has("semicolon")), None)
    within = range(at, rest.stop if end is None else end)
    for tags in (("line", "semicolon"), ("comma",), ("or", "and")):
        if cuts := [index for index in within if request[index].has(*tags) and not request[index].has("bracket")]:
            return within.stop, cuts
    return within.stop, []


def any_of(options: Sequence[Sequence[Constraint]], priority: int | None = None) -> Constraint:
    """One wish that holds if all the wishes of any one option do."""
    rules = tuple(_all_of([wish.rule for wish in option]) for option in options)[:MAX_RULES]
    spans = [_span(wish) for option in options for wish in option]
    rule = AnyOf(rules=rules) if len(rules) > 1 else rules[0]
    origin = Origin(how="stated", span=(min(start for start, _ in spans), max(end for _, end in spans)))
    return Constraint(id=f"any:{digest(rule)}", rule=rule, priority=priority, origin=origin)


def _all_of(rules: Sequence[Rule]) -> Rule:
    flat = [part for rule in rules for part in (rule.rules if isinstance(rule, AllOf) else (rule,))]
    return AllOf(rules=tuple(flat[:MAX_RULES])) if len(flat) > 1 else flat[0]


def _span(wish: Constraint) -> tuple[int, int]:
    return wish.origin.span or (0, 0)


def join_alternatives(request: Request, wishes: Sequence[Constraint]) -> list[Constraint]:
    """ "Either a hotel with a pool or no taxis": the wishes on each side of an "or" that no subject has used."""
    found = list(wishes)
    sides: dict[str, list[list[Constraint]]] = {}
    for at, token in enumerate(request.tokens):
        if not token.has("or") or token.has("slash") or token.used:
            continue
        earlier = [other for other in request.sentence(token) if other.start < token.start]
        announced = any(other.has("either") for other in earlier)
        left, right = _beside(request, at, -1, found), _beside(request, at, 1, found)
        if not left or not right or left == right or (token.has("either") and not announced):
            continue
        # "No taxis or museums" refuses both.
        if not announced and not request[at - 1].has("comma") and _refuses(left[0].rule) and _refuses(right[0].rule):
            continue
        options = [*sides.get(left[0].id, [left]), right]
        joined = any_of(options, left[0].priority if is_softened(request, token) else None)
        sides[joined.id] = options
        found = [wish for wish in found if wish not in left and wish not in right] + [joined]
    return found


def _beside(request: Request, at: int, step: int, wishes: Sequence[Constraint]) -> list[Constraint]:
    """The wishes that are made of the nearest telling word on one side."""
    at += step + (step * request[at + step].has("comma"))
    while not request[at].used and request[at].has(*GLUE, *VERBS, "not", "refuse", "with", "spending", "trip", "only"):
        at += step
    return [wish for wish in wishes if request[at].used and _span(wish)[0] <= request[at].start < _span(wish)[1]]


def _refuses(rule: Rule) -> bool:
    return isinstance(rule, Compare) and rule.measure == "count" and rule.bound == 0
