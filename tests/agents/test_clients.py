"""The SDK's own client against the real command and the real site."""

import ast
import datetime as dt
import subprocess
import sys

import httpx
import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.support.mcp import run
from tests.support.open_meteo import open_meteo
from tests.support.stack import CHECKOUT, PATIENCE
from tests.support.trips import PASSWORD


async def plans_edits_and_checks(server):
    async with Client(server) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        trip = await call("plan_trip", request="A day in Helsinki, we must see Kiasma", start="2027-03-03")
        while trip["state"] == "planning":
            trip = await call("get_trip", trip=trip["id"])
        assert (await call("check_trip", trip=trip["id"]))["valid"]
        stop = next(row["id"] for row in trip["days"][0]["rows"] if "Kiasma" in row["name"])
        edit = {"op": "pin", "stop": stop, "time": "23:00"}
        trip = await call("edit_trip", trip=trip["id"], revision=trip["revision"], edit=edit)
        checked = await call("check_trip", trip=trip["id"])
        fault = next(each for each in checked["findings"] if each.get("stop") == stop)
        assert not checked["valid"] and "closes" in fault["message"]
        await call("edit_trip", trip=trip["id"], revision=checked["revision"], edit=fault["fixes"][0]["edit"])
        assert (await call("check_trip", trip=trip["id"]))["valid"]
        return client.instructions


def test_over_stdio_with_no_worker_to_help(stack, services):
    from backend.runtime.private_redis import PrivateRedis

    # No worker listens to this Redis, so the command has to plan by itself.
    environment = stack.environment | {"REDIS_URL": PrivateRedis().url(7)}
    server = StdioServerParameters(command=stack.command[0], args=[*stack.command[1:], "mcp"], env=environment)
    assert "local agent" in run(plans_edits_and_checks(server))


def test_over_http_with_a_token(stack):
    with httpx.Client(base_url=f"{stack.url}/api/v1/", trust_env=False, timeout=PATIENCE) as site:
        site.post("account/signup/", json={"email": "agent@example.org", "password": PASSWORD}).raise_for_status()
        site.headers["X-CSRFToken"] = site.cookies["csrftoken"]
        secret = site.post("account/tokens/", json={"name": "agent"}).raise_for_status().json()["secret"]

        async def connect():
            headers = {"Authorization": f"Bearer {secret}"}
            async with httpx2.AsyncClient(headers=headers, trust_env=False, timeout=PATIENCE) as http:
                await plans_edits_and_checks(streamable_http_client(f"{stack.url}/mcp", http_client=http))

        run(connect())
        assert [trip["title"] for trip in site.get("trips/").json()] == ["A day in Helsinki"]


def test_the_example_s_rewards_are_the_same_when_the_forecast_is_replayed(stack, tmp_path):
    with open_meteo() as sky:
        sky.rain(dt.date.today() + dt.timedelta(days=3))
        command = [sys.executable, CHECKOUT / "examples" / "reward_loop.py", tmp_path]
        environment = stack.environment | sky.environment
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == 0, done.stderr
        assert len(sky.server.requests) == 1
    recorded, replayed = (ast.literal_eval(line.partition(" ")[2]) for line in done.stdout.splitlines())
    assert recorded == replayed
    assert max(recorded) > recorded[0]
