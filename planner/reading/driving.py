"""Whether a party drives its own car between cities, and refusals to fly that are worded at length."""

from planner import wishes
from planner.algebra import Select
from planner.reading.asides import Asides
from planner.reading.tokens import Token
from planner.reading.wishing import denial, having_any


def read_driving(asides: Asides, *, by_road: bool) -> None:
    """`by_road` is whether the trip can be driven. Flights that are wanted, or plainly refused, are read as modes."""
    words = asides.words
    for word in having_any(words.tokens, "overland"):
        if not having_any(asides.before(words.tokens.index(word)), "not", "indifferent", "or"):
            asides.wish("not_by:flight:", wishes.none_of(Select(kinds=("service",), modes=("flight",))), [word])
    for at, word in enumerate(words.tokens):
        if not word.has("way") or asides.is_a_name(at) or any(token.has("fares") for token in asides.under(word)):
            continue
        before = asides.before(at)
        # "We are open to driving" asks nothing, unlike "not open to driving" or "open to anything except driving".
        if (having_any(before, "indifferent") and not having_any(before, "not")) or _is_about_cost(asides, word):
            continue
        mode, denials = word["way"], _denials(asides, at)
        word.meanings["denials"] = denials
        plain = any(denial(asides.request, token, "means", "trip") for token in asides.under(word) if token.has("mode"))
        if mode == "flight" and (plain or word.han):
            word.meanings["subject"] = True
        elif denials:
            rule = wishes.none_of(Select(kinds=("service",), modes=(mode,)))
            spent = [] if words[at + 1].has("or") or asides.listed_with(at, "way") else denials
            asides.wish(f"not_by:{mode}:", rule, [word, *spent])
        elif mode == "drive" and by_road and not (words[at - 1].has("or") or words[at + 1].has("or")):
            rule = wishes.none_of(Select(kinds=("service",), modes=("train", "flight", "taxi")))
            asides.wish("by:drive:", rule, [word])
    if "not_by:drive:" in asides.found:
        asides.found.pop("by:drive:", None)


def _denials(asides: Asides, at: int) -> list[Token]:
    words, before = asides.words, asides.before(at)
    if words[at + 1].has("ban") and words[at + 1].key.endswith("s"):
        return []  # "No flight restrictions"
    found = having_any((*before, *asides.verdict(at)), "not", "ban", "besides")
    found += having_any([words[at - 1]], "non", "over") + having_any([words[at + 1]], "free")
    earlier = asides.listed_with(at, "way")
    # "We will not fly or be driving", but not "no flights and we drive".
    if not earlier and before and before[0].has("or"):
        earlier = asides.listed_with(words.tokens.index(before[0]) + 1, "way")
    return found or (earlier.meanings.get("denials", []) if earlier else [])


def _is_about_cost(asides: Asides, word: Token) -> bool:
    """As in "€900 excluding flights"."""
    request, token = asides.request, asides.under(word)[0]
    before = [other for other in request.clause(token) if other.start < token.start][-6:]
    if any(other.key == "without" or other.has("means") for other in before):
        return False
    priced = any(other.has("budget", "currency") for other in request.sentence(token))
    return priced and any(other.has("excluding") for other in before)
