"""Which city a request is for."""

from collections.abc import Sequence

from planner.base import Language
from planner.places import City
from planner.reading.errors import Unreadable, message


def not_loaded(name: str, cities: Sequence[City], language: Language) -> Unreadable:
    loaded = message("loaded", language, cities=", ".join(city.name for city in cities))
    return Unreadable(
        "unknown_city", message("unknown_city", language, name=name, argument=name, hint="", loaded=loaded)
    )
