"""What a plan calls for: things to book, from its days, and things to pack and do, from `data/suggestions.toml`."""

from collections.abc import Iterator, Mapping
from typing import Any

from babel.dates import format_skeleton

from backend.checklists.payloads import SuggestedItem
from planner.base import Language
from planner.checking.entering import closure_text, entry_text
from planner.itinerary import Trip
from planner.journeys import has_timetable
from planner.messages import length, locale_of
from planner.places import Place
from planner.schedule import Schedule, Visit
from planner.showing import Wording, dotted
from planner.tables import table

_NORTHERN_WINTER, _NORTHERN_SUMMER = (12, 1, 2), (6, 7, 8)


def word(key: str, language: Language, **values: object) -> str:
    return str(_table()["words"][key][language].format(**values))


def suggestions(plan: Trip, schedule: Schedule, language: Language) -> list[SuggestedItem]:
    found = (*_stays(plan, language), *_visits(plan, schedule, language), *_entries(plan, schedule, language))
    first: dict[str, SuggestedItem] = {}
    for each in found:
        first.setdefault(each.key, each)
    return list(first.values())


def booked_keys(plan: Trip) -> set[str]:
    """Those of the suggestions that a booking has seen to."""
    keys = set()
    for booking in plan.itinerary.bookings:
        keys.add(f"book:{booking.direction if booking.journey else booking.place}")
        if booking.kind == "hotel":
            keys.add("book:stay")
    return keys


def _table() -> dict[str, Any]:
    return table("suggestions", "backend.checklists")


def _day(plan: Trip, index: int, language: Language) -> str:
    if date := plan.brief.date(index):
        return format_skeleton("MMMEd", date, locale=locale_of(language))
    return Wording(language)("day", n=index + 1)


def _stays(plan: Trip, language: Language) -> Iterator[SuggestedItem]:
    hotels = [day.hotel for day in plan.itinerary.days[:-1]]
    for hotel in dict.fromkeys(hotels) if any(hotels) else hotels[:1]:
        nights, first = hotels.count(hotel), _day(plan, hotels.index(hotel), language)
        why = word("night" if nights == 1 else "nights", language, n=nights, day=first)
        if hotel:
            text = word("stay", language, name=plan.places[hotel].name_in(language))
            yield SuggestedItem(key=f"book:{hotel}", group="book", text=text, why=why)
        elif not any(hotels):
            yield SuggestedItem(key="book:stay", group="book", text=word("anywhere", language), why=why)


def _visits(plan: Trip, schedule: Schedule, language: Language) -> Iterator[SuggestedItem]:
    say = Wording(language)
    for index, day in enumerate(schedule.days):
        for visit in day.stops:
            when = _day(plan, index, language)
            why = dotted(when, say.money(visit.cost) if visit.cost and visit.cost.amount else "")
            if service := visit.service:
                if visit.booking or not (service.held or has_timetable(service)):
                    continue
                key = {"out": "book:arrive", "back": "book:depart"}.get(visit.id, f"book:{service.id}")
                text = say("held") if service.held else word(service.mode, language, code=service.code)
                yield SuggestedItem(key=key, group="book", text=text, why=dotted(say.name(visit), why))
            elif visit.number and (wording := _to_book(plan, visit, place := plan.places[visit.source_id])):
                text = word(wording, language, name=place.name_in(language))
                if closure := place.closure_on(day.date):
                    why = dotted(why, closure_text(closure, visit.name, language))
                elif place.entry:
                    why = dotted(why, entry_text(place, visit.name, day.date, language))
                yield SuggestedItem(key=f"book:{place.id}", group="book", text=text, why=why)


def _to_book(plan: Trip, visit: Visit, place: Place) -> str | None:
    rules = _table()["book"]
    asked = place.entry is not None or place.tags.get("reservation") in rules["reservation_tags"]
    if visit.kind == "meal":
        crowd = visit.meal == "dinner" and plan.brief.party.size >= rules["party_for_a_table"]
        return "table" if asked or crowd else None
    charges = place.fee or (visit.cost is not None and visit.cost.amount > 0)
    return "tickets" if visit.kind == "sight" and (asked or charges) else None


def _entries(plan: Trip, schedule: Schedule, language: Language) -> Iterator[SuggestedItem]:
    visits = [visit for day in schedule.days for visit in day.stops]
    stops = [plan.places[visit.source_id] for visit in visits if visit.number]
    modes = {visit.kind for visit in visits} | {visit.leg.route.mode for visit in visits if visit.leg}
    walk = max(day.walk_metres for day in schedule.days)
    for key, entry in _table()["entries"].items():
        place = next((stop for stop in stops if set(stop.categories) & set(entry.get("categories", ()))), None)
        holds = (
            (place or "categories" not in entry)
            and walk >= entry.get("walk_km", 0) * 1000
            and len(schedule.days) > entry.get("nights", 0)
            and (plan.brief.party.children or "children" not in entry)
            and ("mode" not in entry or modes & set(entry["mode"]))
            and _in_climate(plan, entry)
        )
        if holds:
            values = {
                "name": place and place.name_in(language),
                "city": plan.city.name_in(language),
                "currency": plan.city.currency,
                "days": len(schedule.days),
                "distance": length(walk, language),
            }
            text, why = (entry[part][language].format(**values) if part in entry else "" for part in ("text", "why"))
            yield SuggestedItem(key=f"{entry['group']}:{key}", group=entry["group"], text=text, why=why)


def _in_climate(plan: Trip, entry: Mapping[str, Any]) -> bool:
    degrees, start = abs(plan.city.lat), plan.brief.start
    winter, summer = (_NORTHERN_WINTER, _NORTHERN_SUMMER)[:: 1 if plan.city.lat > 0 else -1]
    for season, months in (("winter", winter), ("summer", summer)):
        if season in entry and not (start and start.month in months and degrees > entry[season]):
            return False
    return bool(degrees <= entry.get("tropics", 90))
