"""Asking providers about a plan's legs. Only jobs do, and our own routes stand wherever they fail."""

import datetime as dt
import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from backend.places import selectors as places
from backend.runtime.queueing import queued
from backend.transit.models import QuotedRoute
from backend.transit.providers import route_providers
from geodata.datums import metres_between
from geodata.plane import LonLat
from geodata.routers.protocol import RouteProvider, avoids_steps, question
from geodata.web import Unavailable
from planner.itinerary import Trip
from planner.modes import needs_of
from planner.places import City
from planner.scheduling import schedule
from planner.solving.real_times import on_real_times
from planner.travel import Mode

logger = logging.getLogger(__name__)

FRESH_FOR = dt.timedelta(days=7)
PLANNING_SECONDS, BACKGROUND_SECONDS = 10, 60
# A repair can make new legs, which are asked about in turn.
_ROUNDS = 2


@dataclass(frozen=True)
class _Leg:
    start: LonLat
    end: LonLat
    mode: Mode
    step_free: bool


def on_providers_times(plan: Trip) -> Trip:
    """A new plan, repaired where the providers' times break it. Call it outside any transaction."""
    deadline = time.monotonic() + PLANNING_SECONDS
    for _ in range(_ROUNDS):
        if not ask_about(plan, deadline):
            break
        plan = on_real_times(plan, places.travel_for(plan))
    return plan


def ask_later(*, revision_id: int) -> None:
    def send() -> None:
        from backend.transit.tasks import quote_legs

        queued(quote_legs, revision_id)

    if route_providers():
        transaction.on_commit(send)


def ask_about(plan: Trip, deadline: float) -> bool:
    """Store an answer for each leg that has no fresh one. True if any is new."""
    if not (providers := route_providers()):
        return False
    learnt = False
    recent = QuotedRoute.objects.filter(
        fetched_at__gt=timezone.now() - FRESH_FOR, provider__in=[provider.name for provider in providers]
    )
    for city, leg in _legs(plan):
        asked = question(leg.start, leg.end, leg.mode, leg.step_free)
        able = [provider for provider in providers if provider.serves(city, leg.mode, leg.step_free)]
        if not able or time.monotonic() > deadline or recent.filter(city_id=city.id, question=asked).exists():
            continue
        if answer := _answer(able, city, leg):
            QuotedRoute.objects.update_or_create(city_id=city.id, question=asked, defaults=answer)
            learnt = True
    return learnt


def _answer(providers: Sequence[RouteProvider], city: City, leg: _Leg) -> dict[str, object] | None:
    """None where one that failed might yet know a way."""
    failed = False
    for provider in providers:
        try:
            quote = provider.route(city, leg.start, leg.end, leg.mode, leg.step_free)
        except Unavailable as error:
            logger.warning("%s", error)
            failed = True
        else:
            if quote:
                return {"provider": provider.name, "quote": quote.model_dump(mode="json")}
    return None if failed else {"provider": providers[-1].name, "quote": None}


def _legs(plan: Trip) -> Iterator[tuple[City, _Leg]]:
    needs = needs_of(plan.brief)
    for day in schedule(plan, places.travel_for(plan)).days:
        for route in (visit.leg.route for visit in day.stops if visit.leg and visit.leg.route.metres):
            (lon, lat), end = route.shape[0], route.shape[-1]
            city = min(plan.cities or (plan.city,), key=lambda each: metres_between(lat, lon, each.lat, each.lon))
            yield city, _Leg((lon, lat), end, route.mode, avoids_steps(needs, route.mode))
