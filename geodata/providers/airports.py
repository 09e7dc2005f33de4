"""The airports that serve a city, from the `airportsdata` package."""

import re
from functools import cache

import airportsdata

from geodata.atlas import airports
from geodata.datums import metres_between
from geodata.tables import table
from planner.places import City, Place

_RULES = table("providers")["airports"]
_NOT_FOR_AIRLINES = re.compile("|".join(_RULES["not_for_airlines"]), re.IGNORECASE)


def airport(code: str) -> Place | None:
    if not (row := airports().get(code)):
        return None
    return Place(id=f"airport/{code}", name=row["name"], kind="station", lat=row["lat"], lon=row["lon"])


def zone_of(code: str) -> str:
    return airports()[code]["tz"]


def airports_of(city: City) -> list[str]:
    """IATA's own group where the city has one. The data does not say which have airlines, so otherwise several."""
    rows = list(airports().values())
    metres = metres_between(city.lat, city.lon, [row["lat"] for row in rows], [row["lon"] for row in rows])
    near = {row["iata"]: km for row, km in zip(rows, metres / 1000, strict=True) if km <= _RULES["reach_km"]}
    names = {name.casefold() for name in (city.name, *city.names.values())}
    for name, codes in _groups():
        if name.casefold() in names and near.keys() & codes:
            return codes

    def remoteness(code: str) -> float:
        row = airports()[code]
        likely = "international" in row["name"].casefold() or any(code in codes for _, codes in _groups())
        return float(near[code] - _RULES["head_start_km"] * (likely + (row["city"].casefold() in names)))

    civil = (code for code in near if not _NOT_FOR_AIRLINES.search(airports()[code]["name"]))
    return sorted(civil, key=remoteness)[: _RULES["most"]]


@cache
def _groups() -> list[tuple[str, list[str]]]:
    return [(group["name"], list(group["airports"])) for group in airportsdata.load_iata_macs().values()]
