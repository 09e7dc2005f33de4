"""What is costly to build from a city, kept in the process under the city's version.

Every call reads that version, so a change made by another process shows at once.
"""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, cast

from django.db import connection
from django.db.models import QuerySet

from backend.places import models
from backend.places.finder import Finder
from backend.places.rows import city_value, place_value
from geodata.prices import with_estimated_price
from geodata.records import MetroLine
from planner import placeids
from planner.places import SURVIVOR, Place
from planner.travel import Travel, Vehicle

if TYPE_CHECKING:
    from backend.transit.selectors import Quotes


class UnknownCity(LookupError):
    """No city with this id is loaded."""


@dataclass(frozen=True)
class Basemap:
    gzipped: bytes
    """GeoJSON."""
    digest: str


class Snapshot:
    """One version of a city. Each part is built when first asked for."""

    def __init__(self, row: models.City) -> None:
        self.row = row
        self.city = city_value(row)

    @cached_property
    def places(self) -> tuple[Place, ...]:
        rows = visible_places(self.row.id).defer("as_imported", "search_text").order_by("-prominence", "source_id")
        return tuple(with_estimated_price(place_value(row), self.city) for row in rows)

    @cached_property
    def by_id(self) -> dict[str, Place]:
        """Under a merged place's id are the facts of the one that it was merged into."""
        found = {place.id: place for place in self.places}
        merged = self.row.places.exclude(merged_into=None).values_list("source_id", "merged_into__source_id")
        for double, id in merged:
            if survivor := found.get(id):
                found[double] = survivor.replace(id=double, tags=survivor.tags | {SURVIVOR: id})
        return found

    @cached_property
    def finder(self) -> Finder:
        texts = dict(visible_places(self.row.id).values_list("source_id", "search_text"))
        return Finder(self.places, [texts.get(place.id, "") for place in self.places])

    @cached_property
    def qualified(self) -> tuple[Place, ...]:
        return tuple(placeids.as_in_trip(place, self.city.id, "") for place in self.places)

    @cached_property
    def travel(self) -> Travel:
        # Imported late: SciPy takes a while to load, and most commands route nothing.
        from backend.transit.selectors import own_travel

        streets = self.row.layers.filter(kind=models.Layer.Kind.STREETS).first()
        lines = [_metro_line(line) for line in self.row.metro_lines.all()]
        return own_travel(self.city, bytes(streets.content) if streets else None, lines)

    @cached_property
    def quotes(self) -> "Quotes":
        from backend.transit.selectors import Quotes

        return Quotes(self.city)

    @cached_property
    def basemap(self) -> Basemap | None:
        layer = self.row.layers.filter(kind=models.Layer.Kind.BASEMAP).first()
        return Basemap(bytes(layer.content), layer.digest) if layer else None


_snapshots: dict[str, Snapshot] = {}
_steady: ContextVar[dict[str, uuid.UUID] | None] = ContextVar("steady", default=None)


@contextmanager
def steady() -> Iterator[None]:
    """Within it, the cities' versions are read only once."""
    before = _steady.set({} if (seen := _steady.get()) is None else seen)
    try:
        yield
    finally:
        _steady.reset(before)


def versions() -> Mapping[str, uuid.UUID]:
    """Of every city, by its id."""
    if (seen := _steady.get()) is None:
        seen = {}
    if not seen:
        with connection.cursor() as cursor:  # Nearly every request asks, and the ORM would take five times as long.
            cursor.execute("SELECT id, version FROM places_city ORDER BY id")
            seen.update(cursor.fetchall())
    return seen


def snapshot_of(city_id: str) -> Snapshot:
    snapshot = _snapshots.get(city_id)
    if snapshot and snapshot.row.version == versions().get(city_id):
        return snapshot
    row = models.City.objects.filter(id=city_id).first() if city_id.isprintable() else None
    if row is None:
        raise UnknownCity(f"No city has the id {city_id[:80]!r}.")
    if seen := _steady.get():
        seen[city_id] = row.version
    if snapshot is None or snapshot.row.version != row.version:
        snapshot = _snapshots[city_id] = Snapshot(row)
    return snapshot


def visible_places(city_id: str) -> QuerySet[models.Place]:
    return models.Place.objects.filter(city_id=city_id, hidden=False, retired=False)


def _metro_line(row: models.MetroLine) -> MetroLine:
    stops = zip(row.stations, row.path.coords, strict=True)
    stations = tuple(Place(id=name, name=name, kind="station", lat=lat, lon=lon) for name, (lon, lat) in stops)
    return MetroLine(row.name, stations, cast(Vehicle, row.vehicle), row.colour)
