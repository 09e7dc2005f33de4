"""Where the names are in a line: by their capitals, or in Chinese by the words before them and by their endings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from planner.places import Place, PlaceKind
from planner.reading.atoms import key
from planner.reading.names import Fit, NameIndex
from planner.reading.naming import describes
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import entries, lexicon
from planner.spotting.linking import is_the_city, link, place_tokens
from planner.tables import table

_HAN = "\u3400-\u9fff"
_WORD = re.compile(
    rf"\b(?:St|Mt|Dr|D|S)\.|[^\W\d_{_HAN}][^\W_{_HAN}]*(?:['’-][^\W_{_HAN}]+)*|&|(?<= )[1-9]\d*(?= [A-Z])"
)
_HAN_RUN = re.compile(rf"[0-9A-Za-z]*[{_HAN}][{_HAN}0-9A-Za-z·]*(?:[(（][{_HAN}0-9A-Za-z]+店[)）])?")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?:：|–—(]|\s-)\W*$")
_MOST_WORDS = 9
_LONGEST_HAN = 16
_Word = re.Match[str]


@dataclass(frozen=True)
class Spotted:
    name: str
    """As it was written."""
    start: int
    end: int
    places: tuple[Place, ...] = ()
    """The place, and then its other branches. Empty for a name that matches nothing."""

    @property
    def place(self) -> Place | None:
        return self.places[0] if self.places else None


def spot(line: str, index: NameIndex, kind: PlaceKind | None = None) -> list[Spotted]:
    """The names in a line of prose or an item of a list, in order. `kind` settles a name that two kinds share."""
    found = [each for run in _HAN_RUN.finditer(line) for each in _in_chinese(line, run, index, kind)]
    linked = [each for each in found if each.place]
    for run in _runs(line):
        found += [each for each in _in_run(line, run, index, kind) if not _overlaps(each, linked)]
    if line.islower() and not found:
        for token in place_tokens(line, index, partly=False)[0]:
            found.append(Spotted(line[token.start : token.end], token.start, token.end, (token["place"].best,)))
    return sorted(found, key=lambda each: each.start)


def effort(line: str) -> int:
    """How many stretches `spot` may try as a name, so that a caller can refuse a text made to be slow."""
    return sum(len(run) * (len(run) + 1) // 2 for run in _runs(line) if not all(map(_is_plain, run)))


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(entries(table("words/spotting")[name]))


@cache
def _any_of(name: str) -> re.Pattern[str]:
    return re.compile("|".join(sorted(_listed(name), key=lambda word: (-len(word), word))))


def _overlaps(one: Spotted, others: Sequence[Spotted]) -> bool:
    return any(one.start < other.end and other.start < one.end for other in others)


def _is_joiner(word: _Word) -> bool:
    return word[0].lower() in _listed("joiners")


def _is_plain(word: _Word) -> bool:
    return _is_joiner(word) or word[0].isdecimal() or word[0].lower().replace("’", "'") in _listed("plain")


def _runs(line: str) -> Iterator[list[_Word]]:
    """Words with capitals that stand together, with the small words between them."""
    run: list[_Word] = []
    for word in _WORD.finditer(line):
        belongs = not word[0][0].islower() or _is_joiner(word)
        if run and (not belongs or line[run[-1].end() : word.start()] not in (" ", "")):
            yield run
            run = []
        if belongs:
            run.append(word)
    if run:
        yield run


def _in_run(line: str, run: Sequence[_Word], index: NameIndex, kind: PlaceKind | None) -> list[Spotted]:
    """The longest stretch that is a place, and then the same on either side of it."""
    for size in range(min(len(run), _MOST_WORDS), 0, -1):
        for at in range(len(run) - size + 1):
            before, part, after = run[:at], run[at : at + size], run[at + size :]
            if all(map(_is_plain, part)) or _is_joiner(part[-1]) or not part[0][0][0].isalnum():
                continue
            if part[0][0].islower():
                continue
            name = line[part[0].start() : part[-1].end()]
            edged = _is_plain(part[0]) or _is_plain(part[-1])
            if (edged and key(name) not in index.by_name) or not (places := link(name, index, kind)):
                continue
            if _is_everyday(line, part, places[0], index, kind) or not _stands_apart(before, after, places[0], index):
                continue
            rest = (_in_run(line, _apart(side, step), index, kind) for side, step in ((before, -1), (after, 1)))
            return [Spotted(name, part[0].start(), part[-1].end(), places), *(each for side in rest for each in side)]
    return list(_unknown(line, run, index))


def _apart(side: Sequence[_Word], step: int) -> Sequence[_Word]:
    """Without the words that only say more about the name beside them."""
    outward = side[::step]
    return outward[next((at for at, word in enumerate(outward) if _is_plain(word)), len(side)) :][::step]


def _stands_apart(before: Sequence[_Word], after: Sequence[_Word], place: Place, index: NameIndex) -> bool:
    """The Kiasma of "Kiasma Museum" is the museum, and the Market of "Dragon Market" is not the Market."""
    for side in (before[::-1], after):
        if side and _is_joiner(side[0]) and side[0][0].lower() not in ("and", "&", "the"):
            side = side[1:]
        for word in side:
            if _is_plain(word):
                break
            (token, *_) = tokenise(word[0], (lexicon(),))
            own = any(key(word[0]) in key(name) for name in (place.name, *place.names.values()))
            if not (own or describes(token, place) or is_the_city(word[0], index)):
                return False
    return True


def _is_everyday(line: str, part: Sequence[_Word], place: Place, index: NameIndex, kind: PlaceKind | None) -> bool:
    """Whether it is a common word that some place happens to bear."""
    name = line[part[0].start() : part[-1].end()]
    meanings = lexicon().of(name).keys() - {"alias"}
    if len(part) > 1:
        return bool(meanings) and not any(entry.fit == Fit.WHOLE for entry in index.by_name.get(key(name), ()))
    if place.kind not in ("sight", kind) and _describes_the_next(line, part[0]):
        return True
    return bool(meanings) and not (place.kind == kind and meanings == {"ordinary"})


def _describes_the_next(line: str, word: _Word) -> bool:
    following = re.match(r" ([a-z]+)", line[word.end() :])
    return following is not None and following[1] not in _listed("after_a_name")


def _unknown(line: str, run: Sequence[_Word], index: NameIndex) -> Iterator[Spotted]:
    parting = [
        at for at, word in enumerate(run) if _is_plain(word) and (word[0] in ("and", "&") or not _is_joiner(word))
    ]
    for first, last in pairwise([-1, *parting, len(run)]):
        part = list(run[first + 1 : last])
        while part and _is_joiner(part[0]):
            del part[0]
        while part and _is_joiner(part[-1]):
            del part[-1]
        if not part:
            continue
        start, end = part[0].start(), part[-1].end()
        tokens = [token for token in tokenise(line[start:end], (lexicon(),)) if not is_the_city(token.key, index)]
        strange = any(token.has("unknown", "alias") and len(token.key) > 2 for token in tokens)
        typed = (
            len(part) > 1 and any(token.has("category", "street") for token in tokens) and not tokens[-1].has("plural")
        )
        # The first word of a sentence has its capital anyway.
        leads_on = (
            len(part) == 1 and _OPENS_A_SENTENCE.search(line, 0, start) and re.match(r",? (?!for)[a-z]", line[end:])
        )
        if (strange or typed) and not (leads_on or (len(part) == 1 and _describes_the_next(line, part[0]))):
            yield Spotted(line[start:end], start, end)


def _in_chinese(line: str, run: re.Match[str], index: NameIndex, kind: PlaceKind | None) -> list[Spotted]:
    def spotted(start: int, end: int, places: tuple[Place, ...] = ()) -> Spotted:
        return Spotted(line[start:end], start, end, places)

    if len(run[0]) <= 2 * _LONGEST_HAN and not lexicon().of(run[0]).keys() - {"alias"}:
        exact = key(run[0]) in index.by_name
        if exact and (places := link(run[0], index, kind)):
            return [spotted(*run.span(), places)]
    found = []
    for token in place_tokens(run[0], index, partly=False)[0]:
        start, end = run.start() + token.start, run.start() + token.end
        if token.han and not is_the_city(token.key, index):
            found.append(spotted(start, end, link(line[start:end], index, kind) or (token["place"].best,)))
    for start, end in _phrases(line, run, found):
        inside = [each for each in found if start <= each.start and each.end <= end]
        endings = list(_any_of("han_endings").finditer(line, start + 1, end))
        named = endings[-1].end() if endings else end
        if any(each.end >= named for each in inside) or (inside and not endings):
            continue
        name = line[start:named]
        telling = [t for t in tokenise(name, (lexicon(),)) if t.has("unknown", "alias") or is_the_city(t.key, index)]
        if not (telling and 1 < len(name) <= _LONGEST_HAN):
            continue
        places = link(name, index, kind) if endings or len(name) > 2 else ()
        if places or (endings and len(name) > 2 and end - named <= 4):
            found = [each for each in found if each not in inside] + [spotted(start, named, places)]
    return found


def _phrases(line: str, run: re.Match[str], linked: Sequence[Spotted]) -> Iterator[tuple[int, int]]:
    """The stretches between the words that lead up to names."""
    cuts = sorted(
        cut.span()
        for name in ("before_han", "between_han")
        for cut in _any_of(name).finditer(line, *run.span())
        if not _overlaps(Spotted("", *cut.span()), linked)
    )
    start = run.start()
    for first, last in (*cuts, (run.end(), run.end())):
        if first > start:
            yield start, first
        start = max(start, last)
