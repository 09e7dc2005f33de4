"""Refusals about accounts, in the reader's language."""

from backend.api.errors import ApiError
from backend.api.language import reading_language
from planner.tables import table


def refusal(code: str, **details: object) -> ApiError:
    entry = table("refusals", "backend.accounts")[code]
    message = entry[reading_language("en")].format(**details)
    fields = {entry["field"]: [message]} if "field" in entry else None
    return ApiError(code, message, status=entry["status"], fields=fields)
