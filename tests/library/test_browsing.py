import pytest

from tests.library.conftest import browse, load_routes
from tests.support import town
from tests.support.trips import errors, refusal


def titles(visitor, query):
    return sorted(entry["title"] for entry in browse(visitor, query))


@pytest.fixture
def reader(stranger):
    load_routes()
    return stranger


def test_routes_are_found_by_city_days_theme_and_words(reader):
    assert titles(reader, "city=alderby") == ["Green Alderby", "Museum day"]
    for query in ("days=1", "theme=museum", "q=美术馆", "q=ART+town"):
        assert titles(reader, query) == ["Museum day"], query
    for query in ("city=nowhere", "days=5", "q=%25zoo", "page=2"):
        assert titles(reader, query) == [], query
    assert refusal(reader.api("GET", "library/?days=many")) == (400, "invalid")


def test_a_copy_keeps_the_stops_and_times_and_gets_a_hotel(reader):
    (entry,) = browse(reader, "days=2")
    response = reader.api("POST", f"library/{entry['id']}/copy/", {})
    assert response.status_code == 201
    trip = reader.reread(response.json())
    stops = [
        (stop["source_id"], stop["start"], stop["meal"]) for stop in trip["plan"]["days"][0]["stops"] if stop["number"]
    ]
    assert stops == [("way/8", "09:30", None), ("node/24", "12:00", "lunch"), ("node/11", "13:30", None)]
    assert trip["title"] == "Green Alderby" and trip["plan"]["itinerary"]["days"][0]["hotel"] and not errors(trip)


def test_a_copy_is_checked_on_its_own_dates(reader):
    (entry,) = browse(reader, "days=1")
    monday, tuesday = (
        reader.api("POST", f"library/{entry['id']}/copy/", {"start": date}).json()
        for date in ("2027-03-01", "2027-03-02")
    )
    assert len(errors(monday)) == 2 and not errors(tuesday)


def test_places_that_are_no_longer_listed_are_left_out(reader):
    town.hide("way/2")
    (entry,) = browse(reader, "days=1")
    assert (entry["unlisted"], [stop["id"] for stop in entry["days"][0]]) == (1, ["way/3"])
    town.hide("way/3")
    assert refusal(reader.api("POST", f"library/{entry['id']}/copy/", {})) == (409, "route_is_empty")
