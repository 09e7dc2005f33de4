"""The sandbox's folder as one `CityData` for each city."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from geodata.chinatravel.files import json_value, reading
from geodata.chinatravel.places import read_places
from geodata.chinatravel.timetable import read_services
from geodata.cities import city_facts
from geodata.datums import gcj02_to_wgs84, metres_between
from geodata.metro import metro_basemap
from geodata.records import BadInput, CityData, MetroLine
from geodata.tables import table
from planner.places import Place

ATTRIBUTION = "ChinaTravel (Shao et al.), CC BY 4.0"
LEAST_STOPS_OF_A_RING = 10


@dataclass(frozen=True)
class Sandbox:
    cities: dict[str, CityData]
    """By Chinese name."""
    notes: tuple[str, ...]
    """What was left out, and why."""


def read_chinatravel(folder: Path) -> Sandbox:
    """Read the `sandbox` folder, or the folder that holds it. Points come back in WGS-84."""
    root = folder if (folder / "attractions").is_dir() else folder / "sandbox"
    cities = sorted(path.name for path in (root / "attractions").glob("[!._]*") if path.is_dir())
    if not cities:
        raise BadInput(f"{folder} has no attractions/<city>/ folders. Give the `sandbox` folder of ChinaTravel.")
    metro = _read_metro(root / "transportation" / "subways.json", cities)
    places = {city: read_places(root, city, metro[city]) for city in cities}
    stations = {place.name: place for city in cities for place in places[city] if place.kind == "station"}
    services, unknown = read_services(root, stations)

    found = {}
    for city in cities:
        if not places[city]:
            raise BadInput(f"{root / 'attractions' / city} and its sister folders list no places.")
        chinese = table("chinatravel")["cities"].get(city)
        names = {"en": city.title()} | ({"zh": chinese} if chinese else {})
        found[chinese or city.title()] = CityData(
            facts=city_facts(places[city], names),
            places=tuple(places[city]),
            attribution=ATTRIBUTION,
            basemap=metro_basemap(metro[city]) if metro[city] else None,
            metro=metro[city],
            services=tuple(service for service in services if service.origin.id.startswith(f"{city}/")),
        )
    if not unknown:
        return Sandbox(found, ())
    examples = ", ".join(repr(name) for name, _ in unknown.most_common(5))
    return Sandbox(
        found, (f"Trains or flights left out, as poi/ lacks their station ({examples}): {unknown.total()}.",)
    )


def _read_metro(path: Path, cities: list[str]) -> dict[str, tuple[MetroLine, ...]]:
    with reading(path):
        lines = json_value(path)
        return {
            city: tuple(_line(line) for line in lines.get(city, ()) if len(line["stations"]) > 1) for city in cities
        }


def _line(line: Mapping[str, Any]) -> MetroLine:
    stops = []
    for stop in line["stations"]:
        raw_lon, raw_lat = map(float, stop["position"].split(","))
        lat, lon = gcj02_to_wgs84(raw_lat, raw_lon)
        stops.append(Place(id=stop["name"], name=stop["name"], kind="station", lat=round(lat, 6), lon=round(lon, 6)))
    *gaps, closing = (metres_between(a.lat, a.lon, b.lat, b.lon) for a, b in pairwise([*stops, stops[0]]))
    # The file lists a ring's stations once each, so a ring shows only by ending one stop from its start.
    if len(stops) >= LEAST_STOPS_OF_A_RING and 0 < closing <= max(gaps):
        stops.append(stops[0])
    return MetroLine(str(line["name"]), tuple(stops))
