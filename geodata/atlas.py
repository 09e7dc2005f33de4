"""The world's airports and time zones, as two packages list them. A process reads each list once."""

from functools import cache
from importlib.resources import files

import airportsdata


@cache
def airports() -> dict[str, airportsdata.Airport]:
    """By IATA code."""
    return airportsdata.load("IATA")


@cache
def zone_countries() -> dict[str, str]:
    """The country of each IANA zone."""
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    return {row[2]: row[0] for row in (line.split("\t") for line in lines if not line.startswith("#"))}
