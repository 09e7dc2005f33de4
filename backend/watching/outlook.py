"""A trip's forecast and proposal as they are shown. Reading them calls no provider: it queues a recheck."""

import datetime as dt
import uuid
from contextlib import suppress

from django.core.cache import cache
from django.utils import timezone
from redis import RedisError

from backend.runtime.queueing import queued
from backend.trips.models import Trip
from backend.watching import rechecking, worlds
from backend.watching.models import Proposal, Watch
from backend.watching.payloads import DayWeather, ForecastCredit, Outlook, ShownProposal
from planner.forecasts import Forecast
from planner.weather import DAYTIME, spells_of

_AGED, _ASK_AGAIN = dt.timedelta(hours=1), dt.timedelta(minutes=5)
_PENDING_SECONDS = 60


def outlook_of(trip: Trip) -> Outlook:
    if not (plan := trip.plan) or plan.brief.start is None:
        return Outlook(weather=(), proposal=None, pending=False, world="")
    forecasts = worlds.forecasts_for(plan)
    digest = worlds.digest(plan, worlds.sky_in(forecasts))
    dates = (plan.brief.start + dt.timedelta(days=day) for day in range(len(plan.itinerary.days)))
    weather = tuple(_weather(forecasts[plan.city_on(day).id], date) for day, date in enumerate(dates))
    far_off = plan.brief.start > timezone.now().date() + rechecking.AHEAD  # This spares most trips the query.
    if trip.busy or far_off or not rechecking.upcoming().filter(id=trip.id).exists():
        return Outlook(weather=weather, proposal=None, pending=False, world=digest)
    row = trip.proposals.filter(state=Proposal.State.OPEN).defer("change").first()
    shown = None
    if row and (row.revision, row.world) == (trip.revision, digest):
        shown = ShownProposal(id=row.id, revision=row.revision, **row.words[trip.language])
    watch, now = Watch.objects.filter(trip=trip).first(), timezone.now()
    aged = any(day.unknown == "unavailable" or (day.fetched and now - day.fetched > _AGED) for day in weather)
    due = not watch or watch.world != digest or (row and not shown) or (aged and now - watch.checked_at > _ASK_AGAIN)
    return Outlook(weather=weather, proposal=shown, pending=bool(due) and _is_pending(trip.id), world=digest)


def _weather(forecast: Forecast, date: dt.date) -> DayWeather:
    day = forecast.on(date)
    if not (hours := day.between(*DAYTIME)):
        return DayWeather(date=date, unknown=day.unknown or "too_far")
    degrees = [round(hour.celsius) for hour in hours if hour.celsius is not None]
    return DayWeather(
        date=date,
        unknown=None,
        low=min(degrees, default=None),
        high=max(degrees, default=None),
        spells=tuple(spell for spell in spells_of(day) if spell.start < DAYTIME[1] and spell.end > DAYTIME[0]),
        showers=any(hour.rain_mm for hour in hours),
        fetched=forecast.fetched,
        credit=ForecastCredit(**dict(forecast.credit)) if forecast.credit else None,
    )


def _is_pending(trip_id: uuid.UUID) -> bool:
    """Queues a recheck unless one is on its way."""
    from backend.watching.tasks import recheck  # It imports this module.

    with suppress(RedisError):
        waiting = not cache.add(_key(trip_id), 1, _PENDING_SECONDS)
        return waiting or queued(recheck, str(trip_id), expires=_PENDING_SECONDS)
    return False


def no_longer_pending(trip_id: uuid.UUID) -> None:
    cache.delete(_key(trip_id))


def _key(trip_id: uuid.UUID) -> str:
    return f"watching:pending:{trip_id}"
