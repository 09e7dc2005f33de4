"""A traveller's reviews: Google Takeout's, a spreadsheet with a column of ratings, or pasted lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from geodata.placefiles.cells import key
from geodata.placefiles.sheets import cell_text
from geodata.saved import SavedPlace, read_saved
from geodata.saved.lists import BULLET, MAX_LINE
from geodata.saved.places import limit_places, saved_place
from geodata.tables import table
from geodata.uploads import Refused


def _any(words: Iterable[str]) -> str:
    return "(?:" + "|".join(rf"(?<![a-z]){word}(?![a-z])" if word[0].isascii() else word for word in words) + ")"


_WORDS, _VERDICTS = table("reviews")["words"], table("reviews")["verdicts"]
_NUMBER = r"(?<![\d./])\d{1,3}(?:[.,]\d{1,2})?"
_AMOUNT = rf"(?P<amount>{_NUMBER}|{_any(_WORDS['numerals'])})"
_RATING = re.compile(
    rf"(?P<drawn>(?:[★⭐]\ufe0f? ?){{1,5}}[☆]{{0,4}})|(?P<part>{_NUMBER}) ?(?:/|out of) ?(?P<of>5|10|100)(?![\d/])"
    rf"|{_AMOUNT}[ -]?(?:{_any(_WORDS['stars'])}(?!钟|级)|[★⭐*])",
    re.IGNORECASE,
)
_FILLER = _any(_WORDS["filler"])
_VERDICT = re.compile(
    rf"(?P<denied>{_any(_WORDS['denials'])} ?(?:{_FILLER} ?){{0,2}})??"
    rf"(?:{'|'.join(f'(?P<stars{stars}>{_any(words)})' for stars, words in _VERDICTS.items())})",
    re.IGNORECASE,
)
_AFTER_NAME = re.compile(r"\t|\s[-–—|]\s|——|:\s|：")
_CLAUSE = re.compile(rf"[!;。！；]|(?<=\w{{3}})\.\s|[,，]\s?(?={_any(_WORDS['turns'])})|\sbut\s", re.IGNORECASE)
_LOOSE = rf"(?:{_FILLER}|{_any(_WORDS['turns'])}|[\s,，.。:：()（）|\-–—])"
_LOOSE_START, _LOOSE_END = (re.compile(each, re.IGNORECASE) for each in (rf"^{_LOOSE}+", rf"{_LOOSE}{{1,12}}$"))
_EDGES = ' \t,，;；:：|-–—(（*"'


@dataclass(frozen=True)
class Review:
    place: SavedPlace
    stars: int | None
    """From 1 to 5: as given, or else as its words suggest. None where neither says."""


def read_reviews(data: bytes, name: str) -> list[Review]:
    """Raises Refused."""
    places = [place for place in read_saved(data, name, typed=_typed) if place.name]
    # Of a whole Takeout download only the reviews are wanted, and not the lists of places saved for later.
    if data.startswith(b"PK") and any(place.rating for place in places):
        places = [place for place in places if place.rating]
    reviews = [Review(place, _given(place, name) or _suggested(place.note)) for place in places]
    if not any(review.stars for review in reviews):
        raise Refused("no_reviews", name=name)
    return reviews


def _given(place: SavedPlace, name: str) -> int | None:
    text = unicodedata.normalize("NFKC", place.rating).strip()
    if re.fullmatch(r"\d{1,3}(?:[.,]\d+)?", text):
        stars = float(text.replace(",", "."))
    elif not (found := _RATING.search(text)):
        if any(map(str.isdigit, text)):  # A spreadsheet makes a date of 4/5.
            raise Refused("bad_rating", name=name, place=place.name[:60], rating=text[:20])
        return _suggested(text)
    elif found["drawn"]:
        stars = len(re.findall("[★⭐]", found["drawn"]))
    elif found["of"]:
        stars = 5 * float(found["part"].replace(",", ".")) / int(found["of"])
    else:
        stars = _WORDS["numerals"].get(found["amount"].lower()) or float(found["amount"].replace(",", "."))
    if stars > 5:
        raise Refused("bad_rating", name=name, place=place.name[:60], rating=text[:20])
    return max(int(stars + 0.5), 1) if stars else None  # Takeout writes 0 for no rating.


def _suggested(text: str) -> int | None:
    said = []
    for found in _VERDICT.finditer(text):
        stars = int((found.lastgroup or "").removeprefix("stars"))
        said.append(stars if not found["denied"] else 2 if stars > 3 else 3)
    return int(sum(said) / len(said) + 0.5) if said else None


def _typed(text: str, name: str) -> Iterator[SavedPlace]:
    """A review to a line, or a name with its stars and words on the lines below, as map apps show them."""
    lines = [BULLET.sub("", cell_text(line[:MAX_LINE])) for line in text.splitlines()]
    limit_places(sum(map(bool, lines)) // 4, name)
    headers = [key(cell) for cell in re.split("[,;\t]", next(filter(None, lines), ""))]
    if len(headers) > 1 and not set(headers).isdisjoint(table("saved")["fields"]["rating"]):
        raise Refused("no_names", name=name)
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        if line and at < len(lines) and (stars := _RATING.match(lines[at])) and not _RATING.search(line):
            end = at + 1
            while end < len(lines) and lines[end] and not any(map(_RATING.search, lines[end : end + 2])):
                end += 1
            yield replace(saved_place(line, note="\n".join(lines[at + 1 : end])), rating=stars[0])
            at = end
        elif line and not line.startswith("#") and not line.endswith((":", "：")):
            yield from _in_line(line)


def _in_line(line: str) -> Iterator[SavedPlace]:
    ratings, cut = list(_RATING.finditer(line)), _AFTER_NAME.search(line)
    clauses = [clause for clause in _CLAUSE.split(line) if clause.strip()]
    if len(ratings) > 1 and len(clauses) > 1:
        yield from (place for clause in clauses for place in _in_line(clause))
    elif ratings or cut:
        rating = ratings[0][0] if ratings else ""
        rest = line.replace(rating, "\t", 1).strip(_EDGES + ")）") if rating else line
        name, *remarks = _AFTER_NAME.split(rest, maxsplit=1)
        if not rating and remarks and re.fullmatch(r"\d{1,2}(?:[.,]\d)?", remarks[0].strip()):
            rating = remarks.pop().strip()
        yield replace(saved_place(name.strip(_EDGES), note="".join(remarks).strip(_EDGES + ")）")), rating=rating)
    elif judged := [(clause, found) for clause in clauses if (found := _VERDICT.search(clause))]:
        for clause, found in judged:
            # The last verdict parts "Great Wall was great" in the right place.
            found = found if _bare(clause[: found.start()]) else list(_VERDICT.finditer(clause))[-1]
            if name := _bare(re.split("[,，]", clause[: found.start()])[0]) or _bare(clause[found.end() :]):
                yield saved_place(name, note=clause.replace(name, "", 1).strip(_EDGES))
    else:
        yield saved_place(line)


def _bare(words: str) -> str:
    return _LOOSE_END.sub("", _LOOSE_START.sub("", words[:300]))
