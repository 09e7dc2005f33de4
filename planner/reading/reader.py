"""Reads a request by handing its tokens to each subject in turn."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import replace

from planner.algebra import MAX_RULES, places_named
from planner.base import Language
from planner.brief import Brief, Constraint, Interest
from planner.reading.asides import Asides
from planner.reading.atoms import is_han
from planner.reading.attending import read_meetings
from planner.reading.branches import choose_branches
from planner.reading.budget import mark_rates, read_budgets
from planner.reading.cities import Route, city_lexicon, read_route
from planner.reading.constraints import sparing_named
from planner.reading.counts import mark_counts, read_counts
from planner.reading.cuisines import mark_cuisines
from planner.reading.dates import read_dates
from planner.reading.dating import mark_dates
from planner.reading.described import Described
from planner.reading.driving import read_driving
from planner.reading.ends import read_ends
from planner.reading.errors import Unreadable, bad_value, message
from planner.reading.facts import fitted_to, read_facts, read_trip_dates, trip_after
from planner.reading.fragments import mark_partial_names
from planner.reading.gazetteer import Gazetteer, Understanding, places_in
from planner.reading.grounding import mark_names
from planner.reading.hours import read_hours
from planner.reading.houses import read_houses
from planner.reading.leftovers import read_leftovers
from planner.reading.length import read_length
from planner.reading.likings import read_likings
from planner.reading.lists import any_of, join_alternatives, mark_lists, take_alternatives
from planner.reading.lodging import mark_rooms, read_lodging
from planner.reading.meetings import Meeting, find_meetings, mark_meetings
from planner.reading.names import CITIES_KEPT, index_of
from planner.reading.namesakes import choose_namesakes
from planner.reading.needs import find_needs, gentle_pace, read_needs, unmet
from planner.reading.quantities import mark_quantities
from planner.reading.request import Request
from planner.reading.said import Said
from planner.reading.tokens import tokenise
from planner.reading.translating import mark_translations
from planner.reading.transport import read_caps, read_modes
from planner.reading.verbatim import mark_verbatim
from planner.reading.visits import mark_dated_days, read_visits
from planner.reading.vocabulary import lexicon
from planner.reading.walking import read_walk
from planner.reading.wishing import Setting, having

MAX_TEXT = 2000
_ANSWERED_IN_WORDS = ("city", "meetings")

# So that a server with many cities starts in seconds. The others are indexed at their first request.
_PLACES_PREPARED = 20_000


def read(
    text: str,
    *,
    gazetteer: Gazetteer,
    today: dt.date,
    start: dt.date | None = None,
    answers: Mapping[str, str] | None = None,
) -> Brief:
    """The brief that a request states, or `Unreadable`. A `start` overrules the first day that the text gives.

    `answers` are to the questions of an earlier reading of this text, by their ids: a choice's value, or words.
    """
    return _read(_request(text, gazetteer, answers or {}), gazetteer, today, start, None).as_brief()


def prepare(gazetteer: Gazetteer) -> None:
    """Builds the vocabulary and the indexes of names, so that no request waits for them."""
    cities = gazetteer.cities()
    tokenise("some resturants", (lexicon(), city_lexicon(cities)))
    left = _PLACES_PREPARED
    for city in cities[:CITIES_KEPT]:
        index_of(places := gazetteer.places(city.id), city).prepare()
        if (left := left - len(places)) <= 0:
            break


def read_turn(
    text: str, *, brief: Brief, gazetteer: Gazetteer, today: dt.date, answers: Mapping[str, str] | None = None
) -> Said:
    """Only what a later message says. The brief gives it a city, dates, a length and a party to be read against."""
    request = _request(text, gazetteer, answers or {})
    if not any(token.key.isalpha() and not token.has("place", "unknown") for token in request.tokens):
        request.language = brief.language
    return _read(request, gazetteer, today, None, brief)


def _request(text: str, gazetteer: Gazetteer, answers: Mapping[str, str]) -> Request:
    cities = gazetteer.cities()
    chosen = {city.id for city in cities}
    in_words = [answers[id] for id in _ANSWERED_IN_WORDS if answers.get(id) and answers[id] not in chosen]
    text = "\n".join(filter(None, (text, *in_words)))
    if len(text) > MAX_TEXT:
        language: Language = "zh" if any(map(is_han, text[:200])) else "en"
        raise Unreadable("too_long", message("too_long", language, limit=MAX_TEXT))
    # Neither a database nor JSON can hold a NUL or half a surrogate pair.
    text = "".join(" " if char == "\0" or "\ud800" <= char <= "\udfff" else char for char in text)
    return Request(text, tokenise(text, (lexicon(), city_lexicon(cities))), answers)


def _read(request: Request, gazetteer: Gazetteer, today: dt.date, start: dt.date | None, so_far: Brief | None) -> Said:
    if so_far is None and not any(token.key for token in request.tokens):
        raise Unreadable("empty", message("empty", request.language))
    if start and not 1970 <= start.year < 2200:
        raise bad_value("year", request.language, words=start)

    # Each subject uses up its tokens, so the order settles who gets a number: a name, a date, a price, a count.
    mark_lists(request)
    mark_meetings(request)
    route = _route(request, gazetteer, today, so_far)
    city_ids = _city_ids(route, so_far)
    places = places_in(gazetteer, city_ids)
    index = index_of(places, route.city)
    mark_verbatim(request, index)
    mark_translations(request, index)
    asides = Asides(request)
    read_houses(asides, index)
    if len(city_ids) > 1 or route.home or (so_far and so_far.home):
        read_driving(asides, by_road=len(city_ids) > 1)
    mark_cuisines(request)
    mark_names(request, index)
    mark_quantities(request)
    mark_rooms(request)
    mark_counts(request)
    mark_dates(request, today)
    meetings = find_meetings(request, index, answer_from=_answer_from(request, so_far))
    dates = read_trip_dates(request, today, so_far)
    mark_rates(request)
    budgets = read_budgets(request, route.city, _own_currencies(route, so_far, gazetteer))
    said = read_facts(request, route, dates, start)
    said = fitted_to(meetings, said, so_far, today)
    if not meetings:
        said = read_walk(request, said, trip_after(said, so_far), so_far)
    trip = trip_after(said, so_far)

    mark_partial_names(request, index)
    meaning = gazetteer.meaning(city_ids) if isinstance(gazetteer, Understanding) else None
    has_home = trip.home is not None or len(city_ids) > 1
    setting = Setting(index, trip.days, trip.start, has_home=has_home, people=trip.party.size)
    limits = [budget.constraint(trip.party, origin) for budget, origin in budgets]
    described = Described(request, places, meaning, on_a_walk=trip.outing is not None)
    said = _with_wishes(said, asides, described, setting, limits, meetings)
    if dates and dates.start != trip.start and dates.origin.how == "stated":
        said = said.replace(unread=(*said.unread, request.quote(dates.tokens)))
    return said.replace(questions=tuple(request.questions), places=tuple(request.places.values())[:MAX_RULES])


def _route(request: Request, gazetteer: Gazetteer, today: dt.date, so_far: Brief | None) -> Route:
    try:
        return read_route(request, gazetteer, gazetteer.cities(), so_far)
    except Unreadable:
        # Nobody should choose a city only to be told that the dates or the length are impossible.
        mark_quantities(request)
        mark_dates(request, today)
        read_length(request, read_dates(request, today))
        raise


def _own_currencies(route: Route, so_far: Brief | None, gazetteer: Gazetteer) -> list[str]:
    """That of a budget already given, and that of home."""
    rules = (wish.rule for wish in (so_far.constraints if so_far else ()) if wish.origin.how != "inferred")
    home = route.home[0].id if route.home else so_far and so_far.home
    stated = [rule.currency for rule in rules if rule.node == "compare" and rule.currency]
    return stated + [city.currency for city in gazetteer.cities() if city.id == home]


def _city_ids(route: Route, so_far: Brief | None) -> list[str]:
    if route.touring:
        return list(dict.fromkeys([route.city.id, *(each.city for each in route.touring.tour.cities)]))
    return so_far.city_ids if so_far and so_far.city == route.city.id else [route.city.id]


def _answer_from(request: Request, so_far: Brief | None) -> int:
    """Where the words about meetings start. A message of times and places answers that question unprompted."""
    if answer := request.answers.get("meetings"):
        return len(request.text) - len(answer)
    asked = so_far is not None and any(question.id == "meetings" for question in so_far.questions)
    timed = having(request.tokens, "clock", "window") and not having(request.tokens, "see", "eat", "want", "leaving")
    return 0 if asked and timed else len(request.text)


def _with_wishes(
    said: Said,
    asides: Asides,
    described: Described,
    setting: Setting,
    limits: Sequence[Constraint],
    meetings: Sequence[Meeting],
) -> Said:
    request = asides.request
    lists = take_alternatives(request)
    needs = find_needs(request)
    ends = read_ends(described) if described.on_a_walk else []
    interests, wishes = _read_wishes(request, setting, limits)
    wishes += ends
    for items in lists:
        options = [_read_wishes(item, replace(setting, firm=True), limits)[1] for item in items]
        if options := [option for option in options if option]:
            wishes.append(any_of(options))
    wishes += read_meetings(request, meetings, setting, wishes)
    wishes += asides.found.values()
    implied = read_needs(request, needs, setting, wishes)
    for word in unmet(needs, implied, wishes):
        word.used = False
    asides.use_the_rest()
    named = [id for wish in wishes if wish.hard for id in places_named(wish.rule)]
    worded = [sparing_named(wish, named) for wish in described.wishes()]
    constraints = tuple({constraint.id: constraint for constraint in (*wishes, *implied, *worded)}.values())
    if max(len(interests), len(constraints)) > MAX_RULES:
        raise bad_value("too_many_wishes", request.language, limit=MAX_RULES)
    if "pace" not in said.fields and (origin := gentle_pace(request, needs)):
        said = said.replace(fields={**said.fields, "pace": "relaxed"}, origins={**said.origins, "pace": origin})
    unread = described.unmet + [
        words for part in (request, *(item for items in lists for item in items)) for words in read_leftovers(part)
    ]
    return said.replace(interests=tuple(interests), constraints=constraints, unread=tuple(dict.fromkeys(unread)))


def _read_wishes(
    request: Request, setting: Setting, limits: Sequence[Constraint]
) -> tuple[list[Interest], list[Constraint]]:
    """Each subject takes its words, and likings come last: a place near the hotel is not thereby a place to visit."""
    starts = {token.start for token in request.tokens if token.words}
    found = [limit for limit in limits if limit.origin.span and limit.origin.span[0] in starts]
    choose_branches(request)
    choose_namesakes(request)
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
