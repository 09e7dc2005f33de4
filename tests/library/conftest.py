import io

import pytest

from backend.library.curating import import_routes
from tests.support import town
from tests.support.trips import Visitor

ROUTES = """route,day,place,start,duration,summary
Green Alderby,1,Botanic Garden,09:30,90 min,Parks and a view
Green Alderby,1,Green Table,12:00,1 h,
Green Alderby,1,Harbour View,13:30,40 min,
Green Alderby,2,Mill Park,,,
Museum day,1,Museum of Art,10:00,2 h,
Museum day,1,Town Museum,14:00,60 min,
"""


def load_routes(text=ROUTES):
    content = text if isinstance(text, bytes) else text.encode()
    return import_routes(file=io.BytesIO(content), name="routes.csv", city_id=town.ID)


def browse(visitor, query=""):
    response = visitor.api("GET", f"library/?{query}")
    assert response.status_code == 200, response.content
    return response.json()["entries"]


def publish(owner, trip, **body):
    response = owner.api("PUT", f"trips/{trip['id']}/publication/", body)
    assert response.status_code == 200, response.content
    return response.json()["entries"][0]


@pytest.fixture
def owner(db):
    town.load_town()
    return Visitor()


@pytest.fixture
def stranger(owner):
    return Visitor()


@pytest.fixture
def trip(owner):
    return owner.planned_trip()
