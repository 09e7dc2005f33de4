"""Where a city is, and its time zone, country and currency, from the points of its places."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import tzfpy
from babel.numbers import get_territory_currencies

from geodata.atlas import zone_countries
from geodata.plane import Plane, Points
from geodata.records import BadInput, Bbox, CityFacts
from planner.places import Place

MARGIN_METRES = 250
# A place this many times further out than nine in ten of the others does not stretch the map, unless it is near.
OUTLIER = 3
NEAR_METRES = 5000
FALLBACK_CURRENCY = "USD"


def city_facts(places: Sequence[Place], names: dict[str, str] | None = None) -> CityFacts:
    """The facts of the city that holds these places."""
    if not places:
        raise BadInput("There are no places to make a city from.")
    points = np.array([(place.lon, place.lat) for place in places])
    lon, lat = (round(float(value), 6) for value in np.median(points, axis=0))
    # A vote, because the middle of a harbour town can be at sea or across a border.
    sample = points[:: max(1, len(points) // 50)]
    zones = Counter(tzfpy.get_tz(float(x), float(y)) for x, y in sample)
    zone = max(zones, key=lambda name: (name in zone_countries(), zones[name])) or "UTC"
    country = zone_countries().get(zone)
    return CityFacts(
        lat=lat,
        lon=lon,
        bbox=_frame(points, Plane(lon, lat)),
        timezone=zone,
        country=country,
        currency=_currency(country),
        names=names or {},
    )


def _frame(points: Points, plane: Plane) -> Bbox:
    flat = plane.metres(points)
    away = np.hypot(*flat.T)
    near = flat[away <= max(OUTLIER * np.quantile(away, 0.9, method="higher"), NEAR_METRES)]
    west, south = np.maximum(plane.degrees(near.min(axis=0) - MARGIN_METRES), (-180, -90)).round(5).tolist()
    east, north = np.minimum(plane.degrees(near.max(axis=0) + MARGIN_METRES), (180, 90)).round(5).tolist()
    return west, south, east, north


def _currency(country: str | None) -> str:
    """Where several are legal tender, the country's own: its code starts with the country's."""
    tender = get_territory_currencies(country) if country else []
    return next((code for code in tender if code[:2] == country), tender[-1] if tender else FALLBACK_CURRENCY)
