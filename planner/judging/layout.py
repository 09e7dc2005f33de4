"""An itinerary's text as passages: without Markdown, each on its day, and with tips and greetings left out."""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from planner.judging.words import first_of, in_order, pattern
from planner.spotting.figures import dates

_NUMBERS = {word: at for name in ("en", "ordinals", "zh") for at, word in enumerate(in_order(name), start=1)}
_NUMBER = "|".join((r"\d{1,3}(?!\d|[:.]\d)", *sorted(_NUMBERS, key=len, reverse=True)))
_DAY = re.compile(
    rf"\W*(?:(?:on|for) )?(?:day ?({_NUMBER})(?![a-z])|d({_NUMBER})|第 ?({_NUMBER}) ?[天日]"
    rf"|(?:(?:the|your) )?({_NUMBER}) day\b)",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(rf"\b({'|'.join(in_order('weekdays'))})\b|(?:周|星期)([一二三四五六日天])", re.IGNORECASE)
_DATED = re.compile(r"\W*(?:20\d\d[-/.年]|\d\d?月\d|\d\d? [a-z]{3}|[a-z]{3,9}\.? \d)", re.IGNORECASE)
_BULLET = re.compile(r"^[\s>]*(?:[-*+•·▪◦●–]\s*(?!\*)|[-*+]\s+|\d{1,2}[.)、](?!\d)\s*|\(\d{1,2}\)\s*)")
_NOISE = re.compile(r"\]\([^)\s]*\)|https?://\S+|\[\^?\d+\]|【\d[^】]*】|<br ?/?>|[*_`#\[\]\ufe0f\u200b-\u200f\ufeff]")
_SENTENCE = re.compile(
    r"(?<=[^A-Z][.!?])(?<!\bSt\.)(?<!\bMt\.)(?<![ap]\.m\.)(?<!pprox\.)(?<!\bca\.)\s+(?=[A-Z])|(?<=[。!?])"
)
_NUMBERED = re.compile(r"[①-⑳]|\d\ufe0f?\u20e3")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_LONGEST_HEADING = 60
_LONGEST_PASSAGE = 600


@dataclass(frozen=True)
class Passage:
    line: int
    text: str
    opens: bool
    """It starts an item or a paragraph, so its first name needs no verb to be a stop."""
    title: bool = False
    """The rest of a day's heading, whose names are stops only if nothing below it names any."""
    heading: bool = False


@dataclass
class DayText:
    passages: list[Passage] = field(default_factory=list)
    date: dt.date | None = None
    weekday: int | None = None


def weekdays_in(text: str) -> list[int]:
    names = in_order("weekdays")
    found = _WEEKDAY.findall(text.replace("days", "day"))
    return [names.index(en.lower()) if en else min("一二三四五六日天".index(zh), 6) for en, zh in found]


def days_in(text: str, today: dt.date) -> list[DayText]:
    """Text before the first day's heading is a greeting. With no such heading, all of it is one day."""
    pieces = list(_pieces(text.split("\n")))
    numbered = any(_DAY.match(piece.text) for piece in pieces)
    opening, days, in_notes = DayText(), dict[object, DayText](), False
    day = opening
    for piece in pieces:
        if heading := _day_heading(piece, numbered, today):
            name, rest = heading
            if in_notes and not piece.heading:  # A budget may be listed by day.
                continue
            day, in_notes = days.setdefault(name, DayText()), False
            _note_date(day, piece.text[:_LONGEST_HEADING], today)
            titled = piece.heading or not re.search(r"\d:\d\d|[,.。→]|->", rest)
            day.passages.append(Passage(piece.line, rest, True, title=titled))
        elif piece.heading and _is_about_notes(piece.text):
            in_notes = True
        elif not in_notes or (piece.heading and (first_of("parts", piece.text) or re.search(r"\d:\d\d", piece.text))):
            in_notes = False
            day.passages.append(piece)
    if not days and opening.passages and opening.passages[0].heading:
        first = opening.passages[0]
        opening.passages[0] = Passage(first.line, first.text, True, title=not re.search(r"\d:\d\d", first.text))
    found = _in_order(days) or [opening]
    for passage in opening.passages[:3] if not any(each.date for each in found) else ():
        _note_date(found[0], passage.text, today)
    return found


def _in_order(days: dict[object, DayText]) -> list[DayText]:
    """A day that the numbers skip is an empty one."""
    numbers = [name for name in days if isinstance(name, int)]
    if not numbers:
        return list(days.values())
    return [days.get(number, DayText()) for number in range(min(numbers), max(numbers) + 1)]


def _is_about_notes(heading: str) -> bool:
    timed = re.search(r"\d:\d\d|\d ?[ap]m", heading, re.IGNORECASE) or first_of("parts", heading)
    titled = re.search(r"itinerary|\bdays?\b|行程|攻略|日游", heading, re.IGNORECASE)
    return bool(pattern("layout", "notes_heading").search(heading)) and not timed and not titled


def _note_date(day: DayText, text: str, today: dt.date) -> None:
    written = dates(text, dt.date(2000, 1, 1) if re.search(r"20\d\d", text) else today)
    day.date = day.date or next((date for date in written if date.year > 2000), None)
    if day.weekday is None and not pattern("claims", "closed_on").search(text):
        day.weekday = next(iter(weekdays_in(text)), None)


def _day_heading(piece: Passage, numbered: bool, today: dt.date) -> tuple[object, str] | None:
    """What the day is called, and the rest of the line."""
    text = piece.text
    if match := _DAY.match(text):
        number = next(filter(None, match.groups())).lower()
        return int(number) if number.isdecimal() else _NUMBERS[number], text[match.end() :].lstrip(" :,-–—")
    if numbered or not piece.opens:
        return None
    if (match := _WEEKDAY.search(text)) and re.fullmatch(r"\W*(on )?", text[: match.start()], re.IGNORECASE):
        dated = dates(text[:_LONGEST_HEADING], today)
        return (str(dated[0]) if dated else match[0].lower()), text[match.end() :].lstrip(" :,-–—")
    if _DATED.match(text) and len(text) <= _LONGEST_HEADING and (dated := dates(text, today)):
        return str(dated[0]), ""
    return None


def _pieces(lines: Sequence[str]) -> Iterator[Passage]:
    columns: list[str] | None = None
    for number, typed in enumerate(lines, start=1):
        raw = unicodedata.normalize("NFKC", _NUMBERED.sub("- ", _COLOURS.sub("", typed))).strip()
        cells = [_plain(cell) for cell in re.split(r"[|\t]", raw.strip("|"))]
        if len(cells) > 1 and all(re.fullmatch(r"[-: ]*", cell) for cell in cells):
            continue
        if len(cells) > 1 and columns is None and _is_a_header(cells):
            columns = cells
        elif len(cells) > 1 and columns:
            yield from _row(number, columns, cells)
        elif text := _plain(_BULLET.sub("", raw)):
            columns = None
            bold = re.fullmatch(r"\W*\*\*[^*]+\*\*\W*|【[^】]+】", raw) or text.endswith(":")
            bare = len(text) <= 16 and not re.search(r"[:\d]", text)
            heading = raw.startswith("#") or (bool(bold or bare) and not _BULLET.match(raw))
            if "💡" in raw[:8] and not heading:
                continue
            for at, sentence in enumerate(filter(None, _SENTENCE.split(text))):
                short = len(sentence) <= _LONGEST_HEADING or raw.startswith("#")
                for start in range(0, len(sentence), _LONGEST_PASSAGE):
                    part = sentence[start : start + _LONGEST_PASSAGE]
                    yield Passage(number, part, at == start == 0, heading=heading and short)


def _plain(text: str) -> str:
    return " ".join(_NOISE.sub(lambda match: ", " if match[0].startswith("<") else "", text).split())


def _is_a_header(cells: Sequence[str]) -> bool:
    return any(first_of("columns", cell) for cell in cells) and not any(re.search(r"\d", cell) for cell in cells)


def _row(line: int, columns: Sequence[str], cells: Sequence[str]) -> Iterator[Passage]:
    """As the list item that would say the same."""
    labels = {"hours": "Hours: ", "price": "Price: ", "way": "Getting there: ", "minutes": "Duration: "}
    times, items, details = [], [], []
    for column, cell in zip(columns, cells, strict=False):
        kind = first_of("columns", column)
        if not cell or re.match(r"total|合计|总计", cells[0], re.IGNORECASE):
            continue
        if kind == "day":
            yield Passage(line, f"Day {cell}" if cell.isdecimal() else cell, True)
        elif kind == "time":
            times.append(cell)
        elif kind:
            details.append(Passage(line, labels.get(kind, "Details: ") + cell, False))
        else:
            items.append(f"{column}: {cell}" if first_of("parts", column) or first_of("meals", column) else cell)
    wide = any(first_of("parts", column) for column in columns)
    for item in items if wide else [" ".join(("-".join(times), ": ".join(items)))]:
        yield Passage(line, item.strip()[:_LONGEST_PASSAGE], True)
    yield from details
