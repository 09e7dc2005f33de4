"""Every route, as every kind of person. They come from the URL conf, so a new one fails here until it is listed."""

import re

import pytest

from backend.accounts import belongings
from backend.accounts.travellers import Traveller
from tests.support.company import call, invitation, ok, public_token, token_of
from tests.support.trips import Visitor, finish_job, refusal
from tests.together import route_table as table
from tests.together.route_table import BINNED, TRIP, closed_to_api_tokens
from tests.together.walking import (
    OF_THE_TRIP,
    OUTSIDERS,
    PERSONAL,
    ROLES,
    WISHES,
    Scene,
    leaks,
    methods,
    pairs,
    program_of,
    routes,
    user_of,
)

OF_A_TRIP = [(method, TRIP + path, least) for path, needs in table.OF_A_TRIP.items() for method, least in needs.items()]
IN_THE_BIN = pairs({BINNED: "POST DELETE"})
BY_SECRET = [(kind, *pair) for kind, listed in table.BY_SECRET.items() for pair in pairs(listed)]
# An empty body is mostly refused, but only once its sender has been let in.
LET_IN = (200, 201, 202, 204, 400, 409, 415)


@pytest.fixture
def scene(owner):
    return Scene(owner)


def clients(scene, people):
    """Each by cookie, and those who have an account by API token too."""
    for who in people:
        yield who, False, scene.person(who)
        if who not in ("stranger", "visitor", "link holder"):
            yield who, True, program_of(who)


def test_every_route_is_listed():
    plain = {*table.PAGES, table.METRICS, table.MCP}
    served = {route: view for route, view in routes() if not route.startswith("admin/")}
    assert plain <= served.keys()
    listed = [
        *((method, route) for method, route, _ in OF_A_TRIP),
        *((method, route) for _, method, route in BY_SECRET),
        *IN_THE_BIN,
        *(pair for each in (table.OF_ONE_PERSON, table.OF_THE_CALLER, table.PUBLIC) for pair in pairs(each)),
    ]
    offered = [(method, route) for route in served.keys() - plain for method in methods(served[route])]
    assert sorted(offered) == sorted(listed)


@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_what_it_needs_and_no_more(scene, role):
    for _, by_token, member in clients(scene, [role]):
        for method, route, least in OF_A_TRIP:
            response, asked = scene.ask(member, method, route), (method, route, by_token)
            if ROLES.index(role) < ROLES.index(least):
                assert refusal(response) == (403, f"needs_{least}"), asked
            else:
                assert response.status_code in ((200,) if method == "GET" else LET_IN), asked
            assert leaks(response, PERSONAL[:1] if role == "owner" else (*PERSONAL, *WISHES)) == [], asked


def test_an_editor_gets_nothing_of_the_owners_profile_by_asking_or_by_inheriting_the_trip(scene):
    heir, trip = scene.person("editor"), scene.trip
    for text in ("any problems?", "why Noodle House?", "make it 3 days"):
        assert leaks(call(heir, "POST", trip, "chat/", {"text": text}), (*PERSONAL, *WISHES)) == [], text
    finish_job(trip["id"])
    assert leaks(call(heir, "GET", trip, "chat/"), (*PERSONAL, *WISHES)) == []
    ok(scene.owner.api("POST", "account/delete/", table.BODIES["account/delete/"]))
    now = heir.reread(trip)
    assert now["role"] == "owner"
    restored = call(heir, "POST", trip, "history/", {"version": trip["revision"], "base_revision": now["revision"]})
    assert (restored.status_code, leaks(restored, (*PERSONAL, *WISHES))) == (200, [])
    for route in (f"{table.API}account/export/", *(route for method, route, _ in OF_A_TRIP if method == "GET")):
        assert leaks(scene.ask(heir, "GET", route), (*PERSONAL, *WISHES)) == [], route


def test_an_outsider_reaches_nothing_of_a_trip(scene):
    for who, by_token, outsider in clients(scene, OUTSIDERS):
        for method, route, _ in OF_A_TRIP:
            assert refusal(scene.ask(outsider, method, route)) == (404, "not_found"), (who, by_token, method, route)


def test_what_is_one_persons_is_not_there_for_anyone_else(scene):
    for who, by_token, someone in clients(scene, (*ROLES, *OUTSIDERS)):
        for method, route in pairs(table.OF_ONE_PERSON):
            response, asked = scene.ask(someone, method, route), (who, by_token, method, route)
            if by_token and closed_to_api_tokens(route):
                assert refusal(response) == (403, "needs_session"), asked
            elif who == "owner":
                assert response.status_code in (200, 202, 204), asked
            else:
                assert refusal(response)[1] in ("not_found", "needs_account"), asked


