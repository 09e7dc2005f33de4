"""Options that several commands take."""

import datetime as dt

from backend.cli import Refusal
from planner import tripfile


def start_date(text: str | None) -> dt.date | None:
    try:
        return None if text is None else tripfile.read_date(text)
    except ValueError as error:
        raise Refusal(f"--start cannot be used: {error}.") from None
