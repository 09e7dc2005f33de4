"""Where a walk starts and ends: at a named place, or at one that fits a description."""

from collections.abc import Iterator, Sequence
from typing import Literal

from planner.algebra import Select
from planner.brief import Constraint, Worded
from planner.matching.rules import at_an_end
from planner.reading.described import Described, is_barrier
from planner.reading.request import BREAKS, Request
from planner.reading.tokens import Token
from planner.reading.walking import overlapping, walk_words

End = Literal["start", "end"]


def read_ends(described: Described) -> list[Constraint]:
    request, found = described.request, {}
    for end, cues, tokens in _phrases(request):
        named = [token for token in tokens if token.has("place")]
        if named:
            places = named[0]["place"].meant
            worded = Worded(words=places[0].name_in(request.language)[:200], scope=end)
            rule = at_an_end(Select(places=tuple(place.id for place in places)), end)
            origin = request.use(named[:1], inferred=named[0]["place"].guessed)
            found[end] = Constraint(id=f"walk:{end}", rule=rule, worded=worded, origin=origin)
        elif wish := described.wish(tokens, scope=end):
            found[end] = wish
        else:
            continue
        for cue in cues:
            request.use(overlapping(request.tokens, cue))
    return list(found.values())


def _phrases(request: Request) -> Iterator[tuple[End, list[Token], list[Token]]]:
    """Each end with its cue words, and the tokens that say where it is."""
    words = walk_words(request)
    cues = [word for word in words if word.has("starts", "ends", "started", "ended")]
    for cue in cues:
        end: End = "start" if cue.has("starts", "started") else "end"
        leads = cue.has("starts", "ends")
        side = [t for t in request.tokens if t.start >= cue.end] if leads else request.tokens[::-1]
        tokens = _phrase([t for t in side if leads or t.end <= cue.start], [c for c in cues if c is not cue])
        if tokens and not _is_refused(request, cue):
            yield end, [cue], tokens if leads else tokens[::-1]
    set_off = any(cue.has("starts", "started") for cue in cues)
    for word in words:
        after = next((t for t in request.tokens if t.start >= word.end and not t.has("definite")), None)
        if after and after.has("place") and (word.has("from") or (word.has("to") and set_off)):
            clause = request.clause(after)
            if word.has("from") or any(token.has("place") and token.start < word.start for token in clause):
                set_off = True
                if not after.used:
                    yield "start" if word.has("from") else "end", [word], [after]


def _phrase(tokens: Sequence[Token], other_cues: Sequence[Token]) -> list[Token]:
    found: list[Token] = []
    for token in tokens:
        named = token.has("place") and not token.used
        if token.has(*BREAKS, "and") or overlapping(other_cues, token) or (is_barrier(token) and not named):
            break
        found.append(token)
    return found


def _is_refused(request: Request, cue: Token) -> bool:
    clause = request.clause(overlapping(request.tokens, cue)[-1])
    return any(token.has("not", "refuse") and token.start < cue.start for token in clause)
