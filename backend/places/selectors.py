"""Reading cities and places, as the planner's values. What is costly to build comes from `snapshots`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import get_args

from django.db.models import Count
from pydantic import Field

from backend.embeddings.selectors import StoredMeaning
from backend.knowledge.selectors import with_linked
from backend.places import models
from backend.places.calling import as_called
from backend.places.rows import city_value, place_value, service_value
from backend.places.snapshots import Basemap, snapshot_of, versions
from backend.places.snapshots import UnknownCity as UnknownCity
from backend.places.snapshots import steady as steady
from geodata.records import Bbox
from planner import placeids
from planner.brief import Brief
from planner.itinerary import Trip
from planner.places import SURVIVOR, City, Place, PlaceKind, Service
from planner.tours.grounds import travel_over
from planner.travel import Travel


class CitySummary(City):
    bbox: Bbox = Field(description="West, south, east, north.")
    attribution: str
    counts: dict[PlaceKind, int] = Field(description="Visible places of each kind.")


def list_cities() -> list[City]:
    return list(_cities(tuple(versions().items())))


@lru_cache(maxsize=1)
def _cities(state: tuple[object, ...]) -> tuple[City, ...]:
    """Every edit needs them, and they change only with their versions."""
    return tuple(city_value(row) for row in models.City.objects.all())


def city_version(city_id: str) -> str:
    """Changes whenever an import or a curator changes the city. Empty for a city that is not loaded."""
    return str(versions().get(city_id, ""))


def city_summaries() -> list[CitySummary]:
    counts = Counter[tuple[str, str]]()
    visible = models.Place.objects.filter(hidden=False, retired=False)
    for city_id, kind, count in visible.values_list("city_id", "kind").annotate(count=Count("id")):
        counts[city_id, kind] = count
    return [
        CitySummary(
            **dict(city_value(row)),
            bbox=tuple(row.bbox),
            attribution=_credits(row),
            counts={kind: counts[row.id, kind] for kind in get_args(PlaceKind)},
        )
        for row in models.City.objects.exclude(places=None, fetched__isnull=False)  # Those are only homes.
    ]


def _credits(row: models.City) -> str:
    return "; ".join(sorted(row.credits.values()))


def get_city(city_id: str) -> City:
    """Raises UnknownCity, as does every selector that takes a city's id unless it says otherwise."""
    return snapshot_of(city_id).city


def attribution(city_id: str) -> str:
    """The credit to show wherever the city's data is shown, as plain text."""
    return _credits(snapshot_of(city_id).row)


def credits_for(plan: Trip) -> str:
    """`attribution` for every city of a trip."""
    credits = (snapshot_of(city.id).row.credits.values() for city in plan.cities or (plan.city,))
    return "; ".join(sorted({credit for each in credits for credit in each}))


def city_places(city_id: str) -> Sequence[Place]:
    """The visible places, the most prominent first. It is the same object until the city changes."""
    return snapshot_of(city_id).places


def current_places(city_id: str, ids: Iterable[str]) -> dict[str, Place | None]:
    """Today's facts for each id: None where the place is hidden or gone. An id may name another city of a tour."""
    cities = {city_id: snapshot_of(city_id).by_id}
    found = {}
    for place_id in ids:
        city, bare = placeids.split(place_id, city_id)
        if city not in cities:
            cities[city] = {}
            with suppress(UnknownCity):
                cities[city] = snapshot_of(city).by_id
        place = cities[city].get(bare)
        found[place_id] = place and placeids.as_in_trip(place, city, city_id)
    return found


def places_as_known(city_id: str, main: str, known: Iterable[str]) -> Sequence[Place]:
    """`city_places` for a trip that has the `known` ids. Where one was merged away, the survivor goes by that id."""
    snapshot = snapshot_of(city_id)
    ids = {bare for city, bare in (placeids.split(id, main) for id in known) if city == city_id}
    doubles = [place for id in sorted(ids) if (place := snapshot.by_id.get(id)) and SURVIVOR in place.tags]
    if not doubles:
        return snapshot.places
    replaced = {place.tags[SURVIVOR] for place in doubles} - ids
    offered = [*(place for place in snapshot.places if place.id not in replaced), *doubles]
    return tuple(sorted(offered, key=lambda place: -place.prominence))


def tour_places(city_id: str, main: str, known: Iterable[str] = ()) -> Sequence[Place]:
    """`places_as_known`, under the ids that they have in a trip whose `Brief.city` is `main`."""
    offered, snapshot = places_as_known(city_id, main, known), snapshot_of(city_id)
    if city_id == main:
        return offered
    if offered is snapshot.places:
        return snapshot.qualified
    return tuple(placeids.as_in_trip(place, city_id, main) for place in offered)


def places_for(brief: Brief, known: Iterable[str] = ()) -> Sequence[Place]:
    """Those of every city that a trip may visit."""
    ids = brief.places_named.union(known)
    if not brief.tour:
        return tour_places(brief.city, brief.city, ids)
    return [place for city in brief.city_ids for place in tour_places(city, brief.city, ids)]


@steady()
def search_places(
    city_id: str, *, text: str = "", kind: PlaceKind | None = None, bbox: Bbox | None = None, limit: int = 20
) -> list[Place]:
    """Visible places by any of their names or by category, the best match first."""
    named = snapshot_of(city_id).finder.find(text, kind=kind, bbox=bbox, limit=limit)
    return with_linked(named, city=city_id, text=text, kind=kind, bbox=bbox)[:limit]


def travel_in(city_id: str) -> Travel:
    snapshot = snapshot_of(city_id)
    return snapshot.quotes.laid_over(snapshot.travel)


def travel_for(plan: Trip) -> Travel:
    """The ways about every city of a trip."""
    return travel_over(plan, {city.id: travel_in(city.id) for city in plan.cities or (plan.city,)})


def services_between(home_id: str, city_id: str) -> list[Service]:
    """Trains and flights both ways, earliest first, with `tags["direction"]` "out" or "back". Any ids will do."""
    found = []
    for direction, start, end in (("out", home_id, city_id), ("back", city_id, home_id)):
        rows = list(
            models.Service.objects.filter(origin__city_id=start, destination__city_id=end).order_by(
                "departs", "source_id"
            )
        )
        ends = {row.origin_id for row in rows} | {row.destination_id for row in rows}
        stations = {
            row.pk: place_value(row) for row in models.Place.objects.filter(pk__in=ends, hidden=False, retired=False)
        }
        found += [
            service_value(row, stations[row.origin_id], stations[row.destination_id], direction)
            for row in rows
            if row.origin_id in stations and row.destination_id in stations
        ]
    return found


def basemap(city_id: str) -> Basemap | None:
    """None for a city that came with no geometry."""
    return snapshot_of(city_id).basemap


class Gazetteer:
    """The loaded cities and their places, for `planner.reading`."""

    def cities(self) -> Sequence[City]:
        return as_called(list_cities())

    def places(self, city_id: str) -> Sequence[Place]:
        return city_places(city_id)

    def meaning(self, city_ids: Sequence[str]) -> StoredMeaning:
        return StoredMeaning(city_ids)
