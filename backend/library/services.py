"""Putting routes into the library, taking them out, and copying them."""

import datetime as dt
import uuid
from collections.abc import Sequence

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.api.language import reading_language
from backend.api.refusals import Refusals
from backend.library import selectors
from backend.library.limits import LEAST_PLACES, MAX_BY_ONE_AUTHOR
from backend.library.models import Entry
from backend.places import selectors as places
from backend.places.spelling import fold, spellings
from backend.trips.models import Trip
from backend.trips.naming import MAX_TITLE, one_line
from backend.trips.planning import schedule_of
from backend.trips.refusals import conflict
from backend.trips.selectors import lock_trip
from backend.trips.services import trip_from_plan
from planner import categories, precedents
from planner.base import MAX_DAYS, MAX_STOPS_A_DAY
from planner.brief import Brief, Origin
from planner.precedents import Call, Days
from planner.solving.task import Task

refusal = Refusals("library")


def _is_a_route(days: Days) -> bool:
    return len({call.place for day in days for call in day}) >= LEAST_PLACES


def save_route(*, entry: Entry, days: Days) -> Entry:
    """Store the entry with these days, and with what it is found by."""
    listed = selectors.listed_places(entry.city_id, [days])
    visited = [listed[id] for id in dict.fromkeys(call.place for day in days for call in day) if id in listed]
    entry.set_days(days)
    entry.themes = precedents.themes_of(visited)
    kinds = categories.rows(tuple(dict.fromkeys((*entry.themes, *(c for p in visited for c in p.categories[:1])))))
    words = (entry.title, entry.summary, entry.credit, *(name for row in kinds for name in (row.en, row.zh)))
    names = (name for named in (places.get_city(entry.city_id), *visited) for name in spellings(named))
    entry.search_text = "\n".join((*map(fold, words), *names))
    entry.save()
    return entry


def _publish(entry: Entry, traveller: Traveller, title: str, days: Days) -> Entry:
    if selectors.published_by(traveller).exclude(id=entry.id).count() >= MAX_BY_ONE_AUTHOR:
        raise refusal("too_many_published", most=MAX_BY_ONE_AUTHOR)
    entry.owner_id, entry.visitor, entry.title = traveller.user_id, traveller.visitor, one_line(title)[:MAX_TITLE]
    return save_route(entry=entry, days=days)


@transaction.atomic
def publish_trip(*, traveller: Traveller, id: uuid.UUID, title: str = "") -> list[Entry]:
    """A snapshot for each of the trip's cities, in place of any earlier one. What a curator has hidden stays hidden."""
    trip = lock_trip(traveller=traveller, id=id, needs="owner")
    if (plan := trip.plan) is None:
        raise conflict("no_plan", trip)
    snapshots = precedents.snapshots_of(plan, schedule_of(plan))
    routes = {
        city: listed for city, days in snapshots.items() if _is_a_route(listed := selectors.as_listed(city, days))
    }
    if not routes:
        raise refusal("too_few_places", least=LEAST_PLACES)
    Entry.objects.filter(trip=trip).exclude(city_id__in=routes).delete()
    earlier = {entry.city_id: entry for entry in selectors.trip_entries(trip_id=id)}
    for city, days in routes.items():
        entry = earlier.get(city) or Entry(kind=Entry.Kind.TRIP, trip=trip, city_id=city)
        entry.revision = trip.revision
        _publish(entry, traveller, title, days)
    return selectors.trip_entries(trip_id=id)


@transaction.atomic
def withdraw_trip(*, traveller: Traveller, id: uuid.UUID) -> None:
    Entry.objects.filter(trip=lock_trip(traveller=traveller, id=id, needs="owner")).delete()


@transaction.atomic
def publish_post(*, traveller: Traveller, source: str, city: str, title: str, days: Sequence[Sequence[str]]) -> Entry:
    """A post's places in order, in place of any earlier entry from `source`. One long list is cut into days."""
    route = selectors.as_listed(city, tuple(tuple(Call(place=id) for id in dict.fromkeys(day)) for day in days))
    if not _is_a_route(route):
        raise refusal("too_few_places", least=LEAST_PLACES)
    if len(route) == 1:
        listed = selectors.listed_places(city, [route])
        cut = precedents.in_days([listed[call.place] for call in route[0]])
        route = tuple(tuple(Call(place=place.id) for place in day) for day in cut)
    if len(route) > MAX_DAYS or max(map(len, route)) > MAX_STOPS_A_DAY:
        raise refusal("route_too_long", days=MAX_DAYS, stops=MAX_STOPS_A_DAY)
    entry = selectors.post_entry(source=source) or Entry(kind=Entry.Kind.POST, source=source)
    entry.city_id = city
    return _publish(entry, traveller, title, route)


def withdraw_post(*, source: str) -> None:
    Entry.objects.filter(kind=Entry.Kind.POST, source=source).delete()


def withdraw_entry(*, traveller: Traveller, id: uuid.UUID) -> None:
    deleted, _ = selectors.published_by(traveller).filter(id=id).delete()
    if not deleted:
        raise not_found()


def copy_entry(*, traveller: Traveller, id: uuid.UUID, start: dt.date | None = None) -> Trip:
    entry = selectors.get_entry(id=id)
    city = places.get_city(entry.city_id)
    if not (days := selectors.as_listed(city.id, entry.days)):
        raise refusal("route_is_empty")
    stated = Origin(how="stated")
    brief = Brief(
        language=reading_language("en"),
        city=city.id,
        days=len(days),
        start=start,
        origins={"city": stated, "days": stated, "start": stated} if start else {"city": stated, "days": stated},
    )
    plan = precedents.trip_along(days, Task(city, brief, places.city_places(city.id), places.travel_in(city.id)))
    return trip_from_plan(traveller=traveller, plan=plan, title=entry.title, how="library")
