"""A travel post or notes, read for its places and what it says of each."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from planner.pictures.phrases import found_in
from planner.places import City, Place
from planner.reading import Gazetteer
from planner.reading.atoms import key
from planner.reading.names import NameIndex, index_of
from planner.reading.vocabulary import entries
from planner.spotting import Spotted, city_of, spot
from planner.tables import table

MAX_POST, MAX_NAMES, MAX_TIP = 20_000, 200, 400
_LONGEST_HEADING = 60
_LINK = re.compile(r"\]\([^()\s]*\)|https?://\S+|\[(?=[^\[\]]*\]\()")
_MARKUP = re.compile(r"\*\*|__|(?<!\S)#[^\s#]+#?|[\u200b-\u200d\ufe0f\ufeff]|\d\ufe0f?\u20e3")
_BULLET = re.compile(r"^(?:[^\w“\"‘'(（《「]|[①-⑳]|\d{1,2}[.)、](?!\d))+")
_SENTENCE_END = re.compile(r"(?<=[。！？；])|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:St|Mt|Dr)\.)\s+")
_CLAUSE_END = re.compile(r"[,;，；]|\bbut\b|\binstead\b|但是|不如")
_AFTER_A_NAME = re.compile(r"\s*(?:[:：|]|[-–—]+\s|——|$)\s*")


class BadPost(ValueError):
    """`code` is one of the refusals in `data/posts.toml`."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code, self.details = code, details


@dataclass(frozen=True)
class Tip:
    name: str
    place: Place | None
    text: str
    avoid: bool


@dataclass(frozen=True)
class Post:
    city: City
    title: str
    tips: tuple[Tip, ...]


@dataclass
class _Passage:
    """A sentence with names, and those that follow it with none."""

    sentence: str
    names: Sequence[Spotted]
    under_a_warning: bool
    more: list[str] = field(default_factory=list)

    @property
    def lead(self) -> str:
        """The sentence, without a name that only heads it."""
        first, *others = self.names
        heads = not (first.start or others) and _AFTER_A_NAME.match(self.sentence, first.end)
        return self.sentence[heads.end() :] if heads else self.sentence


def read_post(text: str, *, gazetteer: Gazetteer, city: City | None = None) -> Post:
    raw = [_MARKUP.sub("", _LINK.sub("", line)).strip() for line in unicodedata.normalize("NFC", text).splitlines()]
    lines = [" ".join(_BULLET.sub("", line).split()) for line in raw]
    cities = gazetteer.cities()
    city = city or (cities[0] if len(cities) == 1 else city_of([line for line in lines if line], gazetteer))
    if city is None:
        raise BadPost("no_city")
    index = index_of(gazetteer.places(city.id), city)
    first, *rest = [at for at, line in enumerate(lines) if line] or [0]
    title = lines[first] if rest and _is_title(lines[first], raw[first], index) else ""
    tips: dict[str, Tip] = {}
    for passage in _passages(lines[first + 1 :] if title else lines, index):
        for tip in _tips(passage):
            identity = tip.place.id if tip.place else key(tip.name)
            tips[identity] = _merged(tips[identity], tip) if identity in tips else tip
        if len(tips) > MAX_NAMES:
            raise BadPost("too_many_places", limit=MAX_NAMES)
    if not tips:
        raise BadPost("no_places")
    return Post(city, title, tuple(tips.values()))


def _is_title(line: str, raw: str, index: NameIndex) -> bool:
    """A short first line that is no sentence, no item of a list, and names no place of ours."""
    if len(line) > 2 * _LONGEST_HEADING or line.endswith((".", "。", ":", "：")) or re.match(r"[-*•\d]\W", raw):
        return False
    return not any(name.place for name in spot(line, index))


def _passages(lines: Sequence[str], index: NameIndex) -> Iterator[_Passage]:
    current: _Passage | None = None
    warned = False
    for line in lines:
        sentences = [(each, spot(each, index)) for each in filter(None, map(str.strip, _SENTENCE_END.split(line)))]
        heading = _is_heading(line, current) and not any(name.place for _, names in sentences for name in names)
        # A name alone on its line waits for the paragraph below it.
        if current and (heading or (not line and (current.lead or current.more))):
            yield current
            current, warned = None, warned and bool(line)
        if heading:
            warned = _warns(line) or key(line) in map(key, _words("before"))
            continue
        for sentence, names in sentences:
            if names:
                yield from filter(None, [current])
                current = _Passage(sentence, names, warned)
            elif current:
                current.more.append(sentence)
    yield from filter(None, [current])


def _is_heading(line: str, current: _Passage | None) -> bool:
    if not line or len(line) > _LONGEST_HEADING:
        return False
    day = re.fullmatch(r"(?:day ?\d+|d\d+|第.天)[^.。]*", line, re.IGNORECASE)
    return bool(day) or line.endswith((":", "：")) or (current is None and _warns(line) and len(line) < 20)


def _tips(passage: _Passage) -> Iterator[Tip]:
    for name in passage.names:
        more = passage.more if name is passage.names[-1] else []
        before, after = passage.sentence[: name.start], passage.sentence[name.end :]
        if len(passage.names) > 1:  # Each has only its own clause.
            before, after = _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]
        avoid = passage.under_a_warning or _leads_away(before) or _warns(" ".join((before, name.name, after, *more)))
        yield Tip(name.name, name.place, _joined(passage.lead, *more), avoid)


def _merged(first: Tip, later: Tip) -> Tip:
    text = first.text if later.text in first.text else _joined(first.text, later.text)
    return Tip(first.name, first.place, text, first.avoid or later.avoid)


def _joined(*sentences: str) -> str:
    text = re.sub(r"(?<=[。！？；]) ", "", " ".join(filter(None, sentences)))
    return text if len(text) <= MAX_TIP else f"{text[: MAX_TIP - 1].rstrip()}…"


def _words(name: str) -> list[str]:
    return list(entries(table("posts")[name]))


def _calmed(text: str) -> str:
    text = text.casefold().replace("’", "'")
    for phrase in _words("false_alarms"):
        text = text.replace(phrase, " ")
    return text


def _warns(text: str) -> bool:
    return bool(found_in(_calmed(text), table("posts")["verdicts"]))


def _leads_away(before: str) -> bool:
    return re.sub(r"(?:\bthe)?\W*$", "", _calmed(before)).rstrip().endswith(tuple(_words("before")))
