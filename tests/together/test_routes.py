"""Every route, as every kind of person. They come from the URL conf, so a new one fails here until it is listed."""

import re
from contextlib import contextmanager

import pytest
from django.contrib import admin
from django.db import transaction
from django.urls import get_resolver

from backend.accounts.models import User
from backend.pictures.models import KeptPicture
from backend.watching.models import Proposal
from tests.support.company import (
    REQUEST,
    SECRETS,
    call,
    fill_with_secrets,
    invitation,
    joined,
    member_id,
    ok,
    public_token,
    token_of,
)
from tests.support.trips import Visitor, refusal

TRIP = "api/v1/trips/<uuid:id>/"
BINNED = "api/v1/bin/<uuid:id>/"
ROLES = ("viewer", "editor", "owner")
OUTSIDERS = ("stranger", "visitor", "link holder", "curator", "former member")

# Under a trip's address: the least role for each method.
READ, WRITE = {"GET": "viewer"}, {"POST": "editor"}
OF_A_TRIP = {
    "": READ | {"PATCH": "editor", "DELETE": "owner"},
    "brief/": WRITE,
    "edits/": WRITE,
    "replan/": WRITE,
    "nights/": WRITE,
    "plan-around/": WRITE,
    "fits/": READ,
    "suggestions/": READ,
    "card/": READ,
    "traffic/": READ,
    "conflict/": READ,
    "alternatives/": READ,
    "remedies/": READ,
    "history/": READ | WRITE,
    "duplicate/": {"POST": "viewer"},
    "pulse/": READ,
    "share/": {"POST": "owner", "DELETE": "owner"},
    "people/": READ,
    "people/me/": {"PATCH": "viewer", "DELETE": "viewer"},
    "people/<int:member>/": {"PATCH": "owner", "DELETE": "owner"},
    "invitations/": {"POST": "owner"},
    "invitations/<slug:role>/": {"DELETE": "owner"},
    "chat/": READ | WRITE,
    "chat/versions/<int:version>/": READ,
    "traces/": READ,
    "outlook/": READ,
    "proposals/<int:proposal>/": WRITE,
    "mishaps/": WRITE,
    "pictures/": READ | WRITE,
    "pictures/<int:picture>/": READ | {"DELETE": "editor"},
    "expenses/": READ | WRITE | {"PATCH": "editor"},
    "expenses/names/": {"PATCH": "editor"},
    "expenses/settled/": WRITE,
    "expenses/<int:expense>/": {"PUT": "editor", "DELETE": "editor"},
    "checklist/": READ | WRITE,
    "checklist/suggestions/": WRITE,
    "checklist/<int:item>/": {"PATCH": "editor", "DELETE": "editor"},
    "export/<slug:form>/": READ,
    "subscription/": READ | {"POST": "viewer", "DELETE": "viewer"},
    "saved-places/preview/": WRITE,
    "saved-places/": WRITE,
    "calendar-bookings/preview/": WRITE,
    "calendar-bookings/": WRITE,
}
# The kind of token that opens each.
BY_TOKEN = {
    "s/<slug:token>/": "link",
    "s/<slug:token>/preview.png": "link",
    "api/v1/shared/<slug:token>/": "link",
    "api/v1/shared/<slug:token>/copy/": "link",
    "api/v1/invitations/<slug:token>/": "invitation",
    "api/v1/calendars/<slug:token>.ics": "feed",
}
# Open to all. They hold nothing of any trip but the caller's own.
OPEN_API = (
    *("fetches/<uuid:id>/", "articles/<slug:item>/", "articles/<slug:item>/picture/"),
    *("account/", "account/signup/", "account/login/", "account/logout/"),
    "cities/<str:id>/reports/",
    *("cities/", "cities/<str:id>/basemap/", "cities/<str:id>/places/", "categories/", "zones/", "map/"),
    *("trips/", "trips/blank/", "trips/import/", "bin/", "pictures/", "schema/", "docs/", ""),
)
OPEN_PAGES = (
    "",
    "^(?:trips|account|profile|collections|library|check)(?:/.*)?$",
    "^healthz/?$",
    "favicon.ico",
    "sw.js",
)


def routes(patterns, prefix=""):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern), each.callback


def methods(callback):
    """A plain function is a page, and only reads."""
    view = getattr(callback, "view_class", None)
    names = ("get", "post", "put", "patch", "delete")
    return [name.upper() for name in names if hasattr(view, name)] if view else ["GET"]


ROUTES = {route: methods(view) for route, view in routes(get_resolver().url_patterns) if not route.startswith("admin/")}


@pytest.fixture
def trip(owner):
    return fill_with_secrets(owner, owner.planned_trip(REQUEST))


@pytest.fixture
def names(owner, trip):
    """Something real for each part of an address."""
    joined(owner, trip, "viewer", "Dev")
    return {
        "id": trip["id"],
        "role": "viewer",
        "form": "gpx",
        "version": 1,
        "proposal": Proposal.objects.create(trip_id=trip["id"], revision=1, causes=[], words={}).id,
        "member": member_id(owner, trip, "Dev"),
        "expense": ok(call(owner, "GET", trip, "expenses/"))["ledger"]["expenses"][0]["id"],
        "item": ok(call(owner, "POST", trip, "checklist/", {"group": "do", "texts": ["Pack"]}))["items"][0]["id"],
        "picture": KeptPicture.objects.create(trip_id=trip["id"], jpeg=b"", digest="").id,
    }


