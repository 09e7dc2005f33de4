from urllib.parse import urlsplit

import pytest
import requests

from backend.accounts import invitations
from backend.accounts.models import Invitation, User
from backend.config import oidc
from tests.support.oidc import provider as running_provider
from tests.support.remote import Answer
from tests.support.trips import Visitor, refusal


@pytest.fixture
def use(db, settings, monkeypatch):
    def use(server):
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        settings.SOCIALACCOUNT_PROVIDERS = oidc.providers()
        return server

    return use


@pytest.fixture
def provider(use):
    with running_provider() as server:
        yield use(server)


def way_back(client, **body):
    url = client.api("POST", "account/oidc/", {"purpose": "sign_in", **body}).json()["url"]
    back = urlsplit(requests.get(url, allow_redirects=False, timeout=10).headers["Location"])
    return f"{back.path}?{back.query}"


def go_through(client, **body):
    return client.get(way_back(client, **body))["Location"]


def who(client):
    return (client.api("GET", "account/").json()["user"] or {}).get("email")


def test_a_visitor_signs_up_keeps_their_trips_and_comes_back(provider, visitor, trip_of, mail):
    trip = trip_of(visitor.traveller)
    assert go_through(visitor) == "/trips/"
    provider.person["email"] = "renamed@example.org"
    phone = Visitor()
    assert go_through(phone) == "/trips/"
    assert (who(phone), phone.api("GET", f"trips/{trip.id}/").status_code) == ("ada@example.org", 200)
    phone.api("POST", "account/password/forgotten/", {"email": "ada@example.org"})
    assert mail == []
    assert refusal(phone.api("POST", "account/delete/", {"confirm": True})) == (400, "unconfirmed")
    phone.api("POST", "account/delete/", {"confirm": True, "email": "ada@example.org"})
    assert not User.objects.exists()


def test_an_address_opens_no_account_until_its_owner_connects_the_provider(provider, ada, mail):
    stranger = Visitor()
    assert go_through(stranger) == "/account/?problem=email_taken"
    provider.person["email_verified"] = False
    assert go_through(stranger) == "/account/?problem=unverified"
    assert who(stranger) is None

    provider.person["email"] = "other@example.org"
    assert go_through(ada, purpose="connect") == "/account/"
    phone = Visitor()
    assert (go_through(phone), who(phone)) == ("/trips/", "ada@example.org")
    stranger.api("POST", "account/password/forgotten/", {"email": "other@example.org"})
    assert mail == []
    stranger.sign("signup", "grace@example.org")
    assert go_through(stranger, purpose="connect") == "/account/?problem=connected_to_another"


def test_the_same_subject_at_another_provider_is_someone_else(provider, use):
    go_through(Visitor())
    with running_provider() as other:
        use(other).person["email"] = "grace@example.org"
        client = Visitor()
        assert (go_through(client), who(client)) == ("/trips/", "grace@example.org")


def test_invitations_hold_for_the_provider_too(provider, settings):
    settings.SIGN_UP = "invitation"
    client = Visitor()
    assert go_through(client) == "/account/?problem=needs_invitation"
    key = invitations.issue(Invitation(email="ada@example.org")).partition("#")[2]
    assert go_through(client, invitation=key) == "/trips/"
    assert not Invitation.objects.exists()
    assert go_through(Visitor()) == "/trips/"


def test_an_answer_that_is_not_for_this_browser_or_this_site_lets_no_one_in(provider):
    failed, client = "/account/?problem=failed", Visitor()
    assert Visitor().get(way_back(client))["Location"] == failed
    provider.person["aud"] = "another site"
    assert go_through(client) == failed
    back = way_back(client)
    provider.always = {}
    assert client.get(back)["Location"] == failed
    provider.always = Answer("", 500)
    assert refusal(client.api("POST", "account/oidc/", {"purpose": "sign_in"})) == (503, "provider_down")
    assert not User.objects.exists()


def test_without_a_provider_its_routes_are_absent(db):
    assert Visitor().api("POST", "account/oidc/", {"purpose": "sign_in"}).status_code == 404
    assert Visitor().get("/oidc/callback/").status_code == 404
