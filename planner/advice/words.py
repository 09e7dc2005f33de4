"""The sentences of advice, from `data/advice.toml`."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass

from planner.base import Language
from planner.messages import listed
from planner.showing import Wording
from planner.tables import table


@dataclass(frozen=True)
class Words:
    language: Language
    group: str

    def __call__(self, key: str, **values: object) -> str:
        """Where `n` is 1 and the table has a singular, that is used."""
        group = table("advice")[self.group]
        row = group.get(f"{key}_one", group[key]) if values.get("n") == 1 else group[key]
        return str(row[self.language].format(**values))

    def quoted(self, phrases: Iterable[str], *, either: bool = False) -> str:
        return listed((f"“{phrase}”" for phrase in dict.fromkeys(phrases)), self.language, either=either)

    def date(self, date: dt.date) -> str:
        return Wording(self.language).date(date)
