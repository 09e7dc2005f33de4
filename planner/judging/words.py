"""The patterns that an itinerary is read by, and the sentences that are said about it."""

import re
from functools import cache

from planner.base import Language
from planner.tables import table


class Unjudgeable(ValueError):
    """Its text is a message for whoever gave the plan."""

    def __init__(self, code: str, language: Language, **values: object) -> None:
        super().__init__(say(code, language, **values))
        self.code = code


def say(key: str, language: Language, **values: object) -> str:
    return str(table("judging")["words"][key][language].format(**values))


@cache
def pattern(group: str, name: str) -> re.Pattern[str]:
    row = table("words/itineraries")[group][name]
    return re.compile((row if isinstance(row, str) else row["words"]).replace("\n", ""), re.IGNORECASE)


def first_of(group: str, text: str) -> str | None:
    """The name of the group's pattern that matches earliest."""
    names = table("words/itineraries")[group]
    found = [(match.start(), name) for name in names if (match := pattern(group, name).search(text))]
    return min(found, key=lambda each: each[0])[1] if found else None


def in_order(name: str) -> list[str]:
    return str(table("words/itineraries")["numbers"][name]).split()
