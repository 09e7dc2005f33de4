import pytest

from tests.support import town
from tests.support.model_server import model_server
from tests.support.trips import Visitor


@pytest.fixture
def owner(db):
    town.load_town()
    return Visitor()


@pytest.fixture
def stranger(db):
    return Visitor()


@pytest.fixture
def trip(owner):
    return owner.planned_trip()


@pytest.fixture
def model(settings):
    with model_server() as server:
        settings.MODEL_NAME, settings.MODEL_BASE_URL = "teller", server.url
        yield server
