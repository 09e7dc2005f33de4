"""Where the reader learns which cities and places there are."""

from collections.abc import Sequence
from operator import is_
from typing import Protocol, runtime_checkable

from planner.matching.meaning import Meaning
from planner.placeids import as_in_trip
from planner.places import City, Place
from planner.recent import Recent

_TOURS_KEPT = 8


class Gazetteer(Protocol):
    def cities(self) -> Sequence[City]: ...

    def places(self, city_id: str) -> Sequence[Place]:
        """The same sequence object until the city changes: the reader keeps its index of names by it."""


@runtime_checkable
class Regional(Protocol):
    """A gazetteer that knows its cities' regions better than `data/words/regions.toml` does."""

    def cities_in(self, region: str) -> Sequence[City]: ...


@runtime_checkable
class Understanding(Protocol):
    """A gazetteer that has an embedding model."""

    def meaning(self, city_ids: Sequence[str]) -> Meaning | None:
        """It must be cheap: only a description that is then matched may load anything."""


_merged = Recent[tuple[list[Sequence[Place]], Sequence[Place]]](_TOURS_KEPT)


def places_in(gazetteer: Gazetteer, city_ids: Sequence[str]) -> Sequence[Place]:
    """Those of a trip's cities, with the ids that they have in the trip. Its own city comes first."""
    parts = [gazetteer.places(id) for id in city_ids]
    if len(parts) == 1:
        return parts[0]
    each = zip(city_ids, parts, strict=True)
    return _merged.get(
        tuple(city_ids),
        lambda: (parts, tuple(as_in_trip(place, id, city_ids[0]) for id, places in each for place in places)),
        lambda kept: all(map(is_, kept[0], parts)),
    )[1]
