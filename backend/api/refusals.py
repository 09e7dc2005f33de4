"""Refusals in the reader's language, from an app's `data/refusals.toml`."""

from dataclasses import dataclass

from backend.api.errors import ApiError
from backend.api.language import reading_language
from planner.base import Language
from planner.tables import table


@dataclass(frozen=True)
class Refusals:
    """An entry has its `status`, its words in each language, and perhaps the `field` of the input that it is about."""

    app: str

    def __call__(self, code: str, language: Language | None = None, /, **details: object) -> ApiError:
        entry = table("refusals", f"backend.{self.app}")[code]
        message = entry[language or reading_language("en")].format(**details)
        fields = {entry["field"]: [message]} if "field" in entry else None
        return ApiError(code, message, status=entry["status"], fields=fields)
