"""Sentences and figures in the traveller's language, from `data/messages.toml`."""

import datetime as dt
from collections.abc import Iterable

from babel.dates import format_date
from babel.lists import format_list

from planner.base import Language
from planner.tables import table


def say(key: str, language: Language, **values: object) -> str:
    group, name = key.split(".")
    return str(table("messages")[group][name][language].format(**values))


def locale_of(language: Language) -> str:
    """English is written as in Britain: the day before the month, and no comma before "and"."""
    return "en_GB" if language == "en" else language


def weekday_and_date(date: dt.date, language: Language) -> str:
    return format_date(date, {"en": "EEEE d MMMM", "zh": "M月d日（EEE）"}[language], locale=language)


def listed(words: Iterable[str], language: Language, *, either: bool = False) -> str:
    return format_list(list(words), "or" if either else "standard", locale=locale_of(language))


def duration(minutes: int, language: Language) -> str:
    hours, rest = divmod(minutes, 60)
    key = "minutes" if minutes < 100 and minutes != 60 else "hours_minutes" if rest else "hours"
    return say(f"unit.{key}", language, n=minutes, h=hours, m=rest)


def length(metres: int, language: Language) -> str:
    if metres < 1000:
        return say("unit.metres", language, n=metres)
    return say("unit.kilometres", language, n=f"{round(metres / 1000, 1):g}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
