"""Watching web requests. One is known by its route's pattern, since its address may hold a token or a search."""

import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from backend.telemetry import spans, tallies
from backend.telemetry.wording import Plain
from backend.traces import recording

logger = logging.getLogger(__name__)

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_POLLED = {"/healthz", "/healthz/", "/metrics"}


def middleware(respond: Callable[[HttpRequest], HttpResponseBase]) -> Callable[[HttpRequest], HttpResponseBase]:
    """Each request begins a trace, which the job that it queues carries on.

    A caller's `traceparent` is ignored: the id becomes a row's key, so it is not a stranger's to choose.
    """

    def respond_watched(request: HttpRequest) -> HttpResponseBase:
        if request.path in _POLLED:
            return respond(request)
        began, method = time.monotonic(), str(request.method) if request.method in _METHODS else "OTHER"
        with spans.span(method, "server", trace=spans.new_trace()) as span, recording.recorded(span.trace):
            response = respond(request)
            seconds, route, status = time.monotonic() - began, _route(request), response.status_code
            span.name, span.error = f"{method} {route}", str(status) if status >= 500 else None
            span.attributes = {"http.request.method": method, "http.route": route, "http.response.status_code": status}
            tallies.REQUESTS.observe(seconds, method, route, str(status))
            figures = {"method": method, "route": route, "status": status, "ms": round(1000 * seconds, 1)}
            log = logger.error if span.error else logger.info
            log("%s %d", Plain(span.name), status, extra={"figures": figures})
        response._has_been_logged = True  # type: ignore[attr-defined]
        response["X-Trace-Id"] = span.trace.hex
        return response

    return respond_watched


def _route(request: HttpRequest) -> str:
    if request.resolver_match:
        return "/" + request.resolver_match.route.removeprefix("^").removesuffix("$")
    return "static" if request.path.startswith(settings.STATIC_URL) else "unmatched"
