"""The tools that look things up. A docstring here is what a model reads."""

import datetime as dt
from typing import Annotated

from pydantic import Field

from backend.api.errors import ApiError
from backend.api.fields import StartDate
from backend.api.throttles import limit_planning
from backend.judging.reading import city_called
from backend.live.market import Market
from backend.live.providers import flight_providers
from backend.live.weather import forecast
from backend.mcp import calling, results
from backend.places import selectors as places
from backend.trips import journeys
from planner.base import MAX_DAYS, MAX_PEOPLE, Language, clock, wall_clock
from planner.brief import Brief, Party
from planner.forecasts import DayForecast
from planner.habits import usual_minutes
from planner.items import price_of
from planner.places import City, Place, PlaceKind
from planner.quotes import quote_in
from planner.reading.names import index_of
from planner.spotting import link
from planner.weather import spells_of

CityName = Annotated[str, Field(max_length=200, description="A name or id from `list_cities`.")]
Limit = Annotated[int, Field(ge=1, le=50)]
Adults = Annotated[int, Field(ge=1, le=MAX_PEOPLE)]
PlaceName = Annotated[str, Field(min_length=1, max_length=200, description="A place's id or its name.")]

_UNKNOWN_WEATHER = {
    "past": "The date has passed.",
    "too_far": "It is too far ahead for a forecast.",
    "no_provider": "No weather provider is set up for this city.",
    "unavailable": "The weather provider did not answer.",
}


def list_cities() -> results.Cities:
    """List the cities that this server has data for. The other tools work in these."""
    return results.Cities(
        cities=[
            results.KnownCity(
                id=city.id,
                name=city.name_in("en"),
                timezone=city.timezone,
                currency=city.currency,
                sights=city.counts["sight"],
            )
            for city in places.city_summaries()
        ]
    )


def search_places(
    city: CityName,
    query: Annotated[str, Field(max_length=200, description='A name, or a kind such as "museum" or "寿司".')] = "",
    kind: PlaceKind | None = None,
    limit: Limit = 10,
    language: Language = "en",
) -> results.Places:
    """Find a city's sights, restaurants, hotels and stations, with their ids, opening hours and prices.

    With no query, the best known come first. A place that is not found may still exist.
    """
    where = city_called(city, language)
    found = [
        results.FoundPlace.of(
            place, where.currency, language, visit_minutes=usual_minutes(place) if place.kind == "sight" else None
        )
        for place in places.search_places(where.id, text=query, kind=kind, limit=limit)
    ]
    note = None if found else "Nothing in our data matches. Try fewer words, or the local name."
    return results.Places(places=found, credit=places.attribution(where.id), note=note)


def search_hotels(
    city: CityName,
    check_in: StartDate | None = None,
    nights: Annotated[int, Field(ge=1, lt=MAX_DAYS)] = 1,
    adults: Adults = 2,
    max_price: Annotated[float | None, Field(ge=0, description="For a room and night, in the city's currency.")] = None,
    limit: Limit = 10,
    language: Language = "en",
) -> results.Places:
    """Find hotels, the best known first. Prices are live if `check_in` is given and the server has a hotel provider."""
    limit_planning(calling.request())
    where = city_called(city, language)
    brief = Brief(city=where.id, start=check_in, days=nights + 1, party=Party(adults=adults), language=language)
    offered = Market(brief, None, home=None).places(where, places.city_places(where.id))

    def affordable(hotel: Place) -> bool:
        price = price_of(hotel, where.currency)
        return max_price is None or (price is not None and price.major <= max_price)

    hotels = sorted((p for p in offered if p.kind == "hotel" and affordable(p)), key=lambda hotel: -hotel.prominence)
    found = [
        results.FoundPlace.of(hotel, where.currency, language, quoted_by=_provider(hotel.tags))
        for hotel in hotels[:limit]
    ]
    note = None if any(hotel.quoted_by for hotel in found) else "No live prices: whether a room is free is unknown."
    return results.Places(places=found, credit=places.attribution(where.id), note=note)


def search_flights(
    origin: CityName,
    destination: CityName,
    date: StartDate,
    adults: Adults = 1,
    trains: bool = False,
    limit: Limit = 10,
) -> results.Departures:
    """Find flights between two cities on a date, the cheapest first. `trains` adds those of imported timetables."""
    limit_planning(calling.request())
    start, end = city_called(origin, "en"), city_called(destination, "en")
    market = Market(Brief(city=end.id, home=start.id, start=date, party=Party(adults=adults)), None, home=start)
    services = [*journeys.timetable()(start, end, date), *market.flights(start, end, date)]
    services = [each for each in services if each.date in (None, date) and (trains or each.mode == "flight")]
    services.sort(key=lambda each: (each.fare is None, each.fare.major if each.fare else 0, each.departs))
    found = [
        results.Departure(
            mode=service.mode,
            code=service.code,
            origin=service.origin.name_in("en"),
            destination=service.destination.name_in("en"),
            departs=clock(service.departs),
            arrives=clock(service.arrives),
            fare=results.money(service.fare),
            quoted_by=_provider(service.tags),
        )
        for service in services[:limit]
    ]
    why = "No provider had any." if flight_providers() else "This server has no flight provider."
    return results.Departures(departures=found, note=None if found else f"{why} There may still be flights.")


def _provider(tags: dict[str, str]) -> str | None:
    return quote.provider if (quote := quote_in(tags)) else None


def get_weather(city: CityName, date: StartDate, days: Annotated[int, Field(ge=1, le=16)] = 1) -> results.Weather:
    """Get the forecast for a city from a date on, with the hours of rain or heat. It reaches about 16 days ahead."""
    limit_planning(calling.request())
    found = forecast(city_called(city, "en"), [date + dt.timedelta(days=day) for day in range(days)])
    return results.Weather(days=list(map(_weather_day, found.days)), credit=found.credit and found.credit.name)


def _weather_day(day: DayForecast) -> results.WeatherDay:
    if day.unknown:
        return results.WeatherDay(date=day.date, unknown=_UNKNOWN_WEATHER[day.unknown])
    degrees = [hour.celsius for hour in day.hours if hour.celsius is not None]
    return results.WeatherDay(
        date=day.date,
        low_celsius=min(degrees, default=None),
        high_celsius=max(degrees, default=None),
        rain_mm=round(sum(hour.rain_mm or 0 for hour in day.hours), 1),
        bad_spells=[f"{spell.kind} {wall_clock(spell.start)}-{wall_clock(spell.end)}" for spell in spells_of(day)],
    )


def get_travel_times(city: CityName, origin: PlaceName, destination: PlaceName) -> results.Ways:
    """Get the usual time, distance and fare between two places of a city, for each way of getting about."""
    limit_planning(calling.request())
    where = city_called(city, "en")
    start, end, travel = _place(origin, where), _place(destination, where), places.travel_in(where.id)
    ways = [results.Way.of(route) for mode in travel.modes if (route := travel.route(start, end, mode))]
    return results.Ways(origin=start.name_in("en"), destination=end.name_in("en"), ways=ways)


def _place(name: str, city: City) -> Place:
    known = places.current_places(city.id, [name])[name]
    if found := known or next(iter(link(name, index_of(places.city_places(city.id), city))), None):
        return found
    message = f"“{name}” is not in our data for {city.name}. Find its id with `search_places`."
    raise ApiError("unknown_place", message)
