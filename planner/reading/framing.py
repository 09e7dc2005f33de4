"""How a wish is put: "my partner is mad about…", 我老公是个…迷. The words are in `data/matching.toml`."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise

from planner import categories
from planner.matching.traits import Trait, phrases_in
from planner.reading.tokens import Token
from planner.reading.wording import folded, outside_traits, tokens_at, trait_words, trimmed
from planner.tables import table

_TRAVELLERS = ("me", "subject", "companion", "child", "parent")
_WANTING = ("want", "like", "must", "maybe", "see")


@cache
def _pattern(*keys: str) -> re.Pattern[str]:
    listed = (phrase for key in keys for phrase in phrases_in(table("matching")["framing"][key]))
    return re.compile("|".join(rf"\b{p}\b" if p.isascii() else p for p in sorted(listed, key=len, reverse=True)))


def _found(tokens: Sequence[Token], *keys: str) -> list[list[Token]]:
    return [tokens_at(tokens, *match.span()) for match in _pattern(*keys).finditer(folded(tokens))]


def frames(clause: Sequence[Token]) -> list[list[Token]]:
    """The phrases that only say that somebody is keen."""
    return _found(clause, "before", "after")


def unframed(run: Sequence[Token]) -> list[Token]:
    """Without the words that say who is keen: all up to the "love" of "as an architect I love…"."""
    leads = [run.index(frame[-1]) for frame in _found(run, "before")]
    leads += [at for at in range(1, len(run)) if run[at].has("like", "want") and run[at - 1].has("me", "subject")]
    rest = list(run[min(leads) + 1 :] if leads else run)
    if tails := [frame for frame in _found(rest, "after") if frame[-1] is rest[-1]]:
        rest = rest[: rest.index(tails[0][0])]
    return rest if trimmed(rest) else list(run)


def is_a_wish(clause: Sequence[Token]) -> bool:
    """It asks for something, or says nothing of the travellers."""
    impersonal = not any(token.has(*_TRAVELLERS, "we", "my", "copula") for token in outside_traits(clause))
    return (impersonal or _asks(clause)) and not _found(clause, "duty")


def is_a_fact(run: Sequence[Token], clause: Sequence[Token]) -> bool:
    """It only says what a traveller is or does: "my husband is a soldier"."""
    verbs = [verb for one, verb in pairwise(clause) if one.has(*_TRAVELLERS) and verb in run]
    says_who = any(verb.has("copula") or _found([verb], "duty") for verb in verbs)
    return says_who and not _asks(clause)


def _asks(clause: Sequence[Token]) -> bool:
    return bool(_found(clause, "before", "after", "somewhere")) or any(token.has(*_WANTING) for token in clause)


def overlooked(clause: Sequence[Token], taken: Collection[Token]) -> list[list[Token]]:
    """The phrases around those words of traits that nothing was made of."""
    found: list[tuple[int, int]] = []
    framing = [token for frame in frames(clause) for token in frame]

    def goes_with_it(at: int) -> bool:
        token = clause[at]
        return not token.used and token.has("unknown", "ordinary") and token not in framing

    for trait, words in trait_words(clause):
        if any(token in taken for token in words) or not _is_unspent(trait, words):
            continue
        first, end = clause.index(words[0]), clause.index(words[-1]) + 1
        while first and goes_with_it(first - 1):
            first -= 1
        while end < len(clause) and goes_with_it(end):
            end += 1
        end += end < len(clause) and clause[end].has("category") and clause[end] not in taken
        if found and not any(token.has("and", "or") for token in clause[found[-1][1] : first]):
            first = found.pop()[0]
        found.append((first, end))
    return [list(clause[first:end]) for first, end in found]


def _is_unspent(trait: Trait, words: Sequence[Token]) -> bool:
    if trait.modifier or len(folded(words)) < 2 or any(token.has("place", "label", "city") for token in words):
        return False
    if len(words) == 1 and words[0].used:
        return _was_widened(trait, words[0])
    free = [token for token in words if not token.used]
    return any(token.has("unknown", "ordinary") for token in free) or (len(free) > 1 and folded(free) in trait.phrases)


def _was_widened(trait: Trait, word: Token) -> bool:
    """ "Baroque" was read as a liking for architecture, which says less."""
    row = categories.known().get(word.meanings.get("category", ""))
    return bool(row and row.id in table("matching")["framing"]["broad"] and not trait.mood and not trait.broad)
