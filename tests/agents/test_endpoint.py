import datetime as dt
import json
from pathlib import Path

import pytest
from django.contrib.auth import get_user_model

from tests.support.mcp import Agent

RELEASED = Path(__file__).with_name("tools.json")


@pytest.fixture
def agent(owner, no_event_loop):
    return Agent(get_user_model().objects.create(username="ada", email="ada@example.org"))


def inputs(schema, definitions, path):
    """Each input that a schema takes, as a line: its path, its type, and whether it is required."""
    schema = definitions.get(schema.get("$ref", "").rpartition("/")[2], schema)
    for choice in schema.get("anyOf", schema.get("oneOf", ())):
        yield from inputs(choice, definitions, path)
    properties = schema.get("properties", {})
    if op := properties.get("op", {}).get("const"):
        path = f"{path}[{op}]"
    for name, inner in properties.items():
        if name in schema.get("required", ()):
            yield f"{path}.{name} required"
        if name != "edits":  # A batch holds the same edits again.
            yield from inputs(inner, definitions, f"{path}.{name}")
    if isinstance(schema.get("items"), dict):
        yield from inputs(schema["items"], definitions, f"{path}[]")
    if "type" in schema:
        yield from (f"{path} {kind}" for kind in schema.get("enum", [schema["type"]]))


def test_no_released_tool_or_input_is_taken_away_or_made_required(agent):
    schemas = {tool["name"]: tool["inputSchema"] for tool in agent.tools()}
    now = {line for name, schema in schemas.items() for line in inputs(schema, schema.get("$defs", {}), name)}
    released = set(json.loads(RELEASED.read_text()))
    objects = {line.removesuffix(" object") for line in released}
    demanded = {line for line in now - released if line.endswith(" required") and line.rpartition(".")[0] in objects}
    assert {line for line in released - now if not line.endswith(" required")} == set()
    assert demanded == set()


def test_only_a_working_token_gets_in(agent, owner):
    assert agent.send("tools/list", Origin="https://elsewhere.example").status_code == 403
    owner.sign("signup", "ben@example.org")
    by_cookie = owner.post("/mcp", {}, "application/json")
    assert (by_cookie.status_code, by_cookie["WWW-Authenticate"][:6]) == (401, "Bearer")
    assert owner.get("/mcp", headers={"Authorization": f"Bearer {agent.secret}"}).status_code == 405
    assert agent.send("tools/list", {"padding": "x" * 300_000}).status_code == 413
    agent.token.delete()
    assert agent.send("tools/list").status_code == 401


def test_tools_share_the_api_s_rate_limit(agent, owner, settings):
    settings.PLANS_A_MINUTE = 1
    owner.request_trip()
    assert agent.call("check_plan", text="Alderby: Alder Castle") == "throttled"


def test_refusals_name_their_cause(agent):
    assert agent.call("search_places", city="Atlantis") == "unknown_city"
    assert agent.call("search_places", city="Alderby", query="a\0") == "invalid"
    assert agent.call("get_travel_times", city="Alderby", origin="way/1", destination="Dragon Gate") == "unknown_place"
    assert agent.call("check_plan") == "invalid"
    assert agent.call("plan_trip", request="two days, we like museums " * 100) == "bad_arguments"


def test_searches_give_facts_and_say_what_is_not_live(agent, sky):
    (castle,) = agent.call("search_places", city="alderby", query="alder castle", kind="sight")["places"]
    assert (castle["id"], castle["hours"], castle["price"]) == ("way/4", "10:00-18:00", "12.00 EUR")
    hotels = agent.call("search_hotels", city="Alderby", max_price=139)
    assert hotels["places"] and "node/31" not in [hotel["id"] for hotel in hotels["places"]]
    assert "No live prices" in hotels["note"]
    ways = agent.call("get_travel_times", city="Alderby", origin="Alder Castle", destination="way/8")["ways"]
    assert ways[0]["mode"] == "walk" and 20 < ways[0]["minutes"] < 45
    date = dt.date.today() + dt.timedelta(days=2)
    sky.rain(date, 13, 17, mm=4)
    (day,) = agent.call("get_weather", city="Alderby", date=str(date))["days"]
    assert (day["rain_mm"], day["bad_spells"]) == (16, ["rain 13:00-17:00"])
    verdict = agent.call("check_plan", text="Alderby\n14:00-15:00 Mill Park", start=str(date))
    assert [finding["topic"] for finding in verdict["findings"]] == ["weather"]
