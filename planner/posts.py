"""A travel post or notes, read for its places and what it says of each."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from planner.places import City, Place
from planner.reading import Gazetteer
from planner.reading.atoms import is_han, key
from planner.reading.names import NameIndex, index_of
from planner.reading.vocabulary import entries
from planner.spotting import Spotted, city_of, link, spot
from planner.spotting.phrases import found_in
from planner.tables import table

MAX_POST, MAX_NAMES, MAX_TIP = 20_000, 200, 400
_LONGEST_HEADING, _MOST_WORDS = 60, 6
_STOPS = tuple(".!?。！？")
_NUMBER = re.compile(r"[#*\s]*(?:\d{1,2}(?:[.)、](?!\d)|\ufe0f?\u20e3)|[①-⑳])")
_NUMBERED_NAME = re.compile(r"\w[^\s:：]*(?: [^\s:：]+){0,2}?(?=[:：]| [-–—] )")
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


@dataclass(frozen=True)
class _Line:
    text: str
    marker: str
    """The same for the items of one list: its indent, then 0 for any number and - for any bullet."""
    is_plain_item: bool
    """Whether it has a number or a dash. A title may begin with an emoji or a #, but not with those."""

    @classmethod
    def of(cls, written: str) -> "_Line":
        numbered = _NUMBER.match(written.strip())
        raw = _MARKUP.sub("", _LINK.sub("", written)).strip()
        text = _BULLET.sub("", raw)
        indent = " " * (len(written) - len(written.lstrip()))
        marker = indent + ("0" if numbered else "-") if numbered or text != raw else ""
        return cls(" ".join(text.split()), marker, bool(re.match(r"[-*•\d]\W", raw)))


@dataclass
class _Passage:
    """A sentence with names, and those that follow it with none."""

    sentence: str
    names: Sequence[Spotted]
    under_a_warning: bool
    marker: str
    more: list[str] = field(default_factory=list)
    of_others: set[str] = field(default_factory=set)
    """Those of `more` that name other places, so that a warning in them is not about this one."""

    @property
    def lead(self) -> str:
        """The sentence, without a name that only heads it. Empty for a mere route: "Day 1: A → B"."""
        first, *others = self.names
        between = (self.sentence[one.end : following.start] for one, following in pairwise(self.names))
        if others and not re.search(r"\w", "".join(between) + self.sentence[others[-1].end :]):
            return ""
        heads = not (first.start or others) and _AFTER_A_NAME.match(self.sentence, first.end)
        return self.sentence[heads.end() :] if heads else self.sentence


def read_post(text: str, *, gazetteer: Gazetteer, city: City | None = None) -> Post:
    lines = [_Line.of(line) for line in unicodedata.normalize("NFC", text).splitlines()]
    cities = gazetteer.cities()
    city = city or (cities[0] if len(cities) == 1 else city_of([line.text for line in lines if line.text], gazetteer))
    if city is None:
        raise BadPost("no_city")
    index = index_of(gazetteer.places(city.id), city)
    first, *rest = [at for at, line in enumerate(lines) if line.text] or [0]
    title = lines[first].text if rest and _is_title(lines[first], index) else ""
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


def _is_title(line: _Line, index: NameIndex) -> bool:
    """A short first line that is no sentence, no item of a list, and names no place of ours."""
    if len(line.text) > 2 * _LONGEST_HEADING or line.text.endswith((".", "。", ":", "：")) or line.is_plain_item:
        return False
    return not any(name.place for name in spot(line.text, index))


def _passages(lines: Sequence[_Line], index: NameIndex) -> list[_Passage]:
    found: list[_Passage] = []
    current: _Passage | None = None
    warned = False
    for line in lines:
        label, text = _parted(line.text)
        sentences = [(each, _names(each, line, index)) for each in map(str.strip, _SENTENCE_END.split(text)) if each]
        if _is_heading(line.text, current) and not any(name.place for _, names in sentences for name in names):
            current, warned = None, _heads_warnings(line.text)
            continue
        # A name alone on its line waits for the paragraph below it.
        if current and not line.text and (current.lead or current.more):
            current, warned = None, False
        elif current and (label or (line.marker and line.marker == current.marker)):
            current = None
        for sentence, names in sentences:
            if not names:
                if current:
                    current.more.append(sentence)
                continue
            found.append(_Passage(sentence, names, warned or bool(label), line.marker))
            if current and not (current.lead or line.marker) and names[0].start and sentence.endswith(_STOPS):
                current.more.append(sentence)
                current.of_others.add(sentence)
            else:
                current = found[-1]
    return found


def _parted(text: str) -> tuple[str, str]:
    """A word of warning that labels the line, as in "Skip: the zoo", and the rest."""
    label, *rest = re.split(r"\s*[:：]\s*", text, maxsplit=1)
    return (label, rest[0]) if any(rest) and key(label) in map(key, _words("before")) else ("", text)


def _names(sentence: str, line: _Line, index: NameIndex) -> list[Spotted]:
    found = spot(sentence, index)
    if not found and line.marker and sentence.islower():
        found = _in_small_letters(sentence, index)
    if not found and line.marker.endswith("0") and (head := _NUMBERED_NAME.match(sentence)):
        found = [Spotted(head[0], *head.span(), link(head[0], index))]
    return [name for name in found if name.place or _may_be_a_place(name, sentence, found)]


def _in_small_letters(item: str, index: NameIndex) -> list[Spotted]:
    """Hasty notes have no capitals to go by, but a name of several words begins the item or follows its first word."""
    spans = [word.span() for word in islice(re.finditer(r"\w+", item), _MOST_WORDS)]
    for at, (start, _) in enumerate(spans[:2]):
        for _, end in reversed(spans[at + 1 :]):
            if (name := item[start:end].title()) in [each.name for each in spot(name, index) if each.place]:
                return [Spotted(item[start:end], start, end, link(name, index))]
    return []


def _may_be_a_place(name: Spotted, sentence: str, others: Sequence[Spotted]) -> bool:
    if any(other.place and name.start <= other.start < name.end for other in others):
        return False
    before = sentence[: name.start].casefold().split()
    lone = " " not in name.name and not any(map(is_han, name.name))
    return not (lone and before and before[-1].isalpha()) or before[-1] in _words("leading")


def _heads_warnings(line: str) -> bool:
    return _warns(line) or key(line) in map(key, _words("before"))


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
        own = (sentence for sentence in more if sentence not in passage.of_others)
        avoid = passage.under_a_warning or _leads_away(before) or _warns(" ".join((before, name.name, after, *own)))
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
