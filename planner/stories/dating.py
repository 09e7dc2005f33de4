"""A date, no more exact than its source gives it: `1852`, `~1900`, `<1815`, `>1815`, `1920s` or `C18`."""

import re
import unicodedata

from planner.base import Language
from planner.stories.graph import Topic

_CENTURY = re.compile(r"(?:(?:early|mid|late)[ -]|~)?(?:c ?(\d\d?)\b|(\d\d?) ?(?:(?:st|nd|rd|th)[ -]century|世纪))")
_YEAR = re.compile(r"(?:(?:early|mid|late) )?(?P<mark>\D{0,7}?) ?(?P<year>\d{3,4})(?P<decade>'?s|年代)?(?!\d)")
_DAY_FIRST = re.compile(r"^\d\d?[./]\d\d?[./](?=\d{4})")
_MARKS = {"": "", "before": "<", "<": "<", "after": ">", ">": ">"}
_MARKS |= dict.fromkeys(("~", "c", "c.", "ca", "ca.", "circa", "about", "around", "约"), "~")
_LAST_YEAR = 2100


def read_date(text: str) -> str | None:
    """From OpenStreetMap's `start_date`, or as a curator types it. Of a range or a list, the start."""
    text = _DAY_FIRST.sub("", unicodedata.normalize("NFKC", text).strip().casefold())
    if re.search(r"\bbce?\b|公元前", text):
        return None
    if match := _CENTURY.match(text):
        number = int(match[1] or match[2])
        return f"C{number}" if 0 < number <= _LAST_YEAR // 100 else None
    match = _YEAR.match(text)
    if not match or (mark := _MARKS.get(match["mark"].strip())) is None or not 0 < int(match["year"]) <= _LAST_YEAR:
        return None
    return f"{int(match['year'])}s" if match["decade"] else f"{mark}{int(match['year'])}"


def form_of(date: str) -> tuple[str, int]:
    """How exact it is, and its number."""
    forms = {"C": "century", "~": "about", "<": "before", ">": "after"}
    return forms.get(date[0], "decade" if date.endswith("s") else "year"), int(date.strip("C~<>s"))


def period_of(date: str) -> Topic | None:
    form, number = form_of(date)
    if form in ("before", "after"):
        return None
    century = number if form == "century" else (number - (form != "decade")) // 100 + 1
    names = {"en": century_name(century, "en"), "zh": century_name(century, "zh")}
    return Topic(id=f"period/{century}", kind="period", name=names["en"], names=names)


def century_name(number: int, language: Language) -> str:
    ending = "th" if 10 < number < 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}世纪" if language == "zh" else f"{number}{ending} century"
