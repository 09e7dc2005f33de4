"""Entries as the API shows them: with today's places, and with nothing about their authors."""

from collections.abc import Iterable

from django.db.models import F, Func

from backend.accounts.travellers import Traveller
from backend.api.language import reading_language
from backend.library import selectors
from backend.library.models import Entry
from backend.library.payloads import (
    PAGE_SIZE,
    LibraryEntry,
    LibraryPage,
    LibraryQuery,
    LibraryStop,
    LibraryTheme,
    Publication,
)
from backend.places import selectors as places
from backend.trips.models import Trip
from planner.categories import label
from planner.messages import capitalised
from planner.places import Place
from planner.precedents import Call


def _label(category: str) -> str:
    return capitalised(label(category, reading_language("en")))


def _themes(ids: Iterable[str]) -> tuple[LibraryTheme, ...]:
    return tuple(LibraryTheme(id=id, label=_label(id)) for id in ids)


def _stop(call: Call, place: Place) -> LibraryStop:
    return LibraryStop(
        **place.model_dump(include={"id", "name", "names", "lat", "lon", "prominence"}),
        food=place.kind == "food",
        category=_label(place.categories[0]) if place.categories else "",
        start=call.start,
        minutes=call.minutes,
        meal=call.meal,
    )


def shown_entry(entry: Entry, reader: Traveller) -> LibraryEntry:
    stored = entry.days
    listed = selectors.listed_places(entry.city_id, [stored])
    days = [tuple(_stop(call, listed[call.place]) for call in day if call.place in listed) for day in stored]
    return LibraryEntry(
        id=entry.id,
        kind=entry.kind,
        title=entry.title,
        summary=entry.summary,
        credit=entry.credit,
        city=places.get_city(entry.city_id),
        themes=_themes(entry.themes),
        days=tuple(filter(None, days)),
        unlisted=sum(map(len, stored)) - sum(map(len, days)),
        attribution=places.attribution(entry.city_id),
        mine=entry.kind != Entry.Kind.CURATED and (entry.owner_id, entry.visitor) == (reader.user_id, reader.visitor),
    )


@places.steady()
def page_of(asked: LibraryQuery, reader: Traveller) -> LibraryPage:
    found = selectors.search(city=asked.city, days=asked.days, theme=asked.theme, words=asked.q)
    total, end = found.count(), asked.page * PAGE_SIZE
    cities = set(selectors.shown().order_by().values_list("city_id", flat=True).distinct())
    themes = selectors.search(city=asked.city).order_by().annotate(theme=Func(F("themes"), function="unnest"))
    return LibraryPage(
        entries=tuple(shown_entry(entry, reader) for entry in found.defer("search_text")[end - PAGE_SIZE : end]),
        total=total,
        next_page=asked.page + 1 if end < total else None,
        cities=tuple(city for city in places.list_cities() if city.id in cities),
        themes=_themes(sorted(themes.values_list("theme", flat=True).distinct())),
    )


def publication_of(trip: Trip, reader: Traveller) -> Publication:
    entries = selectors.trip_entries(trip_id=trip.id)
    return Publication(
        entries=tuple(shown_entry(entry, reader) for entry in entries),
        behind=any(entry.revision != trip.revision for entry in entries),
        hidden=any(entry.hidden for entry in entries),
    )