def person(who, owner, trip):
    if who in ROLES:
        return owner if who == "owner" else joined(owner, trip, who, who)
    someone = joined(owner, trip, "editor", who) if who == "former member" else Visitor()
    if who == "former member":
        ok(call(owner, "DELETE", trip, f"people/{member_id(owner, trip, who)}/"))
    elif who == "visitor":
        someone.request_trip()
    elif who == "link holder":
        ok(someone.api("POST", f"shared/{public_token(owner, trip)}/copy/", {"title": ""}))
    elif who == "curator":
        ok(someone.sign("signup", "curator@example.org"))
        User.objects.filter(username="curator@example.org").update(is_staff=True, is_superuser=True)
    return someone


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def ask(someone, method, route, names, body=None):
    path = re.sub(r"<\w+:(\w+)>", lambda part: str(names[part[1]]), route)
    with taken_back():
        if path.startswith("api/v1/"):
            return someone.api(method, path.removeprefix("api/v1/"), None if method == "GET" else body or {})
        return someone.get(f"/{path}")


def trip_requests():
    return [(method, TRIP + path, least) for path, needs in OF_A_TRIP.items() for method, least in needs.items()]


def leaks(response, trip):
    secrets = (trip["id"], *(secret for secrets in SECRETS.values() for secret in secrets))
    return [secret for secret in secrets if secret.encode() in response.content]


def test_every_route_is_listed_here():
    of_a_trip = {(method, route) for route in ROUTES if route.startswith(TRIP) for method in ROUTES[route]}
    assert of_a_trip == {(method, route) for method, route, _ in trip_requests()}
    others = {route for route in ROUTES if not route.startswith(TRIP)}
    assert others == {BINNED, *BY_TOKEN, *OPEN_PAGES, *(f"api/v1/{path}" for path in OPEN_API)}


def test_the_admin_shows_curators_no_trip():
    """A trace holds figures and codes, and none of a traveller's words."""
    assert {model._meta.app_label for model in admin.site._registry} <= {"places", "accounts", "auth", "traces"}


@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_what_it_needs_and_no_more(owner, trip, names, role):
    member = person(role, owner, trip)
    for method, route, least in trip_requests():
        response = ask(member, method, route, names)
        if ROLES.index(role) < ROLES.index(least):
            assert refusal(response) == (403, f"needs_{least}"), (method, route)
        else:  # An empty body is mostly refused, but only once its sender has been let in.
            assert response.status_code in (200, 201, 202, 204, 400, 409, 415), (method, route)
        assert b"ada@" not in response.content


def test_an_outsider_learns_nothing_from_any_route(owner, trip, names):
    pages = [f"api/v1/{path}" for path in OPEN_API if "<" not in path and path not in ("schema/", "docs/")]
    for who in OUTSIDERS:
        outsider = person(who, owner, trip)
        for method, route, _ in trip_requests():
            assert refusal(ask(outsider, method, route, names)) == (404, "not_found"), (who, method, route)
        assert [page for page in pages if leaks(ask(outsider, "GET", page, names), trip)] == []


def test_a_binned_trip_is_reached_only_by_its_owner_and_only_through_the_bin(owner, trip, names):
    others = [person(who, owner, trip) for who in (*OUTSIDERS, "viewer", "editor")]
    ok(call(owner, "DELETE", trip))
    assert {ask(owner, method, route, names).status_code for method, route, _ in trip_requests()} == {404}
    for method in ROUTES[BINNED]:
        assert {ask(other, method, BINNED, names).status_code for other in others} == {404}
        assert ask(owner, method, BINNED, names).status_code in (200, 204)


def test_a_child_of_one_trip_is_not_reached_through_another(names, stranger):
    mine = names | {"id": stranger.planned_trip()["id"]}
    valid = {"member": {"role": "editor"}, "item": {"done": True}, "proposal": {"accept": False}}
    valid["expense"] = {"amount": "1", "currency": "EUR", "payer": "A", "parts": [{"name": "A"}], "version": 1}
    for method, route, _ in trip_requests():
        if (child := re.search(r"<int:(\w+)>", route)) and child[1] != "version":
            assert ask(stranger, method, route, mine, valid.get(child[1])).status_code == 404, (method, route)


def test_a_token_opens_only_its_own_routes_shows_no_secret_and_dies_with_its_trip(owner, trip):
    tokens = {
        "link": public_token(owner, trip),
        "invitation": invitation(owner, trip, "viewer"),
        "feed": token_of(ok(call(owner, "POST", trip, "subscription/"))["url"]).removesuffix(".ics"),
    }
    bodies = {"link": {"title": ""}, "invitation": {"name": "Eve"}}

    def answers(token):
        for route, kind in BY_TOKEN.items():
            for method in ROUTES[route]:
                yield kind, method, ask(Visitor(), method, route, {"token": token}, bodies.get(kind))

    for held, token in tokens.items():
        for kind, method, response in answers(token):
            assert response.status_code in ((200, 201) if kind == held else (404,)), (held, kind)
            assert (kind, method) == ("invitation", "POST") or leaks(response, trip) == [], kind
    ok(call(owner, "DELETE", trip))
    assert {response.status_code for token in tokens.values() for *_, response in answers(token)} == {404}
