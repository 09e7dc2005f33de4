"""Why a place is in a trip, or might be: what the solver weighs, in words."""

from collections.abc import Iterator

from planner import categories
from planner.algebra import Compare, leaves
from planner.categories import is_local
from planner.describing import describe
from planner.items import Item, price_of, selects, stop_kind
from planner.itinerary import Trip
from planner.messages import duration, listed, say
from planner.places import Place
from planner.schedule import Visit

_FAMOUS, _WELL_KNOWN = 0.8, 0.5
_CLOSE_BY = 12


def reasons_for(trip: Trip, place: Place, visit: Visit | None) -> list[str]:
    """The strongest first. There is always one for a visit."""
    language = trip.brief.language
    leaned = (reason.text(language) for reason in trip.reasons.get(place.id, ()))
    found = [*_chosen(trip, place), *_wished(trip, place, visit), *leaned, *_worth(trip, place)]
    if visit and visit.number and visit.leg:
        minutes = visit.leg.route.minutes
        if minutes <= _CLOSE_BY or not found:
            found.append(
                say("why.near" if minutes <= _CLOSE_BY else "why.fits", language, way=duration(minutes, language))
            )
    elif visit and not found:
        found.append(say("why.bed" if place.kind == "hotel" else "why.free_time", language))
    return list(dict.fromkeys(found))


def _chosen(trip: Trip, place: Place) -> Iterator[str]:
    itinerary, language = trip.itinerary, trip.brief.language
    if any(booking.place == place.id for booking in itinerary.bookings):
        yield say("why.booked", language)
    elif any(idea.place == place.id for idea in itinerary.ideas):
        yield say("why.idea", language)
    elif place.own and not place.meeting:
        yield say("why.own", language)
    elif any(stop.place == place.id and stop.wanted for day in itinerary.days for stop in day.stops):
        yield say("why.picked", language)


def _wished(trip: Trip, place: Place, visit: Visit | None) -> Iterator[str]:
    kind = "night" if place.kind == "hotel" else stop_kind(place)
    item = Item(kind, place=place, meal=visit.meal if visit else None, price=price_of(place, trip.city.currency))
    for wish in trip.brief.constraints:
        sought = (
            leaf.select.replace(days=())
            for leaf in leaves(wish.rule)
            if isinstance(leaf, Compare)
            and leaf.measure in ("count", "distinct")
            and leaf.op != "<="
            and leaf.bound > 0
        )
        if wish.rule.node != "not" and any((s.places or s.categories or s.tags) and selects(s, item) for s in sought):
            words = describe(wish.rule, {**trip.places, place.id: place}, trip.brief.language)
            yield say("why.wish", trip.brief.language, wish=words)


def _worth(trip: Trip, place: Place) -> Iterator[str]:
    language, city = trip.brief.language, trip.city_of(place)
    told = any(reason.source == "profile" for reason in trip.reasons.get(place.id, ()))
    interests = (each for each in trip.brief.interests if not (told and each.origin.how == "profile"))
    if liked := [each.category for each in interests if each.category in place.categories]:
        yield say("why.interest", language, what=listed((categories.label(name, language) for name in liked), language))
    if place.kind == "sight" and place.prominence >= _WELL_KNOWN:
        yield say(
            "why.famous" if place.prominence >= _FAMOUS else "why.well_known", language, city=city.name_in(language)
        )
    if place.kind == "food" and is_local(place.categories, city.id, city.country):
        yield say("why.local", language)
    if trip.brief.party.children and "family" in place.categories:
        yield say("why.children", language)
