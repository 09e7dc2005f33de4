"""Reads a request."""

import datetime as dt
import re

from planner.base import MAX_DAYS, Language
from planner.brief import Brief, Origin
from planner.reading.errors import Unreadable, bad_value, message
from planner.reading.gazetteer import Gazetteer

MAX_TEXT = 2000


def read(text: str, *, gazetteer: Gazetteer, today: dt.date, start: dt.date | None = None) -> Brief:
    language: Language = "zh" if re.search("[一-鿿]", text[:MAX_TEXT]) else "en"
    if len(text) > MAX_TEXT:
        raise Unreadable("too_long", message("too_long", language, limit=MAX_TEXT))
    if not text.strip():
        raise Unreadable("empty", message("empty", language))
    cities = gazetteer.cities()
    named = [c for c in cities if any(name.lower() in text.lower() for name in (c.name, *c.names.values()))]
    if not named:
        loaded = message("loaded", language, cities=", ".join(city.name for city in cities))
        raise Unreadable("no_city", message("no_city", language, loaded=loaded))
    days = int(match[1]) if (match := re.search(r"(\d+)[ -]*(?:day|天)", text)) else 2
    if not 1 <= days <= MAX_DAYS:
        raise bad_value("days", language, days=days, limit=MAX_DAYS)
    origins = {"city": Origin(how="stated")}
    return Brief(text=text, language=language, city=named[0].id, days=days, start=start, origins=origins)
