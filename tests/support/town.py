"""Alderby, a small invented town in Finland's time zone, for database tests: `load_town()` inside a test with `db`.

It has no streets, so legs are straight-line estimates. Its museums close on Mondays.
"""

import datetime as dt
import gzip
import json

from geodata.records import CityData, CityFacts
from planner.money import Money
from planner.places import Place, Source

NAME = "Alderby"
ID = "alderby"
LAT, LON = 61.5, 25.5
SOURCE = Source(name="Alderby survey", date=dt.date(2026, 6, 1))


def place(id, name, kind, category, north, east, *, hours=None, euros=None, **facts):
    """`north` and `east` are in hundreds of metres from the town's centre."""
    return Place(
        id=id,
        name=name,
        kind=kind,
        categories=(category,),
        lat=round(LAT + north * 0.0009, 6),
        lon=round(LON + east * 0.0019, 6),
        hours=hours,
        price=None if euros is None else Money.of(euros, "EUR"),
        source=SOURCE,
        **facts,
    )


# fmt: off
PLACES = (
    place("way/1", "Alderby Cathedral", "sight", "cathedral", 0, 0, hours="09:00-18:00", euros=0, prominence=0.95,
          names={"zh": "桤木镇大教堂", "fi": "Leppälän tuomiokirkko"}),
    place("way/2", "Museum of Art", "sight", "art_museum", 3, 2, hours="Tu-Su 10:00-17:00", euros=15, prominence=0.9,
          names={"zh": "桤木镇美术馆"}, wheelchair="yes"),
    place("way/3", "Town Museum", "sight", "history_museum", -2, 3, hours="Tu-Su 11:00-18:00", euros=8, prominence=0.7),
    place("way/4", "Alder Castle", "sight", "castle", 8, -6, hours="10:00-18:00", euros=12, prominence=0.85),
    place("way/5", "Mill Park", "sight", "park", 6, -3, hours="24/7", euros=0, prominence=0.55),
    place("way/6", "Market Hall", "sight", "market", -1, -2, hours="Mo-Sa 08:00-18:00", euros=0, prominence=0.6),
    place("way/7", "Water Tower", "sight", "tower", 10, -2, hours="10:00-20:00", euros=5, prominence=0.5),
    place("way/8", "Botanic Garden", "sight", "garden", -7, 6, hours="09:00-19:00", euros=6, prominence=0.55),
    place("way/9", "Science Centre", "sight", "science_museum", -9, 3, hours="Tu-Su 10:00-18:00", euros=18,
          prominence=0.6),
    place("way/10", "St Olaf's Church", "sight", "church", -5, -4, prominence=0.45),
    place("node/11", "Harbour View", "sight", "viewpoint", -10, 8, hours="24/7", euros=0, prominence=0.4),
    place("node/12", "Founder's Statue", "sight", "monument", 1, 1, hours="24/7", euros=0, prominence=0.15),
    place("node/21", "The Pike", "food", "finnish", 1, -1, hours="11:00-22:00", euros=28, prominence=0.6),
    place("node/22", "Trattoria Sole", "food", "italian", 4, 1, hours="11:00-22:00", euros=22, prominence=0.5),
    place("node/23", "Castle Kitchen", "food", "restaurant", 7, -5, hours="11:00-21:30", euros=25, prominence=0.45),
    place("node/24", "Green Table", "food", "vegetarian", -6, 4, hours="11:00-21:30", euros=18, prominence=0.4),
    place("node/25", "Harbour Fish", "food", "seafood", -9, 6, hours="11:30-23:00", euros=32, prominence=0.5),
    place("node/26", "Noodle House", "food", "chinese", -2, 1, hours="11:00-22:00", euros=14, prominence=0.3),
    place("node/27", "Café Åkerö", "food", "cafe", 0, 2, hours="08:00-18:00", prominence=0.35),
    place("node/31", "Grand Hotel", "hotel", "hotel", 1, 3, euros=140, prominence=0.6, beds=2),
    place("node/32", "Mill Hostel", "hotel", "hostel", 5, -2, euros=55, prominence=0.3, beds=2),
    place("node/41", "Alderby Station", "station", "railway_station", 2, 6, prominence=0.3),
)
# fmt: on

_HIGH_STREET = {
    "type": "Feature",
    "properties": {"layer": "road", "class": "primary", "name": "High Street"},
    "geometry": {"type": "LineString", "coordinates": [[LON - 0.012, LAT + 0.008], [LON + 0.016, LAT - 0.009]]},
}
BASEMAP = {"type": "FeatureCollection", "features": [_HIGH_STREET]}


def town_data(places=PLACES):
    facts = CityFacts(
        lat=LAT,
        lon=LON,
        bbox=(LON - 0.02, LAT - 0.012, LON + 0.02, LAT + 0.012),
        timezone="Europe/Helsinki",
        country="FI",
        currency="EUR",
        names={"en": NAME, "zh": "桤木镇"},
    )
    basemap = gzip.compress(json.dumps(BASEMAP).encode(), mtime=0)
    return CityData(facts=facts, places=tuple(places), attribution="© Alderby survey", basemap=basemap)


def import_town(places=PLACES):
    """Import the town, or a newer survey of it, and return the import's Outcome."""
    from backend.places.services import import_city

    return import_city(data=town_data(places), city_name=NAME, feed="survey")


def load_town():
    """Import the town and return its City."""
    from backend.places.selectors import get_city

    return get_city(import_town().city_id)


def stored(place_id):
    """The database row of one of the town's places."""
    from backend.places.models import Place

    return Place.objects.get(city_id=ID, source_id=place_id)


def correct(place_id, **fields):
    """Change a place as a curator would: `correct("way/2", hours="Tu-Su 10:00-12:00")`."""
    from backend.places.rows import place_value
    from backend.places.services import correct_place

    row = stored(place_id)
    correct_place(row=row, wanted=place_value(row).replace(**fields))


def hide(place_id):
    from backend.places.services import set_hidden

    set_hidden(rows=[stored(place_id)], hidden=True)
