"""Can the party get in that day? A place may be closed for a while, be sold out, or take only those who booked."""

import datetime as dt

from planner.base import Language
from planner.findings import Severity, Topic
from planner.messages import say, weekday_and_date
from planner.places import Closure, Place
from planner.schedule import Visit


def entry_fault(
    visit: Visit, place: Place, date: dt.date | None, language: Language
) -> tuple[Severity, Topic, str] | None:
    """A booking settles everything but a closure."""
    closure = place.closure_on(date)
    if closure and not (closure.sold_out and visit.booking):
        return "error", "hours", closure_text(closure, visit.name, language)
    if place.entry and not visit.booking:
        return "unverified", "booking", entry_text(place, visit.name, date, language)
    return None


def closure_text(closure: Closure, name: str, language: Language) -> str:
    span = "open_ended" if closure.last is None else "day" if closure.last == closure.first else "days"
    when = say(f"entry.{span}", language, first=_day(closure.first, language), last=_day(closure.last, language))
    why = say("entry.reason", language, reason=closure.reason) if closure.reason else ""
    return say("entry.sold_out" if closure.sold_out else "entry.closed", language, place=name, when=when, why=why)


def entry_text(place: Place, name: str, date: dt.date | None, language: Language) -> str:
    assert place.entry
    notice, cap = place.entry.notice_days, place.entry.daily_cap
    if notice is None:
        return say("entry.capped", language, place=name, cap=f"{cap or 0:,}")
    key = "book" if not notice else "book_by" if date else "book_day" if notice == 1 else "book_days"
    return say(f"entry.{key}", language, place=name, n=notice, date=_day(place.entry.book_by(date), language))


def _day(date: dt.date | None, language: Language) -> str:
    return weekday_and_date(date, language) if date else ""
