"""The grammar of a description: where it starts and ends, what it is a description of, and which words are traits."""

import re
from collections.abc import Iterator, Sequence

from planner import categories
from planner.matching.traits import Trait, tells_of_a_trait, traits_at, traits_in
from planner.reading.stance import CUES
from planner.reading.tokens import Token
from planner.tables import table

GLUE = (*CUES, "article", "to", "in", "of", "of_mark", "for", "with", "my", "me", "we", "and", "or", "mark", "also")
_MODIFIERS = 4


def folded(tokens: Sequence[Token]) -> str:
    text = " ".join(word for token in tokens if not token.has("mark") for word in token.words)
    return re.sub(r"(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])|(?<=\d) (?=s\b)", "", text)


def trimmed(tokens: Sequence[Token]) -> list[Token]:
    """Without the cues and small words at its ends. One that is part of a trait's phrase stays."""
    kept = {token for _, words in trait_words(tokens) for token in words}

    def loose(token: Token, *, last: bool) -> bool:
        word = folded([token])
        if token.has("category") or (token in kept and not token.has("article")):
            return False
        counts = token.has("counter") or token.meanings.get("num") == 1
        return (
            counts
            or token.has(*GLUE, "trip", "copula", "afresh")
            or (token.has("filler") and not (last and len(word) > 1))
        )

    first = next((at for at, token in enumerate(tokens) if not loose(token, last=False)), len(tokens))
    core = list(tokens[first:])
    while core and loose(core[-1], last=True):
        core.pop()
    return core


def outside_traits(tokens: Sequence[Token]) -> list[Token]:
    """The "beds" of "flower beds" are not slept in."""
    forms = [form for forms in traits_in(folded(tokens)).values() for form in forms]
    parts = [part for form in forms for part in form.split()]
    return [token for token in tokens if token.has("mark") or not any(_is_in(folded([token]), p) for p in parts)]


def _is_in(word: str, form: str) -> bool:
    return bool(word) and (word == form or (not word.isascii() and (word in form or form in word)))


def head_of(core: Sequence[Token]) -> Token | None:
    """The category of a plain noun phrase: "old bridges", "a café with a terrace", 有露台的咖啡馆."""
    kinds = [at for at, token in enumerate(core) if token.has("category")]
    goes_on = (at - 1 for at, token in enumerate(core) if not token.han and _goes_on(token))
    at = next((at for at in goes_on if at in kinds and _is_only_a_kind(core, at)), len(core) - 1)
    if at not in kinds or core[at].has("only_liked") or not (row := categories.known().get(core[at]["category"])):
        return None
    plain = core[at].han or (at <= _MODIFIERS and not any(token.has("in", "of", "to", "for") for token in core[:at]))
    in_a_trait = traits_in(folded(core)).keys() - traits_in(folded([*core[:at], *core[at + 1 :]])).keys()
    is_a_thing = (bool(row.minutes) or row.kind == "food") and row.id not in table("matching")["text"]["vague"]
    return core[at] if plain and is_a_thing and not _spans_more(in_a_trait, core[at]) else None


def _goes_on(token: Token) -> bool:
    """What follows still describes the noun before it: "a park where", "museums full of"."""
    return token.has("with") or token.key in table("matching")["framing"]["relative"]


def _is_only_a_kind(core: Sequence[Token], at: int) -> bool:
    """The "lanes" of "lanes where people live" say more than their category does."""
    return core[at + 1].has("with") or not traits_in(folded([core[at]]))


def _spans_more(traits: set[Trait], head: Token) -> bool:
    """ "Narrow street" is a trait of its own."""
    return bool(traits - traits_in(folded([head])).keys())


def phrases(run: Sequence[Token]) -> Iterator[list[Token]]:
    """A run cut at each "and" that has a wish on both sides: not that of "blue and white tiles"."""

    def stands(tokens: Sequence[Token]) -> bool:
        return any(token.has("category") for token in tokens) or tells_of_a_trait(folded(tokens))

    first = 0
    for at, token in enumerate(run):
        if token.has("and", "or") and stands(run[first:at]) and stands(run[at + 1 :]):
            yield list(run[first:at])
            first = at + 1
    yield list(run[first:])


def own_words(core: Sequence[Token]) -> list[str]:
    """Chinese has no spaces, so each run of characters that the reader does not know is one word."""
    words: list[str] = []
    joins = False
    for token in core:
        strange = token.has("unknown", "ordinary", "feature")
        if strange and joins and token.han:
            words[-1] += token.key
        elif strange:
            words.append(folded([token]))
        joins = strange and token.han
    return [word for word in words if len(word) >= (4 if word.isascii() else 2)]


def tokens_at(tokens: Sequence[Token], start: int, end: int) -> list[Token]:
    """Those that a stretch of their folded text was made from."""
    text, at, found = folded(tokens), 0, []
    for token in tokens:
        if word := folded([token]):
            first = text.index(word, at)
            at = first + len(word)
            found += [token] * (first < end and at > start)
    return found


def trait_words(tokens: Sequence[Token]) -> list[tuple[Trait, list[Token]]]:
    """Each phrase of a trait, with the tokens that it lies in."""
    return [(trait, tokens_at(tokens, *span)) for trait, span in traits_at(folded(tokens))]
