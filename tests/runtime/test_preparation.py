import pytest
from django.contrib.auth import get_user_model

from backend.places.models import City
from backend.runtime import demo, preparation
from backend.runtime.console import Refusal
from backend.runtime.models import SetupStep
from tests.support.town import load_town

# The set-up lock is released by closing the connection, which a test's transaction would not survive.
pytestmark = pytest.mark.django_db(transaction=True)


def test_a_demo_that_the_curator_deleted_stays_deleted():
    SetupStep.objects.create(name="demo")
    preparation.load_demo()
    assert not City.objects.exists()


def test_ones_own_city_works_though_the_demo_cannot_be_fetched(monkeypatch):
    def fail():
        raise Refusal("Could not fetch the demo.")

    monkeypatch.setattr(demo, "extract_file", fail)
    with pytest.raises(Refusal):
        preparation.load_demo()
    load_town()
    preparation.load_demo()
    assert not SetupStep.objects.exists()  # so a later start tries again


def test_a_password_that_the_curator_chose_is_kept():
    assert "with the password " in preparation.curator_sign_in()
    curator = get_user_model().objects.get(is_superuser=True)
    curator.set_password("my own words")
    curator.save()
    assert "the password you chose" in preparation.curator_sign_in()
    assert get_user_model().objects.get().check_password("my own words")


def test_a_traveller_named_curator_is_not_promoted():
    get_user_model().objects.create_user("curator")
    assert "createsuperuser" in preparation.curator_sign_in()
    assert not get_user_model().objects.filter(is_staff=True).exists()
