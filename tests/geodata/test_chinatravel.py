import pytest

from geodata.chinatravel import read_chinatravel
from geodata.datums import bd09_to_wgs84, gcj02_to_wgs84
from geodata.records import BadInput
from geodata.tables import table
from planner import categories
from planner.base import clock
from planner.money import Money
from tests.support.sandbox import write_sandbox


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    return read_chinatravel(write_sandbox(tmp_path_factory.mktemp("sandbox")))


@pytest.fixture
def places(sandbox):
    return {place.name: place for place in sandbox.cities["杭州"].places}


def test_attractions_are_bd09_and_the_rest_gcj02(places):
    temple, hotel = places["云栖禅寺"], places["湖边酒店"]
    assert (temple.lat, temple.lon) == pytest.approx(bd09_to_wgs84(30.25, 120.15), abs=1e-6)
    assert (hotel.lat, hotel.lon) == pytest.approx(gcj02_to_wgs84(30.25, 120.17), abs=1e-6)
    assert temple.tags == {"chinatravel:point": "30.25,120.15", "chinatravel:type": "历史古迹"}


def test_a_sight(places):
    temple, zoo, terrace = places["云栖禅寺"], places["青山动物园(北区)"], places["望江台"]
    assert temple.categories[:2] == ("temple", "historic_site")
    assert (temple.hours, temple.price) == ("07:00-17:30", Money.of(45, "CNY"))
    assert (temple.least_minutes, temple.visit_minutes) == (30, 120)
    assert (zoo.categories[0], zoo.hours, zoo.fee, zoo.visit_minutes) == ("zoo", "24/7", False, 150)
    assert terrace.least_minutes is None
    assert 1 == temple.prominence > zoo.prominence > terrace.prominence


def test_restaurants_and_hotels(places):
    assert (places["夜来火锅"].hours, places["夜来火锅"].tags["dishes"]) == ("17:00-02:00", "毛肚;鸭血")
    assert places["晨光小馆"].hours == "06:00-24:00"
    hotel = places["湖边酒店"]
    assert (hotel.price, hotel.beds, hotel.name_in("en")) == (Money.of(420, "CNY"), 2, "Lakeside Hotel")
    assert "无名温泉" not in places


def test_ids_are_unique_across_cities(sandbox):
    ids = [place.id for city in sandbox.cities.values() for place in city.places]
    assert len(ids) == len(set(ids)) == 16


def test_services_arrive_on_the_right_day(sandbox):
    services = {service.code: service for service in sandbox.cities["杭州"].services}
    arrivals = {code: clock(service.arrives) for code, service in services.items()}
    assert arrivals == {"G1": "12:30", "Z2": "31:00", "K3": "32:30", "D4": "44:09", "G5": "13:44", "FL1": "24:48"}
    assert services["Z2"].fare is None
    assert (services["FL1"].mode, services["FL1"].origin.categories) == ("flight", ("airport",))
    assert "'站'" in sandbox.notes[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("45.0", "dear", "row 2.*'dear' is not a price"), ("opentime", "x", "row 2.*'opentime' is missing")],
)
def test_a_fault_is_named_by_file_and_row(tmp_path, old, new, cause):
    path = write_sandbox(tmp_path) / "attractions/beijing/attractions.csv"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=f"attractions.csv, {cause}"):
        read_chinatravel(tmp_path)


def test_the_wrong_folder(tmp_path):
    with pytest.raises(BadInput, match="sandbox"):
        read_chinatravel(tmp_path)


def test_every_ending_names_a_known_category():
    assert table("chinatravel")["endings"].keys() - categories.known().keys() == {""}
