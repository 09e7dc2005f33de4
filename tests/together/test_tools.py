"""Every MCP tool, called by everyone. A new tool fails here until it says who may use it."""

import pytest
from django.contrib.auth import get_user_model

from backend.mcp import travelling
from backend.trips.models import Trip
from tests.support.company import ok, public_token
from tests.support.mcp import Agent, no_event_loop  # noqa: F401

EVERYONE = {"owner", "editor", "viewer", "link holder", "curator", "stranger"}
MEMBERS = {"owner", "editor", "viewer"}
PLAN = "Alderby\n10:00 Alder Castle"
# By tool: who may call it, and its arguments. `trip` and `revision` are added where the tool takes them.
TOOLS = {
    "list_cities": (EVERYONE, {}),
    "search_places": (EVERYONE, {"city": "Alderby"}),
    "search_hotels": (EVERYONE, {"city": "Alderby"}),
    "search_flights": (EVERYONE, {"origin": "Alderby", "destination": "Alderby", "date": "2027-03-02"}),
    "get_weather": (EVERYONE, {"city": "Alderby", "date": "2027-03-02"}),
    "get_travel_times": (EVERYONE, {"city": "Alderby", "origin": "way/1", "destination": "way/2"}),
    "check_plan": (EVERYONE, {"text": PLAN}),
    "list_trips": (EVERYONE, {}),
    "plan_trip": (EVERYONE, {"request": "A day in Alderby"}),
    "repair_plan": (EVERYONE, {"text": PLAN}),
    "get_trip": (MEMBERS, {}),
    "check_trip": (MEMBERS, {}),
    "edit_trip": ({"owner", "editor"}, {"edit": {"op": "set_length", "stop": "art", "minutes": 80}}),
    "share_trip": ({"owner"}, {}),
}
pytestmark = pytest.mark.usefixtures("no_event_loop")


@pytest.fixture
def agents(owner, editor, viewer):
    users = get_user_model().objects
    for name, person in {"owner": owner, "editor": editor, "viewer": viewer}.items():
        ok(person.sign("signup", f"{name}@example.org"))
    found = {name: users.get(email=f"{name}@example.org") for name in MEMBERS}
    for number, name in enumerate(EVERYONE - MEMBERS):
        staff = name == "curator"
        found[name] = users.create(
            username=f"u{number}", email=f"{number}@example.org", is_staff=staff, is_superuser=staff
        )
    return {name: Agent(user) for name, user in found.items()}


def test_each_tool_lets_in_just_whom_the_table_says(agents, owner, trip, monkeypatch):
    monkeypatch.setattr(travelling, "PATIENCE_SECONDS", 0)
    offered = {tool["name"]: tool["inputSchema"]["properties"] for tool in agents["owner"].tools()}
    assert offered.keys() == TOOLS.keys()
    token = public_token(owner, trip)
    for tool, (allowed, arguments) in TOOLS.items():
        arguments = arguments | ({"trip": trip["id"]} if "trip" in offered[tool] else {})
        for who, agent in agents.items():
            before = Trip.objects.get(id=trip["id"]).revision
            result = agent.call(tool, **arguments, **({"revision": before} if "revision" in offered[tool] else {}))
            if who in allowed:
                assert isinstance(result, dict), (tool, who, result)
            else:
                assert result.startswith("needs_") if who in MEMBERS else result == "not_found", (tool, who)
                assert Trip.objects.get(id=trip["id"]).revision == before
    for who, agent in agents.items():
        assert (trip["id"] in [each["id"] for each in agent.call("list_trips")["trips"]]) == (who in MEMBERS)

    holder = agents["link holder"]
    shown = holder.call("get_trip", trip=f"https://trips.example.org/s/{token}/")
    assert shown["days"][0]["rows"][1]["name"] == "Alderby Cathedral"
    assert not shown.keys() & {"id", "revision", "understood"}
    assert holder.call("check_trip", trip=token) == "bad_arguments"
    assert agents["owner"].call("share_trip", trip=trip["id"], revoke=True) == {}
    assert holder.call("get_trip", trip=token) == "not_found"
