"""Alderby with a past: its places carry the tags that a graph is built from."""

from planner.brief import Brief, Theme
from planner.places import Source
from planner.scheduling import schedule
from planner.stories.graph import Graph
from planner.stories.tagged import links_in
from planner.stories.tour import tell
from tests.support import trips

ARCHITECT = "person/ilma-varpunen"
TAGS = {
    "way/1": {"architect": "Ilma Varpunen", "start_date": "1852", "building:architecture": "neoclassicism"},
    "way/2": {"architect": "Ilma Varpunen;Otso Kaarna", "start_date": "1887-05-01", "old_name": "Mill House"},
    "way/3": {"architect": "Ilma Varpunen", "start_date": "C19"},
    "way/4": {"start_date": "before 1400", "heritage": "2"},
}
PLACES = {
    id: place.replace(tags=place.tags | TAGS.get(id, {}), source=Source(name="OpenStreetMap"))
    for id, place in trips.PLACES.items()
}


def graph_of(places=PLACES):
    return Graph(places, (link for place in places.values() for link in links_in(place)))


def told(language="en", voice="guide", places=PLACES, topic=ARCHITECT):
    brief = Brief(city=trips.CITY.id, start=trips.TUESDAY, language=language, theme=Theme(topic=topic))
    trip = trips.sample_trip(brief=brief, places=places)
    return tell(trip, schedule(trip, trips.TRAVEL), graph_of(places), voice)
