from django.test import Client

from backend.accounts import tokens, urls
from backend.accounts.models import Token
from tests.support.trips import Visitor, refusal


def program(secret):
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_and_works_until_it_is_revoked(ada, trip_of):
    trip = trip_of(ada.traveller)
    made = ada.api("POST", "account/tokens/", {"name": " laptop "}).json()
    assert made["secret"] not in str(Token.objects.values())
    response = program(made["secret"]).patch(f"/api/v1/trips/{trip.id}/", {"title": "Mine"}, "application/json")
    assert response.json().get("title") == "Mine", response.content
    assert "sessionid" not in response.cookies
    (listed,) = ada.api("GET", "account/tokens/").json()["tokens"]
    assert (listed["name"], "secret" in listed, bool(listed["used_at"])) == ("laptop", False, True)

    other = Visitor()
    other.sign("signup", "grace@example.org")
    assert other.api("DELETE", f"account/tokens/{made['id']}/").status_code == 404
    assert ada.api("DELETE", f"account/tokens/{made['id']}/").status_code == 204
    assert refusal(program(made["secret"]).get("/api/v1/trips/")) == (401, "bad_token")


def test_a_token_reaches_no_route_of_the_account_but_its_name(ada):
    client = program(tokens.create_token(user=ada.user, name="x")[1])
    assert client.get("/api/v1/account/").json()["user"]["email"] == "ada@example.org"
    for route in urls.urlpatterns[1:]:
        for method in ("GET", "POST", "DELETE"):
            path = f"/api/v1/{route.pattern}".replace("<int:id>", "1")
            assert refusal(client.generic(method, path)) == (403, "needs_session")


def test_an_account_that_is_switched_off_has_no_way_in(ada):
    _, secret = tokens.create_token(user=ada.user, name="x")
    ada.user.is_active = False
    ada.user.save()
    assert tokens.user_for_token(secret) is None
    assert refusal(Visitor().sign("login")) == (400, "bad_credentials")


def test_tokens_need_an_account_and_are_few(ada, visitor, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 0)
    assert refusal(visitor.api("POST", "account/tokens/", {"name": "x"})) == (403, "needs_account")
    assert refusal(ada.api("POST", "account/tokens/", {"name": "x"})) == (409, "too_many_tokens")
