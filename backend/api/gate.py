"""Limits that apply before a request reaches its view, or the database."""

import re
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from redis import RedisError

from backend.api.errors import ErrorBody, Problem
from backend.api.throttles import TooMany, address_of, count

# The API and /mcp read no more of a body than they need. Django would write any form's file to disk, however large.
MAX_FORM_BYTES = 21 * 2**20
LOOKUPS_FOR_A_READ = 5
SCHEMAS_A_MINUTE = 30

_COSTLY = re.compile(
    r"(?P<links>/s/|/api/v1/(?:shared|calendars|invitations)/)"
    r"|/api/v1/(?:"
    r"(?P<trips>trips/[^/]+/(?:traffic|story|history|check)/)"
    r"|(?P<lookups>(?:cities|library|articles|zones|fetches)/|trips/[^/]+/(?:suggestions|outlook)/)"
    r"|(?P<schema>schema/))"
)


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def respond_within_limits(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if not _is_api(request) and length.isdecimal() and float(length) > MAX_FORM_BYTES:
            message = f"The upload is over {MAX_FORM_BYTES // 2**20 - 1} MB. Split the file, and send each part."
            return _refusal(request, 413, Problem(code="too_large", message=message))
        try:
            _count(request)
        except TooMany as error:
            response = _refusal(request, 429, Problem(code="throttled", message=str(error.detail)))
            response["Retry-After"] = str(error.wait)
            return response
        return respond(request)

    return respond_within_limits


def _count(request: HttpRequest) -> None:
    """Reading goes on while Redis is away, uncounted."""
    if not (kind := (found := _COSTLY.match(request.path)) and found.lastgroup):
        return
    reads = settings.READS_A_MINUTE
    limit = {"lookups": reads * LOOKUPS_FOR_A_READ, "schema": SCHEMAS_A_MINUTE}.get(kind, reads)
    with suppress(RedisError):
        count(kind, address_of(request), limit, "That is too many requests in a minute.")


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith(("/api/", "/mcp"))


def _refusal(request: HttpRequest, status: int, problem: Problem) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    if _is_api(request):
        return JsonResponse(ErrorBody(error=problem).model_dump(exclude_none=True), status=status, headers=headers)
    return HttpResponse(render_to_string("refused.html", {"message": problem.message}), status=status, headers=headers)
