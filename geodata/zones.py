"""Finding a time zone by a city, a country, an airport's code or any of the zone's own names."""

from collections import Counter
from contextlib import suppress
from functools import cache

from anyascii import anyascii
from babel import Locale
from babel.dates import get_timezone_location, get_timezone_name
from pydantic import Field

from geodata.atlas import airports, zone_countries
from planner.base import Language, Value
from planner.reading import known_city
from planner.zones import zone_named

MAX_FOUND = 20


class FoundZone(Value):
    zone: str
    label: str = Field(description="The city or airport that matched, or else the zone's own city, with its country.")


def find_zones(text: str, language: Language) -> list[FoundZone]:
    """The best match first: a code, a zone's own city, another city, a country, then what only starts so."""
    typed, zones = _folded(text), _zones(language)
    if not typed:
        return []
    found: list[tuple[str, str]] = []
    with suppress(ValueError):
        if "/" in text or " " in text.strip() or typed in ("utc", "gmt"):
            found.append((zone_named(text), ""))
    if airport := airports().get(text.strip().upper()):
        found.append((airport["tz"], f"{airport['city']} ({airport['iata']})"))
    found += [(zone, "") for zone, (_, names) in zones.items() if typed in names[:5]]
    for name in dict.fromkeys([typed, *map(_folded, known_city(text.strip()))]):
        found += [(zone, city if name == typed else text.strip()) for city, zone in _cities().get(name, ())]
    found += [(zone, "") for zone, (_, names) in zones.items() if any(name.startswith(typed) for name in names)]
    found += [(zone, "") for zone, (_, names) in zones.items() if any(typed in name for name in names)]
    if len(typed) > 2:
        found += [(zone, city) for name, each in _cities().items() if name.startswith(typed) for city, zone in each]
    labels: dict[str, str] = {}
    for zone, city in found:
        own, country = zones[zone][0] if zone in zones else (zone.rpartition("/")[2].replace("_", " "), "")
        labels.setdefault(
            zone, ("，" if language == "zh" else ", ").join(filter(None, dict.fromkeys((city or own, country))))
        )
    return [FoundZone(zone=zone, label=label) for zone, label in labels.items()][:MAX_FOUND]


def _folded(text: str) -> str:
    return " ".join(
        "".join(char if char > "\u2e7f" else anyascii(char) for char in text).replace("_", " ").lower().split()
    )


@cache
def _cities() -> dict[str, list[tuple[str, str]]]:
    """The cities that have airports, and their zones. Of two with one name, that with more airports is first."""
    counts = Counter((airport["city"], airport["tz"]) for airport in airports().values() if airport["city"])
    found: dict[str, list[tuple[str, str]]] = {}
    for (city, zone), _ in counts.most_common():
        found.setdefault(_folded(city), []).append((city, zone))
    return found


@cache
def _zones(language: Language) -> dict[str, tuple[tuple[str, str], list[str]]]:
    """Each zone's city and country, and all that it may be called."""
    found = {}
    for zone, code in zone_countries().items():
        cities = {each: get_timezone_location(zone, each, return_city=True) for each in ("en", "zh")}
        countries = {each: Locale(each).territories.get(code, "") for each in ("en", "zh")}
        times = (get_timezone_name(zone, locale=each) for each in ("en", "zh"))
        names = (zone.rpartition("/")[2], *cities.values(), *countries.values(), zone, *times)
        found[zone] = (cities[language], countries[language]), [_folded(name) for name in names]
    return found
