"""Walks and taxi rides."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product

import pytest
import shapely

from geodata.streets import Network, StreetTravel, router
from geodata.streets.network import Edge
from planner.travel import NO_WAY
from tests.support.osm import CITY, PLANE, Drawing, box, place_at

ROUND_THE_BLOCK = [(0, 0), (0, 300), (300, 300), (300, 0)]


@pytest.fixture
def osm(tmp_path):
    osm = Drawing(tmp_path / "town.osm")
    osm.node(0, 0, tourism="hotel", name="Hotel")
    return osm


def travel(osm):
    return StreetTravel(CITY, Network.from_bytes(osm.read().streets))


def walk(osm, start, end):
    return travel(osm).route(place_at(*start), place_at(*end), "walk")


def length(route):
    return shapely.LineString(PLANE.metres(route.shape)).length


def test_a_walk_follows_the_street_from_door_to_door(osm):
    osm.way(ROUND_THE_BLOCK, highway="residential")
    start, end = place_at(-10, 100), place_at(310, 100)
    route = travel(osm).route(start, end, "walk")
    assert (route.metres, route.walk_metres, route.minutes) == (720, 720, 10)
    assert (route.estimated, route.steps, route.fare.amount) == (False, False, 0)
    assert (route.shape[0], route.shape[-1]) == ((start.lon, start.lat), (end.lon, end.lat))
    assert length(route) == pytest.approx(720, abs=2)


@pytest.mark.parametrize(
    ("tags", "open"),
    [
        ({"highway": "footway"}, True),
        ({"highway": "residential", "oneway": "-1"}, True),
        ({"highway": "service", "access": "private", "foot": "yes"}, True),
        ({"highway": "service", "access": "private"}, False),
        ({"highway": "primary", "foot": "no"}, False),
        ({"highway": "motorway"}, False),
        ({"highway": "construction"}, False),
    ],
)
def test_a_short_cut_is_taken_only_if_it_is_open_to_walkers(osm, tags, open):
    osm.way(ROUND_THE_BLOCK, highway="residential")
    osm.way([(0, 0), (300, 0)], **tags)
    assert walk(osm, (0, 0), (300, 0)).metres == (300 if open else 900)


def test_steps_are_flagged_and_slower(osm):
    osm.way(ROUND_THE_BLOCK, highway="residential")
    osm.way([(0, 0), (300, 0)], highway="steps")
    route = walk(osm, (0, 10), (300, 10))
    assert (route.metres, route.minutes, route.steps) == (320, 9, True)
    assert not walk(osm, (0, 10), (0, 200)).steps
    assert (Network.from_bytes(osm.read().streets).flags & Edge.NO_WHEELCHAIR).any()


def test_a_square_is_crossed(osm):
    osm.way(box(0, 0, 100), highway="pedestrian", area="yes")
    osm.way([(-50, 0), (0, 0)], highway="footway")
    osm.way([(100, 100), (150, 100)], highway="footway")
    assert walk(osm, (-50, 0), (150, 100)).metres == 241


def test_a_walk_starts_neither_in_a_tunnel_nor_on_a_stray_path(osm):
    osm.way([(0, 0), (0, 300)], highway="residential")
    osm.way([(0, 300), (30, 0)], highway="footway", tunnel="yes")
    osm.way([(31, 0), (31, 20)], highway="footway")
    assert walk(osm, (30, 10), (0, 50)).metres == 70


def test_a_way_is_not_joined_across_nodes_that_the_extract_lacks(osm):
    osm.way(ROUND_THE_BLOCK, highway="residential")
    osm.way([(0, 0), (20, 0), (150, -900), (280, 0), (300, 0)], highway="residential")
    osm.cut(osm.corner(150, -900))
    assert walk(osm, (0, 0), (300, 0)).metres == 900


def test_far_from_any_street_a_walk_is_an_estimate(osm):
    osm.way(ROUND_THE_BLOCK, highway="residential")
    route = walk(osm, (0, 0), (-1000, 0))
    assert (route.metres, route.estimated, len(route.shape)) == (1350, True, 2)
    assert route == StreetTravel(CITY).route(place_at(0, 0), place_at(-1000, 0), "walk")


def test_a_taxi_keeps_to_roads_and_its_fare_is_an_estimate(osm):
    osm.way(ROUND_THE_BLOCK, highway="residential")
    osm.way([(0, 0), (300, 0)], highway="footway")
    route = travel(osm).route(place_at(0, 0), place_at(300, 0), "taxi")
    assert length(route) == pytest.approx(900, abs=2)
    assert (route.minutes, route.walk_metres, route.fare.major, route.fare.estimated) == (9, 0, 9, True)


def test_a_fare_in_an_unknown_country_is_unknown():
    nowhere = StreetTravel(CITY.replace(country=None))
    assert nowhere.route(place_at(0, 0), place_at(900, 0), "taxi").fare is None


def test_there_is_no_metro():
    places = [place_at(0, 0), place_at(900, 0)]
    assert StreetTravel(CITY).route(*places, "metro") is None
    assert (StreetTravel(CITY).matrix(places, "metro").minutes == NO_WAY).all()


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("mode", ["walk", "taxi"])
def test_matrix_routes_and_shapes_agree_on_a_tangle_of_streets(osm, monkeypatch, mode, large):
    if large:
        monkeypatch.setattr(router, "SMALL_NETWORK", 0)
        monkeypatch.setattr(router, "REACH_METRES", 500)
        monkeypatch.setattr(router, "MAX_CELLS", 200)
    dice = random.Random(1)
    corners = list(product(range(0, 800, 100), repeat=2))
    for start, end in product(corners, repeat=2):
        if start < end and abs(start[0] - end[0]) + abs(start[1] - end[1]) == 100:
            for _ in range(dice.choice([0, 1, 1, 2])):
                bend = (start[0] + dice.uniform(10, 60), start[1] + dice.uniform(10, 60))
                osm.way([start, bend, end], highway=dice.choice(["residential"] * 3 + ["steps", "footway"]))
    osm.way(box(700, 700, 60), highway="residential")
    streets = travel(osm)
    points = [(dice.uniform(0, 760), dice.uniform(0, 760)) for _ in range(12)] + [(0, 0), (0, 0), (1, 1), (3000, 0)]
    places = [place_at(*point) for point in points]
    matrix = streets.matrix(places, mode)
    pairs = list(product(range(len(places)), repeat=2))
    with ThreadPoolExecutor(4) as threads:
        routes = list(threads.map(lambda pair: streets.route(places[pair[0]], places[pair[1]], mode), pairs))
    for pair, route in zip(pairs, routes, strict=True):
        assert (route.minutes, route.metres) == (matrix.minutes[pair], matrix.metres[pair])
        assert (route.walk_metres, route.fare.amount) == (matrix.walk_metres[pair], matrix.fare[pair])
        assert route.steps == matrix.steps[pair]
        assert (route.minutes == 0) == (points[pair[0]] == points[pair[1]])
        if mode == "walk" and not route.estimated:
            assert length(route) == pytest.approx(route.metres, rel=0.02, abs=3)
    assert (matrix.minutes == matrix.minutes.T).all()
    assert any(route.estimated for route, pair in zip(routes, pairs, strict=True) if max(pair) < 12) == large


def test_walks_are_as_short_as_the_grid_allows(osm):
    for line in range(0, 500, 100):
        osm.way([(line, y) for y in range(0, 500, 100)], highway="residential")
        osm.way([(x, line) for x in range(0, 500, 100)], highway="residential")
    streets = travel(osm)
    for (x, y), (east, north) in pairwise([(0, 0), (400, 300), (100, 400), (100, 30), (350, 200)]):
        assert streets.route(place_at(x, y), place_at(east, north), "walk").metres == abs(x - east) + abs(y - north)
