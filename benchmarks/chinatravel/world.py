"""The sandbox as the planner's values, on the coordinates that the benchmark measures by."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from benchmarks.chinatravel.travel import SandboxTravel
from geodata.chinatravel import read_chinatravel
from geodata.records import BadInput
from planner.places import City, Place, Service

TYPE_TAG, FROM_TAG, TO_TAG = "chinatravel:type", "chinatravel:from", "chinatravel:to"
_SHORTEST_VISIT = 30


@dataclass(frozen=True)
class Town:
    city: City
    places: tuple[Place, ...]
    travel: SandboxTravel
    named: dict[str, list[Place]]


class World:
    def __init__(self, folder: Path) -> None:
        sandbox = read_chinatravel(folder)
        root = folder if (folder / "transportation").is_dir() else folder / "sandbox"
        subways = json.loads((root / "transportation" / "subways.json").read_bytes())
        self._towns: dict[str, Town] = {}
        self._leaving = {name: data.services for name, data in sandbox.cities.items()}
        for name, data in sandbox.cities.items():
            facts, city_id = data.facts, data.facts.names["en"].lower()
            city = City(
                id=city_id,
                name=name,
                names=facts.names,
                timezone=facts.timezone,
                country=facts.country,
                currency=facts.currency,
                lat=facts.lat,
                lon=facts.lon,
            )
            places = tuple(_as_measured(place) for place in data.places if "chinatravel:point" in place.tags)
            named = defaultdict(list)
            for place in places:
                named[place.name].append(place)
            stops = [
                (stop["name"], stop["position"].split(",")) for line in subways[city_id] for stop in line["stations"]
            ]
            travel = SandboxTravel([(stop, float(lat), float(lon)) for stop, (lon, lat) in stops])
            self._towns[name] = Town(city, places, travel, dict(named))

    @property
    def towns(self) -> list[Town]:
        return list(self._towns.values())

    def town(self, name: str) -> Town:
        if name not in self._towns:
            raise BadInput(f"The sandbox has no city named {name}.")
        return self._towns[name]

    def services(self, home: str, away: str) -> list[Service]:
        """Both ways. The benchmark knows a service by its number and stations, and means the first of the day."""
        found: dict[tuple[str, ...], Service] = {}
        for direction, start, end in (("out", home, away), ("back", away, home)):
            prefix = f"{self.town(end).city.id}/"
            for service in sorted(self._leaving[start], key=lambda service: service.departs):
                if service.destination.id.startswith(prefix):
                    found.setdefault(
                        (service.code, service.origin.id, service.destination.id), self._tagged(service, direction)
                    )
        return [service for service in found.values() if service.fare]

    def _tagged(self, service: Service, direction: str) -> Service:
        """The benchmark tells a station's city from the station's name alone."""
        stations = {FROM_TAG: service.origin, TO_TAG: service.destination}
        cities = {
            tag: next((name for name in self._towns if name in place.name), "") for tag, place in stations.items()
        }
        return service.replace(
            origin=_as_measured(service.origin),
            destination=_as_measured(service.destination),
            tags=service.tags | cities | {"direction": direction},
        )


def _as_measured(place: Place) -> Place:
    lat, lon = map(float, place.tags["chinatravel:point"].split(","))
    least = max(place.least_minutes or 0, _SHORTEST_VISIT) if place.kind == "sight" else None
    return place.replace(lat=lat, lon=lon, least_minutes=least)
