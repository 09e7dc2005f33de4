"""The forecast for a city, from the first provider that has one."""

import datetime as dt
from collections.abc import Sequence
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone
from pydantic import TypeAdapter

from backend.live.answers import Answers
from backend.live.providers import weather_providers
from geodata.providers.protocols import WeatherProvider
from planner.forecasts import DayForecast, Forecast, Unknown
from planner.places import City

_FORECASTS = Answers[Forecast | None](
    TypeAdapter(tuple[dt.datetime, Forecast | None]), fresh=dt.timedelta(hours=1), kept=dt.timedelta(hours=12)
)


def forecast(city: City, dates: Sequence[dt.date], *, wait: bool = True) -> Forecast:
    """It never raises: a day with no forecast says why. Without `wait`, no provider is called."""
    today = timezone.now().astimezone(ZoneInfo(city.timezone)).date()
    providers = [provider for provider in weather_providers() if provider.covers(city)]
    useful = [each for each in providers if any(0 <= (date - today).days < each.horizon for date in dates)]
    if settings.WEB_REPLAY:  # A recording still holds once its days have passed.
        useful = providers
    question, found = f"forecast {city.lat:.3f} {city.lon:.3f} {city.timezone}", None
    if useful:
        found, _ = _FORECASTS.to(question, useful if wait else [], lambda provider, now: _ask(provider, city, now))
    known = {day.date: day for day in (found.days if found else ())}

    def why(date: dt.date) -> Unknown:
        if not providers:
            return "no_provider"
        if date < today:
            return "past"
        return "unavailable" if (date - today).days < max(each.horizon for each in providers) else "too_far"

    days = tuple(known.get(date) or DayForecast(date=date, unknown=why(date)) for date in dates)
    return found.replace(days=days) if found else Forecast(days=days)


def _ask(provider: WeatherProvider, city: City, now: dt.datetime) -> Forecast | None:
    found = provider.forecast(city, now)
    return found if found.days else None
