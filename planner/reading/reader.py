"""Reads a request by handing its tokens to each subject in turn."""

import datetime as dt

from planner.algebra import MAX_RULES
from planner.base import Language
from planner.brief import Brief, BriefField, Origin
from planner.reading.atoms import is_han
from planner.reading.budget import read_budgets
from planner.reading.cities import city_lexicon, read_route
from planner.reading.dates import read_dates
from planner.reading.errors import Unreadable, bad_value, message
from planner.reading.gazetteer import Gazetteer
from planner.reading.grounding import mark_names, mark_partial_names
from planner.reading.leftovers import read_leftovers
from planner.reading.length import read_length
from planner.reading.likings import read_likings
from planner.reading.names import index_of
from planner.reading.pace import read_pace
from planner.reading.party import read_party
from planner.reading.request import Request
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import lexicon

MAX_TEXT = 2000


def read(text: str, *, gazetteer: Gazetteer, today: dt.date, start: dt.date | None = None) -> Brief:
    """The brief that a request states, or `Unreadable`. A `start` overrules the first day that the text gives."""
    if len(text) > MAX_TEXT:
        language: Language = "zh" if any(map(is_han, text[:200])) else "en"
        raise Unreadable("too_long", message("too_long", language, limit=MAX_TEXT))
    # Neither a database nor JSON can hold a NUL or half a surrogate pair.
    text = "".join(" " if char == "\0" or "\ud800" <= char <= "\udfff" else char for char in text)
    cities = gazetteer.cities()
    request = Request(text, tokenise(text, (lexicon(), city_lexicon(cities))))
    if not any(token.key for token in request.tokens):
        raise Unreadable("empty", message("empty", request.language))
    if start and not 1970 <= start.year < 2200:
        raise bad_value("year", request.language, words=start)

    # Each subject uses up its tokens, so the order settles who gets a number: a name, a date, a price, a count.
    route = read_route(request, gazetteer, cities)
    index = index_of(gazetteer.places(route.city.id), route.city)
    mark_names(request, index)
    dates = read_dates(request, today)
    budgets = read_budgets(request, route.city)
    stated: dict[BriefField, tuple[object, Origin] | None] = {
        "city": (route.city.id, route.origin),
        "home": (route.home[0].id, route.home[1]) if route.home else None,
        "start": (start, Origin(how="stated")) if start else (dates.start, dates.origin) if dates else None,
        "days": read_length(request, dates),
        "party": read_party(request),
        "pace": read_pace(request),
    }
    fields = {name: said for name, said in stated.items() if said}
    brief = Brief.model_validate(
        {"text": text, "language": request.language, "origins": {name: origin for name, (_, origin) in fields.items()}}
        | {name: value for name, (value, _) in fields.items()}
    )

    mark_partial_names(request, index)
    interests, wishes = read_likings(request, index, brief.days)
    limits = [budget.constraint(brief.party, origin) for budget, origin in budgets]
    constraints = tuple({constraint.id: constraint for constraint in (*limits, *wishes)}.values())
    if max(len(interests), len(constraints)) > MAX_RULES:
        raise bad_value("too_many_wishes", request.language, limit=MAX_RULES)
    unread = read_leftovers(request)
    if dates and dates.start != brief.start and dates.origin.how == "stated":
        unread += (request.quote(dates.tokens),)
    return brief.replace(interests=tuple(interests), constraints=constraints, unread=unread)
