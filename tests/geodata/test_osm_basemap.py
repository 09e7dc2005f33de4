"""The base map."""

import gzip
import json

import pytest
import shapely
from shapely.geometry import shape

from tests.support.osm import PLANE, Drawing, box


@pytest.fixture
def osm(tmp_path):
    osm = Drawing(tmp_path / "town.osm")
    osm.node(0, 0, tourism="hotel", name="South-west")
    osm.node(1000, 1000, tourism="hotel", name="North-east")
    return osm


def features(osm, layer):
    return [f for f in json.loads(gzip.decompress(osm.read().basemap))["features"] if f["properties"]["layer"] == layer]


def drawn(osm, layer):
    return shapely.transform(shapely.union_all([shape(f["geometry"]) for f in features(osm, layer)]), PLANE.metres)


def test_a_street_is_one_named_line_clipped_to_the_frame(osm):
    osm.way([(-9000, 500), (500, 500)], highway="primary", name="Main Street")
    osm.way([(500, 500), (9000, 500)], highway="primary", name="Main Street")
    osm.way([(0, 600), (900, 600)], highway="primary", tunnel="yes")
    (road,) = features(osm, "road")
    assert road["properties"] == {"layer": "road", "class": "major", "name": "Main Street"}
    assert drawn(osm, "road").length == pytest.approx(1500, abs=10)


def test_areas_keep_their_holes_and_get_labels(osm):
    osm.relation([osm.way(box(0, 0, 300))], [osm.way(box(100, 100, 100))], leisure="park", name="Puisto", name__zh="园")
    assert drawn(osm, "green").area == pytest.approx(80_000, rel=0.02)
    (label,) = features(osm, "label")
    assert label["properties"] == {"layer": "label", "class": "park", "name": "Puisto", "name_zh": "园"}


def test_the_sea_lies_to_the_right_of_a_coast_that_stops_short(osm):
    osm.way([(20, 500), (500, 450)], natural="coastline")
    osm.way([(500, 450), (980, 500)], natural="coastline")
    osm.way(box(400, 100, 100), natural="coastline")
    sea = drawn(osm, "sea")
    assert sea.contains(shapely.Point(200, 200))
    assert not sea.intersects(shapely.MultiPoint([(200, 800), (450, 150)]))


def test_a_river_is_drawn_between_the_banks_that_the_extract_has(osm):
    south, north = osm.way([(-50, 400), (500, 400), (1050, 400)]), osm.way([(-50, 600), (500, 600), (1050, 600)])
    ends = osm.way([(1050, 400), (1050, 600)]), osm.way([(-50, 400), (-50, 600)])
    osm.relation([south, north, *ends], natural="water")
    osm.cut(*ends)
    for x in range(0, 1000, 25):
        osm.way(box(x, 100, 15), building="yes")
        osm.way(box(x, 800, 15), building="yes")
    assert drawn(osm, "water").bounds == pytest.approx((-50, 400, 1050, 600), abs=2)
