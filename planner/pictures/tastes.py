"""The kinds of food, sight and room that a picture shows."""

from collections import Counter
from collections.abc import Sequence

from planner import categories
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import lexicon
from planner.spotting.phrases import found_in
from planner.tables import table

MOST_TASTES = 3
_SAYS_NOTHING = {"restaurant", "hotel", "attraction", "street", "building", "chinese"}


def named_in(lines: Sequence[str]) -> list[tuple[str, str]]:
    """Each category that the lines name, with its line, as often as it is named."""
    telling = categories.known().keys() - _SAYS_NOTHING
    return [
        (token["category"], line)
        for line in lines
        for token in tokenise(line, (lexicon(),))
        if token.meanings.get("category") in telling
    ]


def tastes(lines: Sequence[str], subjects: Sequence[str], *, menu: bool) -> dict[str, str]:
    """Categories with their evidence, the best shown first. A passing word, such as one dish's name, is no taste."""
    weights: Counter[str] = Counter()
    evidence: dict[str, str] = {}
    text = "\n".join(lines)
    for category, listed in table("pictures")["telltales"].items():
        if len(dishes := found_in(text, listed)) >= 2:
            weights[category] += len(dishes)
            evidence[category] = ", ".join(dishes)
    for category, line in named_in(lines):
        kind = categories.known()[category].kind
        # A title says what the whole is about, and in a post a cuisine is rarely named by the way.
        telling = line == lines[0] or (kind == "food" and not menu)
        if kind == "food" or not menu:
            weights[category] += 2 if telling else 0 if menu else 1
            evidence.setdefault(category, line)
    for category, subject in named_in(subjects):
        weights[category] += 3
        evidence.setdefault(category, subject)
    return {category: evidence[category] for category, weight in weights.most_common(MOST_TASTES) if weight >= 2}
