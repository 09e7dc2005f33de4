"""Where the reader learns which cities and places there are."""

from collections.abc import Sequence
from typing import Protocol

from planner.places import City, Place


class Gazetteer(Protocol):
    def cities(self) -> Sequence[City]: ...

    def places(self, city_id: str) -> Sequence[Place]:
        """The same sequence object until the city changes: the reader keeps its index of names by it."""
