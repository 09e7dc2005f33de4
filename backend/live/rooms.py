"""Hotels on offer, among a city's own places."""

from collections.abc import Sequence

from geodata.providers.merging import with_twins
from planner.algebra import Select
from planner.brief import Brief
from planner.itinerary import Trip
from planner.placeids import split
from planner.places import City, Place
from planner.quotes import QUOTE, UNQUOTED


def with_offers(
    listed: Sequence[Place], offers: Sequence[Place], city: City, brief: Brief, before: Trip | None
) -> Sequence[Place]:
    """A hotel that is known to have a room beats one that may not, so the others stay only where a wish needs them."""
    slept = _slept_in(city, before)
    if not offers and not any(QUOTE in hotel.tags for hotel in slept):
        return listed
    hotels = {place.id: place for place in listed if place.kind == "hotel"}
    merged = (_merged(offer, twin) for offer, twin in with_twins(offers, list(hotels.values())))
    quoted = {hotel.id: hotel for hotel in merged}
    if offers and not _is_particular(brief):
        named = {split(id, brief.city)[1] for id in brief.places_named}
        wanted = named | {hotel.id for hotel in slept if UNQUOTED not in hotel.tags}
        hotels = {id: hotel for id, hotel in hotels.items() if id in wanted}
    locked = {day.hotel for day in (before.itinerary.days if before else ()) if day.locked and day.hotel}
    fixed = {split(id, brief.city)[1] for id in locked}
    kept = {hotel.id: hotel for hotel in slept if QUOTE in hotel.tags and (not offers or hotel.id in fixed)}
    return [*(place for place in listed if place.kind != "hotel"), *(hotels | kept | quoted).values()]


def _slept_in(city: City, before: Trip | None) -> list[Place]:
    if not before:
        return []
    hotels = (before.places[day.hotel] for day in before.itinerary.days if day.hotel)
    here = (hotel for hotel in hotels if not hotel.own and before.city_of(hotel).id == city.id)
    return [hotel.replace(id=split(hotel.id, before.city.id)[1]) for hotel in here]


def _merged(offer: Place, twin: Place | None) -> Place:
    """The city's own facts, which a curator may have corrected, with the offer's price."""
    if not twin:
        return offer
    # The quote is for the usual number of rooms, however many people one of them could sleep.
    tags = offer.tags | {key: value for key, value in twin.tags.items() if key != "occupancy"}
    return twin.replace(price=offer.price, tags=tags, prominence=max(twin.prominence, offer.prominence))


def _is_particular(brief: Brief) -> bool:
    """Whether a wish asks more of a hotel than its price."""
    return any(
        "night" in rule.select.kinds
        and (rule.select != Select(kinds=rule.select.kinds) or rule.measure not in ("cost", "rooms"))
        for rule in brief.comparisons
    )
