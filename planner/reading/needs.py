"""What follows from who is travelling and how they feel: a bad knee, a toddler, a dislike of crowds, a thin purse.

The figures are in `data/words/needs.toml`. What was not said in so many words is marked as inferred, and may give way.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from planner import wishes
from planner.algebra import MONEY_MEASURES, Compare, Select, comparisons, places_named
from planner.brief import Constraint, Origin
from planner.reading.constraints import Budget
from planner.reading.request import Request
from planner.reading.tokens import Token
from planner.reading.wishing import INFERRED, PREFERRED, Setting, denial, having, wish
from planner.tables import table

Needs = dict[str, list[Token]]
"""The words for each need."""

_SIGHTS, _LEGS = Select(kinds=("sight",)), Select(kinds=("leg",))
_FEWEST_PRICES = 5


def find_needs(request: Request) -> Needs:
    found: Needs = {}
    for at, token in enumerate(request.tokens):
        denied = (
            denial(request, token, "see", "stay", "eat", "with", "sight_word") if token.has("need", "burden") else []
        )
        if token.has("need") and not denied:
            found.setdefault(token["need"], []).append(token)
        elif token.has("burden"):  # Stairs and crowds are a need only when they are shunned.
            later = request[request.skip(at + 1, 1, "of_mark", "sight_word", "copula", "filler")]
            shunned = denied or having([request[at - 1]], "fewer") or having([later], "refuse", "fewer", "hard")
            if shunned and (token["burden"] == "mild" or not request[at + 1].has("category")):
                fewer = request[at - 1].has("fewer", "too_many") and token["burden"] == "step_free"
                found.setdefault("few_steps" if fewer else token["burden"], []).extend([token, *shunned])
        elif token.meanings.get("mode") == "walk" and not token.used:
            clause = request.clause(token)
            less = having(clause, "fewer", "hard") or (having(clause, "too_many", "far") and having(clause, "not"))
            if less and not having(clause, "distance", "duration"):
                found.setdefault("less_walking", []).extend([token, *less, *having(clause, "too_many", "far")])
        elif token.has("child", "young") and _is_small(request, at):
            found.setdefault("small_child", []).append(token)
    for words in found.values():
        request.use(words)
    return found


def _is_small(request: Request, at: int) -> bool:
    token = request[at]
    small = token.has("infant") or (token.has("child") and request[at - 1].has("little"))
    young = token.has("young") and token["young"] <= table("words/needs")["small_child"]["age"]
    return (small or young) and not denial(request, token, "with", "little")


def gentle_pace(request: Request, needs: Needs) -> Origin | None:
    """Why the days should be relaxed, if they should."""
    words = needs.get("frail") or needs.get("small_child")
    return request.use(words[:1], inferred=True) if words else None


def read_needs(request: Request, needs: Needs, setting: Setting, stated: Sequence[Constraint]) -> list[Constraint]:
    """The wishes that the needs imply, but for those on which the traveller has spoken."""
    figures = table("words/needs")
    rules = [leaf for constraint in stated for leaf in comparisons(constraint.rule)]
    found: list[Constraint] = []

    def infer(id: str, rule: Any, words: Sequence[Token], priority: int = INFERRED) -> None:
        found.append(Constraint(id=id, rule=rule, priority=priority, origin=request.use(words, inferred=True)))

    if words := needs.get("step_free"):
        found.append(wish(request, "step_free", wishes.step_free(), words))
    elif words := needs.get("frail") or needs.get("few_steps"):
        infer("step_free", wishes.step_free(), words, PREFERRED)
    walks = any(rule.measure == "walk_metres" or rule.select.modes == ("walk",) for rule in rules)
    if (words := needs.get("less_walking") or needs.get("frail")) and not walks:
        for per, metres in figures["less_walking"].items():
            rule = Compare(select=_LEGS, measure="walk_metres", per=per, op="<=", bound=metres)
            infer(f"cap:walk:walk_metres:{per}", rule, words, PREFERRED)
    timed = {rule.measure for rule in rules if rule.select.kinds == ("sight",)}
    if (words := needs.get("small_child")) and "end" not in timed:
        infer("early_nights", wishes.each(_SIGHTS, "end", "<=", figures["small_child"]["done_by"] * 60), words[:1])
    elif (words := needs.get("frail")) and "end" not in timed:
        infer("early_nights", wishes.each(_SIGHTS, "end", "<=", figures["frail"]["done_by"] * 60), words[:1])
    if (words := needs.get("late_riser")) and "start" not in timed:
        infer("late_mornings", wishes.each(_SIGHTS, "start", ">=", figures["late_riser"]["from"] * 60), words)
    if words := needs.get("quiet"):
        named = {place for constraint in stated for place in places_named(constraint.rule)}
        sights = setting.index.sights
        count = min(figures["quiet"]["busiest"], len(sights) // 3)
        if busiest := tuple(place.id for place in sights[:count] if place.id not in named):
            infer("quiet", wishes.each(Select(places=busiest), "start", "<=", figures["quiet"]["by"] * 60), words)
            most = -(-setting.days // figures["quiet"]["days_for_each"])
            infer("quiet:few", wishes.none_of(Select(places=busiest)).replace(bound=most), words)
    if words := needs.get("mild"):
        hot = tuple(name for name in figures["mild"]["avoid"] if name in setting.index.categories)
        wanted = {name for rule in rules if rule.op == ">=" for name in rule.select.categories}
        if hot := tuple(name for name in hot if name not in wanted):
            infer("mild", wishes.none_of(Select(categories=hot)), words, PREFERRED)
    if (words := needs.get("thrift")) and not any(rule.measure in MONEY_MEASURES for rule in rules):
        for budget in _modest_prices(request, words, setting):
            infer(budget.id, budget.rule(1), words)
    return [constraint for constraint in found if all(constraint.id != other.id for other in stated)]


def unmet(needs: Needs, found: Sequence[Constraint], stated: Sequence[Constraint]) -> list[Token]:
    """The words of needs for which this city's data allows no wish."""
    ids = [constraint.id for constraint in (*found, *stated)]
    wanting = {
        "quiet": "quiet" not in ids,
        "mild": "mild" not in ids,
        "thrift": not any(id.startswith(("budget", "any")) for id in ids),
    }
    return [word for need, words in needs.items() if wanting.get(need) for word in words]


def _modest_prices(request: Request, words: Sequence[Token], setting: Setting) -> Iterator[Budget]:
    """Caps at what the cheaper places here charge. "A cheap hotel" says nothing of meals."""
    about = {t["spending"] for word in words for t in request.clause(word) if t.has("spending")} & {"beds", "meals"}
    on: Any
    for on, kind in (("beds", "hotel"), ("meals", "food"), ("sights", "sight")):
        places = [place for place in setting.index.places if place.kind == kind]
        prices = sorted((p.price for p in places if p.price and p.price.amount), key=lambda price: price.amount)
        if len(prices) >= _FEWEST_PRICES and (on in about or not about):
            price = prices[int(len(prices) * table("words/needs")["thrift"][on])]
            yield Budget(price.replace(estimated=False), "each", on)
