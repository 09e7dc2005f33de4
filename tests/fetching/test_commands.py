"""Fetching from the command line, cutting a large extract, and prices in any country."""

from contextlib import nullcontext

import pytest
from click.testing import CliRunner

from backend.cli import fetching, importing
from backend.places import selectors
from geodata import cities, prices
from geodata.atlas import zone_countries
from geodata.osm import cutting, read_osm
from geodata.records import BadInput
from planner.places import Place
from tests.support.osm import CITY, PLANE, Drawing, box


@pytest.fixture
def run(db, monkeypatch):
    monkeypatch.setattr(importing, "application", lambda **_: nullcontext())
    return lambda *arguments: CliRunner().invoke(importing.command, [str(each) for each in arguments])


def test_import_city_fetches_and_then_refreshes(world, run):
    assert "Tokyo: 49 places added" in run("city", "东京").output
    assert "nothing changed" in run("city", "tokyo").output


def test_an_ambiguous_name_lists_what_to_write(world, run):
    world.name("San Jose", 37.3, -121.9, "US", state="California")
    world.name("San Jose", 35.6769, 139.7639, "JP", state="Kanto")
    refusal = run("city", "San", "Jose")
    assert refusal.exit_code
    assert "San Jose, California, United States\n  San Jose, Kanto, Japan" in f"{refusal.output}{refusal.exception}"
    assert "places added" in run("city", "San Jose, Kanto, Japan").output


@pytest.mark.django_db
def test_a_plan_in_a_terminal_waits_for_its_city(world):
    brief = fetching.read_request("3 days in Tokyo from Beijing", None)
    assert (brief.city, brief.home) == ("tokyo", "beijing")


@pytest.fixture
def extract(tmp_path):
    drawing = Drawing(tmp_path / "region.osm")
    drawing.node(0, 0, name="Near Museum", tourism="museum")
    drawing.node(9000, 0, name="Far Museum", tourism="museum")
    drawing.relation([drawing.way(box(100, 100, 200))], name="Near Park", leisure="park")
    drawing.way([(0, 50), (400, 50), (9000, 50)], highway="residential")
    drawing.path.write_text(drawing.xml(order=("relation", "way", "node")), encoding="utf-8")
    return drawing.path


NEAR = tuple(PLANE.degrees([(-500, -500), (500, 500)]).ravel().tolist())


def test_a_box_is_cut_out_of_an_extract(extract, run):
    assert run("osm", extract, "--city", "Town", "--bbox", ", ".join(map(str, NEAR))).exit_code == 0
    assert {place.name for place in selectors.city_places("town")} == {"Near Museum", "Near Park"}


def test_cutting_everything_changes_nothing(extract):
    with cutting.bounded(extract, (-180, -90, 180, 90)) as part:
        assert read_osm(part) == read_osm(extract)


@pytest.mark.parametrize(
    ("limit", "text", "words"),
    [
        (None, "1,2,3", "WEST,SOUTH,EAST,NORTH"),
        (None, "25,60,24,61", "WEST,SOUTH,EAST,NORTH"),
        (None, "60,24,61,25", "Longitudes come first"),
        ("MAX_NODES", "24,60,26,61", "Give a smaller one"),
        ("MAX_WHOLE_BYTES", None, "too much to read whole"),
    ],
)
def test_a_bad_box_or_too_much_is_refused(extract, monkeypatch, limit, text, words):
    if limit:
        monkeypatch.setattr(cutting, limit, 2)
    with pytest.raises(BadInput, match=words), cutting.bounded(extract, text and cutting.parse_bbox(text)):
        pass


def test_every_inhabited_country_has_estimated_prices_in_its_own_currency():
    meal = Place(id="1", name="Diner", kind="food", lat=0, lon=0)
    for country in set(zone_countries().values()) - {"AQ", "GS", "IO", "TF", "UM"}:
        city = CITY.replace(country=country, currency=cities._currency(country))
        price = prices.with_estimated_price(meal, city).price
        assert (price.estimated, price.currency) == (True, city.currency)
        assert 400 < price.converted("EUR").amount < 5000, country
        assert prices.taxi_tariff(city).per_km > 0, country
