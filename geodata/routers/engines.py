"""OSRM and Valhalla, through their HTTP APIs."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import polyline

from geodata.plane import LonLat
from geodata.routers.protocol import Quote
from geodata.web import Remote, Unavailable, Web
from planner.places import City
from planner.travel import Mode

SECONDS = 4
_OSRM_PROFILES = {"walk": "foot", "bike": "bike", "taxi": "driving"}
_VALHALLA_COSTINGS = {"walk": "pedestrian", "bike": "bicycle", "taxi": "taxi"}


@dataclass(frozen=True)
class Osrm:
    """A server has one profile, whichever a request names, so each mode has its own address."""

    web: Web
    addresses: Mapping[str, str]
    name: str = "OSRM"

    def serves(self, city: City, mode: Mode, step_free: bool) -> bool:
        return mode in self.addresses and not step_free

    def route(self, city: City, start: LonLat, end: LonLat, mode: Mode, step_free: bool) -> Quote | None:
        points = ";".join(f"{lon:.6f},{lat:.6f}" for lon, lat in (start, end))
        remote = Remote(self.name, self.addresses[mode], seconds=SECONDS, attempts=2)
        path, options = f"route/v1/{_OSRM_PROFILES[mode]}/{points}", {"overview": "full", "geometries": "polyline6"}
        return _unless_no_way(lambda: self.web.get(remote, path, options, read=self._read))

    def _read(self, body: bytes) -> Quote | None:
        answer = json.loads(body)
        if answer["code"] in ("NoRoute", "NoSegment"):
            return None
        if answer["code"] != "Ok":
            raise Unavailable("rejected", str(answer["code"]))
        route = next(iter(answer["routes"]), None)
        return route and Quote(seconds=route["duration"], metres=route["distance"], shape=_shape(route["geometry"]))


@dataclass(frozen=True)
class Valhalla:
    web: Web
    address: str
    name: str = "Valhalla"

    def serves(self, city: City, mode: Mode, step_free: bool) -> bool:
        return mode in _VALHALLA_COSTINGS

    def route(self, city: City, start: LonLat, end: LonLat, mode: Mode, step_free: bool) -> Quote | None:
        request: dict[str, Any] = {
            "locations": [{"lon": lon, "lat": lat} for lon, lat in (start, end)],
            "costing": _VALHALLA_COSTINGS[mode],
            "units": "kilometers",
            "directions_type": "none",
        }
        if step_free:
            request["costing_options"] = {"pedestrian": {"type": "wheelchair"}}
        remote = Remote(self.name, self.address, seconds=SECONDS, attempts=2)
        return _unless_no_way(lambda: self.web.post(remote, "route", document=request, read=self._read))

    def _read(self, body: bytes) -> Quote:
        trip = json.loads(body)["trip"]
        shape = tuple(point for leg in trip["legs"] for point in _shape(leg["shape"]))
        return Quote(seconds=trip["summary"]["time"], metres=float(trip["summary"]["length"]) * 1000, shape=shape)


def _unless_no_way(ask: Callable[[], Quote | None]) -> Quote | None:
    """Both answer 400 where they find no street or no path."""
    try:
        return ask()
    except Unavailable as error:
        if error.status != 400:
            raise
        return None


def _shape(encoded: str) -> tuple[LonLat, ...]:
    return tuple(polyline.decode(encoded, 6, geojson=True))
