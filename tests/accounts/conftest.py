import pytest

from backend.accounts.models import User
from backend.accounts.travellers import Traveller
from backend.trips import services
from tests.support import town
from tests.support.trips import Visitor, sample_trip


@pytest.fixture
def ada(db):
    client = Visitor()
    assert client.sign("signup").status_code == 201
    client.user = User.objects.get(username="ada@example.org")
    client.traveller = Traveller(user_id=client.user.pk)
    return client


@pytest.fixture
def visitor(db):
    client = Visitor()
    session = client.session
    session["visitor"] = "a-visitor"
    session.save()
    client.api("GET", "trips/")
    client.traveller = Traveller(visitor="a-visitor")
    return client


@pytest.fixture
def trip_of(db):
    town.load_town()
    return lambda traveller, **options: services.trip_from_plan(traveller=traveller, plan=sample_trip(**options))


@pytest.fixture
def mail(settings, mailoutbox):
    settings.EMAIL_HOST = "127.0.0.1"
    return mailoutbox
