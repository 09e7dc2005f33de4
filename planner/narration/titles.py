"""Short names for a trip and for its days."""

import re

from planner.itinerary import Trip
from planner.narration.phrases import Phrases
from planner.schedule import Schedule
from planner.scheduling import arrival_day

_LONGEST = 48


def title(trip: Trip) -> str:
    """Such as "2 days in Helsinki"."""
    language, days = trip.brief.language, len(trip.itinerary.days)
    return Phrases(language).say("title_one" if days == 1 else "title", days=days, city=trip.city.name_in(language))


def day_title(trip: Trip, schedule: Schedule, day: int) -> str:
    """The day's two best-known sights, in the order of their visits."""
    language, visits = trip.brief.language, schedule.days[day].stops
    phrases = Phrases(language)
    stops = [visit for visit in visits if visit.number is not None]
    shown = [visit for visit in stops if visit.kind == "sight"] or stops
    ids = list(dict.fromkeys(visit.source_id for visit in shown))
    if not ids:
        travels = any(visit.service for visit in visits) or day < arrival_day(trip.itinerary.out)
        return phrases.say("travel_day" if travels else "free_day")
    best = sorted(ids, key=lambda id: -trip.places[id].prominence)[:2]
    names = {id: _without_branch(trip.places[id].name_in(language)) for id in ids if id in best}
    both = phrases.listed(list(dict.fromkeys(names.values())))
    return both if len(both) <= _LONGEST else names[best[0]]


def _without_branch(name: str) -> str:
    return re.sub(r"\s*[(（][^()（）]*[)）]$", "", name) or name
