"""The four cities that quality is measured on."""

from collections.abc import Callable
from pathlib import Path

from backend.places.selectors import list_cities
from backend.places.services import import_chinatravel, import_osm
from backend.runtime import solver
from geodata.records import BadInput
from planner.places import City

_FROM_OSM, _FROM_SANDBOX = ("Munich", "Porto"), ("Beijing", "Shanghai")


def prepared_cities(osm: Path, sandbox: Path, progress: Callable[[str], None]) -> list[City]:
    """Imported unless they are there already, and with the search compiled."""
    for name in _FROM_OSM:
        if not _loaded(name):
            if not (extract := osm / f"{name.lower()}.osm.pbf").is_file():
                raise BadInput(f"{osm} has no {extract.name}.")
            progress(f"Importing {name}…")
            import_osm(path=extract, city_name=name)
    if not all(map(_loaded, _FROM_SANDBOX)):
        progress("Importing the sandbox…")
        list(import_chinatravel(folder=sandbox))
    solver.prepare()
    return [city for name in (*_FROM_OSM, *_FROM_SANDBOX) if (city := _loaded(name))]


def _loaded(name: str) -> City | None:
    return next((city for city in list_cities() if name.lower() in (city.id, city.name_in("en").lower())), None)
