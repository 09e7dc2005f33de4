"""Most requests are pulses of trips that have not changed. Those get their last answer again, for one small query.

Whatever takes a trip away from someone moves its counters, so only a sign-out or a revoked token goes unnoticed for
these few seconds, and its holder learns nothing but that the trip is as it was.
"""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch

REPEATED_FOR_SECONDS = 4
_MOST_KEPT = 2000
_PULSE = re.compile(r"/api/v1/trips/([0-9a-f-]{36})/pulse/")
_WHO_AND_WHERE = ("HTTP_COOKIE", "HTTP_AUTHORIZATION", "HTTP_HOST", "HTTP_X_FORWARDED_PROTO")
_COUNTERS = "SELECT revision, touches FROM trips_trip WHERE id = %s AND deleted_at IS NULL"


@dataclass(frozen=True)
class _Answer:
    until: float
    counters: tuple[int, int]
    content: bytes
    headers: dict[str, str]
    route: ResolverMatch | None


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    answers: dict[tuple[str | None, ...], _Answer] = {}

    def respond_or_repeat(request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or not (asked := _PULSE.fullmatch(request.path)):
            return respond(request)
        key, now = (asked[1], *map(request.META.get, _WHO_AND_WHERE)), time.monotonic()
        if (last := answers.get(key)) and now < last.until and last.counters == _counters(asked[1]):
            request.resolver_match = last.route
            return HttpResponse(last.content, headers=last.headers)
        response = respond(request)
        if len(answers) >= _MOST_KEPT:
            answers.clear()
        if response.status_code == 200 and not response.cookies:
            pulse, until = response.data, now + REPEATED_FOR_SECONDS  # type: ignore[attr-defined]
            counters = pulse.revision, pulse.touches
            answers[key] = _Answer(until, counters, response.content, dict(response.headers), request.resolver_match)
        return response

    return respond_or_repeat


def _counters(trip_id: str) -> tuple[int, int] | None:
    connection.health_check_done = True  # This query is one.
    try:
        with connection.cursor() as cursor:
            cursor.execute(_COUNTERS, [trip_id])
            return cast(tuple[int, int] | None, cursor.fetchone())
    except Error:
        connection.close()  # The view connects again, or says that the database is away.
        return None
