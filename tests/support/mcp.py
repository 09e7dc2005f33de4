"""Calling the MCP tools: over /mcp in this process, or with the SDK's own client."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client

from backend.accounts.tokens import create_token


@pytest.fixture
def no_event_loop():
    """Playwright may have left its loop marked as running on this thread, and a web process has none."""
    loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(loop)


def run(coroutine):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Agent:
    def __init__(self, user):
        self.token, self.secret = create_token(user=user, name="agent")

    def send(self, method, params=None, **headers):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
        headers = {"Authorization": f"Bearer {self.secret}", "Accept": "application/json, text/event-stream"} | headers
        return Client().post("/mcp", message, "application/json", headers=headers)

    def tools(self):
        return self.send("tools/list").json()["result"]["tools"]

    def call(self, tool, **arguments):
        """The result, or the refusal's code."""
        result = self.send("tools/call", {"name": tool, "arguments": arguments}).json()["result"]
        text = result["content"][0]["text"]
        if result.get("isError"):
            return json.loads(text)["error"]["code"] if text.startswith("{") else "bad_arguments"
        assert json.loads(text) == result["structuredContent"]
        return result["structuredContent"]
