"""Real maps hold crossed outlines, repeated nodes and missing parts. None of it may stop an import."""

import gzip
import json
import random

import pytest

from geodata.streets import Network, StreetTravel
from tests.support.osm import CITY, Drawing

TAGS = [
    {"tourism": "museum", "building": "yes"},
    {"tourism": "zoo"},
    {"tourism": "attraction", "natural": "water"},
    {"leisure": "park", "wikidata": "Q5"},
    {"highway": "pedestrian", "area": "yes", "tourism": "attraction"},
    {"highway": "residential"},
    {"highway": "steps"},
    {"natural": "coastline"},
    {"natural": "water"},
    {"building": "yes", "wikipedia": "en:House"},
]


def tangle(path, seed):
    dice, osm = random.Random(seed), Drawing(path)
    ways = []
    for _ in range(dice.randint(1, 14)):
        # A nanometre apart, two nodes have the same coordinates in the file.
        points = [(dice.randrange(4) * 90 + dice.choice([0, 0, 1e-9]), dice.randrange(4) * 90) for _ in range(6)]
        points = points[: dice.randint(1, 6)]
        tags = dice.choice([{}, dice.choice(TAGS) | {"name": dice.choice("ABC")}])
        ways.append(osm.way(points + points[: dice.randint(0, 1)], **tags))
    for _ in range(dice.randint(0, 4)):
        members = dice.sample(ways, dice.randint(1, min(len(ways), 4)))
        tags = dice.choice(TAGS) | {"type": dice.choice(["multipolygon", "site"]), "name": dice.choice("ABC")}
        osm.relation(members[:2], members[2:], **tags)
    osm.cut(*dice.sample(list(osm.elements), len(osm.elements) // dice.choice([4, 100])))
    osm.node(10, 10, tourism="hotel", name="Hotel")
    return osm


@pytest.mark.parametrize("seed", range(40))
def test_a_tangle_gives_places_a_map_and_a_way_between_them(tmp_path, seed):
    city = tangle(tmp_path / "tangle.osm", seed).read()
    assert "Hotel" in {place.name for place in city.places}
    assert len({place.id for place in city.places}) == len(city.places)
    assert all(f["geometry"]["coordinates"] for f in json.loads(gzip.decompress(city.basemap))["features"])
    travel = StreetTravel(CITY, city.streets and Network.from_bytes(city.streets))
    for mode in travel.modes:
        minutes = [travel.route(city.places[0], place, mode).minutes for place in city.places]
        assert minutes == travel.matrix(city.places, mode).minutes[0].tolist()
