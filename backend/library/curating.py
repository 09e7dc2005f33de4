"""A curator's routes, with their names linked to a city's places. A name that fits none, or several, is refused."""

from collections.abc import Sequence
from itertools import groupby
from typing import IO

from django.db import transaction

from backend.library.limits import LEAST_PLACES
from backend.library.models import MAX_CREDIT, MAX_SUMMARY, Entry
from backend.library.selectors import listed_places
from backend.library.services import save_route
from backend.places import selectors as places
from backend.places.naming import city_names, find_city
from backend.trips.naming import MAX_TITLE
from geodata.placefiles.cells import BadCell, shown
from geodata.records import BadInput
from geodata.routefiles import MAX_BYTES, StatedRoute, StatedStop, read_routes_file, refuse
from planner.base import MAX_STOPS_A_DAY, wall_clock
from planner.places import Place
from planner.precedents import Call, Days
from planner.reading.atoms import key
from planner.reading.names import Fit, index_of

# Of two places with one name, the one that is this much more prominent is the one that is meant.
_FAR_BETTER_KNOWN = 0.2
_OFFERED = 3


def loaded_city(name: str) -> str:
    if city := find_city(city_names(name)):
        return city.id
    raise BadInput(f"No city called {shown(name)} is loaded. Import the city first.")


@transaction.atomic
def import_routes(*, file: IO[bytes], name: str, city_id: str) -> str:
    """All or nothing. A route replaces the city's curated route of the same name. Returns what was done."""
    routes, faults, added, changed = read_routes_file(file.read(MAX_BYTES + 1), name), list[str](), 0, 0
    for route in routes:
        try:
            days = _checked(route, city_id)
        except BadInput as error:
            faults += str(error).splitlines()
            continue
        found = {"kind": Entry.Kind.CURATED, "city_id": city_id, "title": route.title}
        entry = (old := Entry.objects.filter(**found).first()) or Entry(**found)
        added += not old
        changed += bool(old and (old.days, old.summary, old.credit) != (days, route.summary, route.credit))
        entry.summary, entry.credit = route.summary, route.credit
        save_route(entry=entry, days=days)
    refuse(faults)
    return f"Routes: {added} added, {changed} changed, {len(routes) - added - changed} as before."


def _checked(route: StatedRoute, city_id: str) -> Days:
    texts = {
        "name": (route.title, MAX_TITLE),
        "summary": (route.summary, MAX_SUMMARY),
        "credit": (route.credit, MAX_CREDIT),
    }
    where = route.stops[0].where
    refuse(
        [
            f"{where}: the route's {what} is over {most} characters."
            for what, (text, most) in texts.items()
            if len(text) > most
        ]
    )
    return linked(route.stops, city_id)


@places.steady()
def linked(stops: Sequence[StatedStop], city_id: str) -> Days:
    """A day's stops stay in the order given, unless each has a start."""
    days, faults = list[tuple[Call, ...]](), list[str]()
    for number, of_day in groupby(sorted(stops, key=lambda stop: stop.day), key=lambda stop: stop.day):
        calls = []
        for stop in of_day:
            try:
                calls.append(Call(place=_place(stop, city_id).id, start=stop.start, minutes=stop.minutes))
            except BadCell as fault:
                faults.append(f"{stop.where}: {fault}")
        if len(calls) > MAX_STOPS_A_DAY:
            faults.append(f"{stop.where}: day {number} has more than {MAX_STOPS_A_DAY} stops.")
        if all(call.start is not None for call in calls):
            calls.sort(key=lambda call: call.start or 0)
        days.append(tuple(calls))
    refuse(faults)
    if len({call.place for day in days for call in day}) < LEAST_PLACES:
        raise BadInput(f"{stops[0].where if stops else 'Line 1'}: a route needs at least {LEAST_PLACES} places.")
    return tuple(days)


def _place(stop: StatedStop, city_id: str) -> Place:
    if stop.id:
        if place := listed_places(city_id, [((Call(place=stop.id),),)]).get(stop.id):
            return place
        raise BadCell(f"the city lists no sight or place to eat with the id {shown(stop.id)}.")
    index = index_of(places.city_places(city_id), places.get_city(city_id))
    named = [each for each in index.by_name.get(key(stop.name), ()) if each.place.kind != "hotel"]
    fit = min((each.fit for each in named), default=Fit.PART)
    best = sorted((each.place for each in named if each.fit == fit), key=lambda place: -place.prominence)
    if len(best) == 1 or (best and best[0].prominence >= best[1].prominence + _FAR_BETTER_KNOWN):
        return best[0]
    if best:
        raise BadCell(f"{shown(stop.name)} could be {_listed(best)}. Give the id of one.")
    like = [place for place in places.search_places(city_id, text=stop.name) if place.kind in ("sight", "food")]
    advice = f" Did you mean {_listed(like)}?" if like else ""
    raise BadCell(f"the city lists no sight or place to eat called {shown(stop.name)}.{advice}")


def _listed(found: Sequence[Place]) -> str:
    return " or ".join(f"{place.name} [{place.id}]" for place in found[:_OFFERED])


def as_text(entry: Entry) -> str:
    """As `read_route_text` reads it."""
    listed, lines = listed_places(entry.city_id, [entry.days]), []
    for number, day in enumerate(entry.days, start=1):
        lines += ["", f"Day {number}"]
        for call in day:
            name = (
                listed[call.place].name.replace("|", "/").replace("｜", "/") if call.place in listed else "Not listed"
            )
            start, length = (
                "" if call.start is None else wall_clock(call.start),
                f"{call.minutes} min" if call.minutes else "",
            )
            lines.append(f"{name} [{call.place}] | {start} | {length}".rstrip(" |"))
    return "\n".join(lines[1:])
