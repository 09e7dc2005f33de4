"""The places of a city that a noisy text names, such as what OCR read. Names that match nothing are passed over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from planner.places import Place
from planner.reading.atoms import atoms, is_han
from planner.reading.names import FAMOUS, Entry, Fit, NameIndex
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import lexicon

# OCR takes one Chinese character for another that looks like it. A shorter name would not survive that.
_LEAST_WITH_A_SLIP = 4
_LONGEST_NAME = 24


@dataclass(frozen=True)
class Mention:
    place: Place
    line: int


def mentions(lines: Sequence[str], index: NameIndex) -> list[Mention]:
    """Each place once, in the order of the text. A name may run on to the next line."""
    parts = [(atom, number) for number, line in enumerate(lines) for atom in atoms(line) if atom.kind != "mark"]
    text = [atom.text for atom, _ in parts]
    slips = _with_slips(text, index)
    found: dict[str, Mention] = {}
    at = 0
    while at < len(text):
        spans = [*_exact(text, at, index), *slips.get(at, ())]
        for end, name in sorted(spans, key=lambda span: -span[0]):
            first, line = parts[at]
            uncapitalised = end == at + 1 and lines[line][first.start].islower()
            if not uncapitalised and (place := _meant(text[at:end], name, index)):
                found.setdefault(place.id, Mention(place, line))
                at = end - 1
                break
        at += 1
    return list(found.values())


def _exact(text: Sequence[str], at: int, index: NameIndex) -> Iterator[tuple[int, str]]:
    for end in range(at + 1, min(at + _LONGEST_NAME, len(text)) + 1):
        name = lexicon().meanings.get(tuple(text[at:end]), {}).get("alias") or "".join(text[at:end])
        if name in index.by_name:
            yield end, name


def _with_slips(text: Sequence[str], index: NameIndex) -> dict[int, list[tuple[int, str]]]:
    """By where they start: Chinese names with one character misread, which is not the first."""
    starts: dict[str, list[int]] = {}
    for at, word in enumerate(text):
        starts.setdefault(word, []).append(at)
    found: dict[int, list[tuple[int, str]]] = {}
    for name in index.by_name:
        for at in starts.get(name[0], ()) if is_han(name) and len(name) >= _LEAST_WITH_A_SLIP else ():
            read = text[at : at + len(name)]
            wrong = [place for place, (a, b) in enumerate(zip(read, name, strict=False)) if a != b]
            if len(read) == len(name) and len(wrong) == 1 and not _is_a_word(read, wrong[0], index):
                found.setdefault(at, []).append((at + len(name), name))
    return found


def _is_a_word(read: Sequence[str], wrong: int, index: NameIndex) -> bool:
    """Whether the odd character makes sense where it stands: 北京大街 is no misreading of 北京大学."""
    around = ("".join(read[first:last]) for first in range(wrong + 1) for last in range(wrong + 1, len(read) + 1))
    ending = wrong == len(read) - 1 and len(read) == _LEAST_WITH_A_SLIP  # It may be another kind of place.
    return ending or any(len(part) > 1 and (lexicon().of(part) or part in index.by_name) for part in around)


def _meant(read: Sequence[str], name: str, index: NameIndex) -> Place | None:
    if lexicon().of(" ".join(read)).keys() - {"alias"}:  # a city, a kind of place or an everyday word
        return None
    entries = [entry for entry in index.by_name[name] if _is_distinctive(read, entry)]
    best = min(entries, key=lambda e: (e.place.kind != "sight", e.fit, -e.place.prominence), default=None)
    return best.place if best else None


def _is_distinctive(read: Sequence[str], entry: Entry) -> bool:
    famous = entry.place.kind == "sight" and entry.place.prominence >= FAMOUS
    if entry.fit == Fit.PART and not famous:
        return False
    whole = entry.fit == Fit.WHOLE and entry.place.kind == "sight" and len(read) > 1
    if any(map(is_han, read)):
        return famous or whole or (len(read) >= 3 and not _is_plain(read))
    plain = all(lexicon().of(word) or word.isdecimal() for word in read)
    return len("".join(read)) >= 5 and (whole or not plain)


def _is_plain(read: Sequence[str]) -> bool:
    """Whether Chinese characters only describe a kind of place, as 重庆火锅 and 老火锅 do."""
    tokens = tokenise("".join(read), (lexicon(),))
    rest = [word for token in tokens if not token.has("category", "city") for word in token.words]
    return len(rest) < 2
