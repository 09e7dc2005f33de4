import gzip
import json
import uuid

import pytest

from backend.places import models, selectors
from tests.support.town import BASEMAP, ID, correct, hide, stored

PLACES = f"/api/v1/cities/{ID}/places/"
MAP = f"/api/v1/cities/{ID}/basemap/"

pytestmark = pytest.mark.usefixtures("town")


def found(client, **query):
    return [place["name"] for place in client.get(PLACES, query).json()]


def test_cities(client):
    hide("way/1")
    (city,) = client.get("/api/v1/cities/").json()
    assert (city["id"], city["attribution"]) == (ID, "© Alderby survey")
    assert city["counts"] == {"sight": 11, "food": 7, "hotel": 2, "station": 1}
    west, south, east, north = city["bbox"]
    assert west < city["lon"] < east and south < city["lat"] < north


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("cafe AKERO", ["Café Åkerö"]),
        ("leppalan", ["Alderby Cathedral"]),
        ("美术", ["Museum of Art"]),
        ("st. olafs", ["St Olaf's Church"]),
        ("churches", ["Alderby Cathedral", "St Olaf's Church"]),
        ("博物馆", ["Museum of Art", "Town Museum", "Science Centre"]),
        ("mill park", ["Mill Park"]),
        ("%", []),
    ],
)
def test_search(client, text, names):
    assert found(client, q=text) == names


def test_search_by_kind_and_box(client):
    assert found(client, kind="food", limit=1) == ["The Pike"]
    assert found(client, bbox="25.4995,61.4995,25.5005,61.5005") == ["Alderby Cathedral"]


@pytest.mark.parametrize("query", [{"kind": "x"}, {"limit": 0}, {"bbox": "1,2"}, {"bbox": "nan,1,2,3"}, {"q": "\0"}])
def test_a_bad_query_names_its_parameter(client, query):
    response = client.get(PLACES, query)
    assert response.status_code == 400
    assert response.json()["error"]["message"].startswith(next(iter(query)))


@pytest.mark.parametrize("path", ["nowhere/places/", "nowhere/basemap/", "%00/places/"])
def test_an_unknown_city(client, path):
    response = client.get(f"/api/v1/cities/{path}")
    assert (response.status_code, response.json()["error"]["code"]) == (404, "unknown_city")


def test_the_basemap_is_compressed_and_cached(client):
    response = client.get(MAP, headers={"Accept-Encoding": "gzip", "Accept": "application/geo+json"})
    assert json.loads(gzip.decompress(response.content)) == json.loads(client.get(MAP).content) == BASEMAP
    assert client.get(MAP, headers={"If-None-Match": response["ETag"]}).status_code == 304


def test_categories(client):
    museum = {"id": "museum", "kind": "sight", "en": "museum", "zh": "博物馆", "interest": True}
    assert museum in client.get("/api/v1/categories/").json()


def test_the_schema_has_the_routes(client):
    paths = client.get("/api/v1/schema/", {"format": "json"}).json()["paths"]
    assert {"/api/v1/cities/", "/api/v1/cities/{id}/places/", "/api/v1/cities/{id}/basemap/"} <= paths.keys()


def test_estimates_are_added_but_never_stored():
    assert selectors.current_places(ID, ["node/27"])["node/27"].price.estimated
    correct("node/27", name="Café Two")
    assert stored("node/27").price_amount is None


def test_places_are_cached_until_any_process_changes_the_city(django_assert_num_queries):
    first = selectors.city_places(ID)
    with django_assert_num_queries(1):
        assert selectors.city_places(ID) is first
    models.Place.objects.filter(source_id="way/1").update(hidden=True)
    models.City.objects.update(version=uuid.uuid4())
    assert selectors.current_places(ID, ["way/1", "way/0"]) == {"way/1": None, "way/0": None}
