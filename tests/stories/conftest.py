import pytest

from tests.stories.alderby import PLACES
from tests.support import town
from tests.support.trips import Visitor
from tests.trips.conftest import model, stranger

__all__ = ["model", "stranger"]


@pytest.fixture
def owner(db):
    town.import_town(tuple(PLACES.values()))
    return Visitor()
