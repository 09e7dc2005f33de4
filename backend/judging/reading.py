"""A plan and the request that it answers, read against the loaded cities."""

import datetime as dt
from dataclasses import dataclass

from backend.api.language import reading_language
from backend.judging.payloads import CheckRequest
from backend.places import selectors as places
from backend.places.naming import city_names, find_city
from geodata.records import BadInput
from planner import judging, reading
from planner.base import Language
from planner.brief import Brief, Origin
from planner.judging import StatedPlan, Unjudgeable
from planner.messages import listed
from planner.places import City, Place
from planner.reading.atoms import is_han
from planner.reading.names import index_of
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import lexicon
from planner.spotting import city_of, effort

_CITIES_OFFERED = 12
_OPENING = 200
# A wordy plan of the greatest length takes about two thirds of this.
_MOST_EFFORT = 2500


@dataclass(frozen=True)
class Submission:
    plan: StatedPlan
    city: City
    brief: Brief

    @property
    def named(self) -> dict[str, Place]:
        """The places that the wishes name."""
        return {
            id: place for id, place in places.current_places(self.city.id, self.brief.places_named).items() if place
        }


def read_submission(*, given: CheckRequest) -> Submission:
    """By rules alone, so that the same plan always gets the same score. Raises `Unjudgeable` or `Unreadable`."""
    names = [stop.place for day in given.plan.days for stop in day.stops] if given.plan else []
    text = "\n".join(names) if given.text is None else given.text.replace("\r\n", "\n").replace("\r", "\n")
    language = reading_language(_language_of(text + given.request))
    if given.text is not None and len(text) > judging.MAX_TEXT:
        raise Unjudgeable("too_long", language, limit=judging.MAX_TEXT)
    if given.text is not None and not text.strip():
        raise Unjudgeable("empty", language)
    if sum(map(effort, text.split("\n"))) > _MOST_EFFORT:
        raise Unjudgeable("too_many_names", language)
    named = given.city or (given.plan.city if given.plan else None)
    city = city_called(named, language) if named else _city_in(f"{given.request}\n{text}".strip(), language)
    index, today = index_of(places.city_places(city.id), city), dt.date.today()
    plan = judging.stated_in_form(given.plan, index) if given.plan else judging.stated_in_text(text, index, today)
    brief = _wishes(given, city, language)
    start = given.start or brief.start or plan.start
    if start and not 1970 < start.year < 2199:
        start = None
    origins = brief.origins | {"city": Origin(how="stated")} | ({"start": Origin(how="stated")} if start else {})
    return Submission(plan.within_limits(language), city, brief.replace(start=start, origins=origins))


def city_called(name: str, language: Language) -> City:
    """A loaded city by its id or any of its names."""
    try:
        row = find_city(city_names(name))
    except BadInput:
        row = None
    if row is None:
        raise Unjudgeable("unknown_city", language, name=name[:60], cities=_loaded(language))
    return places.get_city(row.id)


def _language_of(text: str) -> Language:
    return "zh" if 4 * sum(map(is_han, text)) > sum(map(str.isalpha, text)) else "en"


def _loaded(language: Language) -> str:
    return listed((city.name_in(language) for city in places.list_cities()[:_CITIES_OFFERED]), language, either=True)


def _city_in(text: str, language: Language) -> City:
    """Every city has an Old Town, so a plan whose title names a city that we lack is not for one that we have."""
    title = text[:_OPENING].partition("\n")[0]
    titled = [title[token.start : token.end] for token in tokenise(title, (lexicon(),)) if token.has("city")]
    titled = [name for name in titled if not name.islower()]
    loaded = [row for name in titled if (row := find_city(city_names(name)))]
    city = city_of(text.split("\n"), places.Gazetteer())
    if titled and not loaded and not (city and city.name_in(language) in text):
        raise Unjudgeable("unknown_city", language, name=titled[0], cities=_loaded(language))
    if not (found := city or next(iter(loaded), None)):
        raise Unjudgeable("no_city", language, cities=_loaded(language))
    return places.get_city(found.id)


def _wishes(given: CheckRequest, city: City, language: Language) -> Brief:
    if not given.request.strip():
        return Brief(city=city.id, language=language)
    gazetteer, today = places.Gazetteer(), dt.date.today()
    brief = reading.read(given.request, gazetteer=gazetteer, today=today, start=given.start, answers={"city": city.id})
    if brief.tour or brief.city != city.id:
        raise Unjudgeable("several_cities", language)
    origins = {field: origin for field, origin in brief.origins.items() if origin.how != "default"}
    return brief.replace(language=language, origins=origins, questions=())
