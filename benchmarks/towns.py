"""Invented cities, stored as an import would store them."""

from collections.abc import Sequence

from backend.places.services import import_city
from benchmarks.invented import CITY, invented_places
from geodata.records import CityData, CityFacts


def load_invented(names: Sequence[str], places: int) -> None:
    for number, name in enumerate(names):
        lon = CITY.lon + number
        moved = tuple(place.replace(lon=place.lon + number) for place in invented_places(places, seed=number))
        bbox = (lon - 0.2, CITY.lat - 0.1, lon + 0.2, CITY.lat + 0.1)
        facts = CityFacts(CITY.lat, lon, bbox, CITY.timezone, CITY.country, CITY.currency)
        import_city(data=CityData(facts, moved), city_name=name, feed="invented")