def test_the_open_routes_show_nobody_what_is_anothers(scene):
    for who, by_token, someone in clients(scene, ("viewer", *OUTSIDERS)):
        secrets = PERSONAL if who == "viewer" else (*PERSONAL, *OF_THE_TRIP, scene.trip["id"])
        for method, route in pairs(table.OF_THE_CALLER) + pairs(table.PUBLIC):
            response, asked = scene.ask(someone, method, route), (who, by_token, method, route)
            if by_token and closed_to_api_tokens(route):
                assert refusal(response) == (403, "needs_session"), asked
            elif response.status_code not in ((200,) if method == "GET" else LET_IN):
                assert refusal(response)[1] in ("needs_account", "last_administrator"), asked
            assert leaks(response, secrets) == [], asked


def test_others_who_erase_all_of_theirs_take_nothing_of_the_owners(scene):
    def kept():
        files = dict(belongings.files_of(traveller=Traveller(user_id=user_of("owner").pk)))
        return {name: content for name, content in files.items() if not name.endswith("about.json")}

    others = [scene.person(who) for who in ("stranger", "visitor", "link holder", "curator")]
    before = kept()
    for someone in others:
        ok(someone.api("DELETE", "profile/places/"))
        ok(someone.api("DELETE", "profile/"))
        ok(someone.api("POST", "account/delete/", table.BODIES["account/delete/"]))
    assert kept() == before


def test_the_pages_hold_nothing_of_whoever_is_signed_in(scene):
    for path, *statuses in table.PAGES.values():
        response = scene.owner.get(f"/{path}")
        assert response.status_code in statuses, path
        assert leaks(response, (*PERSONAL, *OF_THE_TRIP)) == [], path


def test_no_cookie_opens_the_metrics_or_the_tools_and_no_api_token_the_metrics(scene, settings):
    settings.METRICS_TOKEN = "the operator's"
    for who, by_token, someone in clients(scene, (*ROLES, *OUTSIDERS)):
        assert someone.get("/metrics").status_code == 404, who
        assert someone.get("/mcp").status_code == (405 if by_token else 401), who
    operator = Visitor(headers={"Authorization": "Bearer the operator's"})
    assert (operator.get("/mcp").status_code, operator.api("GET", "trips/").status_code) == (401, 401)
    metrics = operator.get("/metrics")
    assert (metrics.status_code, leaks(metrics, (*PERSONAL, *OF_THE_TRIP, scene.trip["id"]))) == (200, [])


def test_a_binned_trip_is_reached_only_by_its_owner_and_only_through_the_bin(scene):
    others = [someone for *_, someone in clients(scene, (*OUTSIDERS, "viewer", "editor"))]
    ok(call(scene.owner, "DELETE", scene.trip))
    assert {scene.ask(scene.owner, method, route).status_code for method, route, _ in OF_A_TRIP} == {404}
    assert scene.ask(Visitor(), "GET", f"{table.API}library/<uuid:entry>/").status_code == 404
    for method, route in IN_THE_BIN:
        assert {scene.ask(other, method, route).status_code for other in others} == {404}
        assert scene.ask(scene.owner, method, route).status_code in (200, 204)


def test_a_child_is_not_reached_through_another_parent(scene, stranger):
    collection = ok(stranger.api("POST", "collections/", {"text": "Alderby\n\nFounder's Statue: fine."}))
    mine = {"trips": stranger.planned_trip()["id"], "collections": collection["id"]}
    for method, route in [*((method, route) for method, route, _ in OF_A_TRIP), *pairs(table.OF_ONE_PERSON)]:
        if re.search(r"<uuid:id>.*<int:(?!version)", route):
            assert scene.ask(stranger, method, route, **mine).status_code == 404, (method, route)


def test_a_secret_opens_only_its_own_routes_shows_nothing_private_and_dies_with_its_trip(scene):
    owner, trip = scene.owner, scene.trip
    secrets = {
        "link": public_token(owner, trip),
        "invitation": invitation(owner, trip, "viewer"),
        "feed": token_of(ok(call(owner, "POST", trip, "subscription/"))["url"]).removesuffix(".ics"),
    }

    def answers(secret):
        names = dict.fromkeys(("s", "shared", "invitations", "calendars"), secret)
        return [(kind, method, scene.ask(Visitor(), method, route, **names)) for kind, method, route in BY_SECRET]

    for held, secret in secrets.items():
        for kind, method, response in answers(secret):
            assert response.status_code in ((200, 201) if kind == held else (404,)), (held, kind)
            joining = (kind, method) == ("invitation", "POST")
            assert leaks(response, PERSONAL if joining else (*PERSONAL, *OF_THE_TRIP, trip["id"])) == [], kind
    ok(call(owner, "DELETE", trip))
    assert {response.status_code for secret in secrets.values() for *_, response in answers(secret)} == {404}
