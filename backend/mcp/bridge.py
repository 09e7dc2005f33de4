"""Hands one of Django's requests to the SDK's ASGI application."""

from functools import cache
from typing import Any

from asgiref.sync import async_to_sync
from django.http import HttpResponse
from httpx2 import ASGITransport, Request
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings

from backend.mcp.calling import CALLER, Caller
from backend.mcp.server import build

# Django has checked the host, and the view the origin.
_CHECKED_ALREADY = TransportSecuritySettings(enable_dns_rebinding_protection=False)


@cache
def _server() -> MCPServer[Any]:
    return build("Trips are those of the account that the API token belongs to.")


@async_to_sync
async def answer(caller: Caller, body: bytes) -> HttpResponse:
    app = _server().streamable_http_app(stateless_http=True, json_response=True, transport_security=_CHECKED_ALREADY)
    passed = ("accept", "content-type", "mcp-")
    headers = [
        (name.encode(), value.encode())
        for name, value in caller.request.headers.items()
        if name.lower().startswith(passed)
    ]
    before = CALLER.set(caller)
    try:
        async with app.router.lifespan_context(app):
            request = Request("POST", "http://localhost/mcp", headers=headers, content=body)
            response = await ASGITransport(app).handle_async_request(request)
            content = await response.aread()
    finally:
        CALLER.reset(before)
    return HttpResponse(content, status=response.status_code, content_type=response.headers.get("content-type"))
