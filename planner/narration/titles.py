"""Short names for a trip and for its days."""

import re
from collections.abc import Sequence

from planner.brief import Brief
from planner.itinerary import Trip
from planner.narration.phrases import Phrases
from planner.places import City
from planner.schedule import Schedule

_LONGEST = 48


def title(trip: Trip) -> str:
    """Such as "2 days in Helsinki"."""
    language, days = trip.brief.language, len(trip.itinerary.days)
    if trip.brief.outing and days == 1:
        return Phrases(language).say("title_walk", city=trip.city.name_in(language))
    if trip.cities:
        return tour_title(trip.brief, list({city.id: city for city in map(trip.city_on, range(days))}.values()))
    return Phrases(language).say("title_one" if days == 1 else "title", days=days, city=trip.city.name_in(language))


def tour_title(brief: Brief, cities: Sequence[City]) -> str:
    """Such as "7 days in Munich and Porto", or in the region that the cities were chosen from."""
    phrases = Phrases(brief.language)
    names = [city.name_in(brief.language) for city in cities]
    where = (brief.tour and brief.tour.region) or (
        phrases.say("comma").join(names) if brief.language == "zh" else phrases.listed(names)
    )
    return phrases.say("title_one" if brief.days == 1 else "title", days=brief.days, city=where)


def day_title(trip: Trip, schedule: Schedule, day: int) -> str:
    """The day's two best-known sights, in the order of their visits."""
    language, visits = trip.brief.language, schedule.days[day].stops
    phrases = Phrases(language)
    stops = [visit for visit in visits if visit.number is not None]
    shown = [visit for visit in stops if visit.kind == "sight"] or stops
    ids = list(dict.fromkeys(visit.source_id for visit in shown))
    if not ids:
        travels = any(visit.service or visit.direction for visit in visits) or trip.itinerary.aboard(day)
        return phrases.say("travel_day" if travels else "free_day")
    best = sorted(ids, key=lambda id: -trip.places[id].prominence)[:2]
    names = {id: _without_branch(trip.places[id].name_in(language)) for id in ids if id in best}
    both = phrases.listed(list(dict.fromkeys(names.values())))
    return both if len(both) <= _LONGEST else names[best[0]]


def _without_branch(name: str) -> str:
    return re.sub(r"\s*[(（][^()（）]*[)）]$", "", name) or name
