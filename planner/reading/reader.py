"""Reads a request by handing its tokens to each subject in turn."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from planner.algebra import MAX_RULES
from planner.base import Language
from planner.brief import Brief, BriefField, Constraint, Interest, Origin
from planner.reading.atoms import is_han
from planner.reading.branches import choose_branches
from planner.reading.budget import mark_rates, read_budgets
from planner.reading.cities import city_lexicon, read_route
from planner.reading.counts import mark_counts, read_counts
from planner.reading.dates import read_dates
from planner.reading.errors import Unreadable, bad_value, message
from planner.reading.gazetteer import Gazetteer
from planner.reading.grounding import mark_names, mark_partial_names
from planner.reading.hours import read_hours
from planner.reading.leftovers import read_leftovers
from planner.reading.length import read_length
from planner.reading.likings import read_likings
from planner.reading.lists import any_of, join_alternatives, mark_lists, take_alternatives
from planner.reading.lodging import mark_rooms, read_lodging
from planner.reading.names import index_of
from planner.reading.needs import find_needs, gentle_pace, read_needs, unmet
from planner.reading.pace import read_pace
from planner.reading.party import read_party
from planner.reading.quantities import mark_quantities
from planner.reading.request import Request
from planner.reading.tokens import tokenise
from planner.reading.translating import mark_translations
from planner.reading.transport import read_caps, read_modes
from planner.reading.verbatim import mark_verbatim
from planner.reading.visits import mark_dated_days, read_visits
from planner.reading.vocabulary import lexicon
from planner.reading.wishing import Setting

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
    mark_lists(request)
    route = read_route(request, gazetteer, cities)
    index = index_of(gazetteer.places(route.city.id), route.city)
    mark_verbatim(request, index)
    mark_translations(request, index)
    mark_names(request, index)
    mark_quantities(request)
    mark_rooms(request)
    mark_counts(request)
    dates = read_dates(request, today)
    mark_rates(request)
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
    setting = Setting(index, brief.days, brief.start, has_home=brief.home is not None)
    limits = [budget.constraint(brief.party, origin) for budget, origin in budgets]
    brief = _with_wishes(brief, request, setting, limits)
    if dates and dates.start != brief.start and dates.origin.how == "stated":
        brief = brief.replace(unread=(*brief.unread, request.quote(dates.tokens)))
    return brief


def _with_wishes(brief: Brief, request: Request, setting: Setting, limits: Sequence[Constraint]) -> Brief:
    lists = take_alternatives(request)
    needs = find_needs(request)
    interests, wishes = _read_wishes(request, setting, limits)
    for items in lists:
        options = [_read_wishes(item, replace(setting, firm=True), limits)[1] for item in items]
        if options := [option for option in options if option]:
            wishes.append(any_of(options))
    implied = read_needs(request, needs, setting, wishes)
    for word in unmet(needs, implied, wishes):
        word.used = False
    constraints = tuple({constraint.id: constraint for constraint in (*wishes, *implied)}.values())
    if max(len(interests), len(constraints)) > MAX_RULES:
        raise bad_value("too_many_wishes", request.language, limit=MAX_RULES)
    if "pace" not in brief.origins and (origin := gentle_pace(request, needs)):
        brief = brief.replace(pace="relaxed", origins={**brief.origins, "pace": origin})
    unread = [
        words for part in (request, *(item for items in lists for item in items)) for words in read_leftovers(part)
    ]
    return brief.replace(interests=tuple(interests), constraints=constraints, unread=tuple(dict.fromkeys(unread)))


def _read_wishes(
    request: Request, setting: Setting, limits: Sequence[Constraint]
) -> tuple[list[Interest], list[Constraint]]:
    """Each subject takes its words, and likings come last: a place near the hotel is not thereby a place to visit."""
    starts = {token.start for token in request.tokens if token.words}
    found = [limit for limit in limits if limit.origin.span and limit.origin.span[0] in starts]
    choose_branches(request)
    mark_dated_days(request, setting)
    found += read_lodging(request, setting)
    found += read_counts(request, setting)
    found += read_visits(request, setting)
    found += read_caps(request)
    found += read_hours(request, setting)
    found += read_modes(request, setting)
    interests, liked = read_likings(request, setting)
    for token in request.tokens:
        token.used |= token.meanings.get("told_the_start", False)
    return interests, join_alternatives(request, [*found, *liked])
