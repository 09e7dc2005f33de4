"""What SerpApi's engines share."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from geodata.tables import table
from geodata.texts import printable_line
from geodata.web import Remote, Unavailable, Web
from planner.base import Language
from planner.places import City

T = TypeVar("T")
Answer = dict[str, Any]
_RULES = table("providers")["serpapi"]
MAX_NAME = 200


class Engine:
    name = "SerpApi"

    def __init__(self, web: Web, url: str, key: str) -> None:
        self._web = web
        self.remote = Remote(self.name, url, seconds=15, attempts=2, interval=0.1, secrets={"api_key": key})

    def covers(self, city: City) -> bool:
        return self._web.may_call(self.remote)

    def _search(self, engine: str, language: Language, params: dict[str, str | int], read: Callable[[Answer], T]) -> T:
        params = {"engine": engine, "hl": _RULES["languages"][language], **params}
        return self._web.get(self.remote, "search.json", params, read=lambda body: read(_accepted(json.loads(body))))


def _accepted(answer: Answer) -> Answer:
    """A search that found nothing has an `error` too, but its status is Success."""
    if (status := answer.get("search_metadata", {}).get("status")) == "Success":
        return answer
    if not (status or "error" in answer):
        raise Unavailable("garbled")
    raise Unavailable("broken" if status else "rejected", str(answer.get("error", status)))


def offered_currency(wanted: str) -> str:
    return wanted if wanted in _RULES["currencies"].split() else "USD"


def readable(entries: Iterable[Answer], read: Callable[[Answer], T | None]) -> list[T]:
    """Google lists some entries with no price or no point, and one of those must not cost us the rest."""
    found = []
    for entry in entries:
        with suppress(LookupError, ValueError, TypeError, AttributeError, ArithmeticError):
            if (value := read(entry)) is not None:
                found.append(value)
    return found


def line(text: str) -> str:
    return printable_line(text)[:MAX_NAME]
