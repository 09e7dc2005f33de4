"""Places to add to a trip, or to put in another's stead."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from planner.advice.proving.claims import certain, claim_of
from planner.distance import metres_apart
from planner.hours import dependable_spans
from planner.items import Item, price_of, stop_kind
from planner.itinerary import Trip
from planner.lodging import rooms_at, takes
from planner.places import Place
from planner.solving.appeal import SIGHT
from planner.solving.conditions import Limit, Normaliser

_METRES_WORTH_FAME = 2500
_FOR_AN_INTEREST, _FOR_BEING_ALIKE, _FOR_KNOWN_HOURS = 0.25, 0.15, 0.1
_TRIED = 4


class Substitutes:
    def __init__(self, trip: Trip, places: Sequence[Place], leaning: Mapping[str, float] | None = None) -> None:
        """`leaning` is the worth that `Leanings` add."""
        self.trip, self.places, self.leaning = trip, places, leaning or {}
        normaliser = Normaliser(len(trip.itinerary.days), trip.brief.party.size, trip.city.currency)
        claims = (claim_of(wish.rule, normaliser) for wish in trip.brief.constraints)
        self.limits = [part for claim in claims for part in certain(claim) if isinstance(part, Limit)]

    def item(self, place: Place) -> Item:
        price = price_of(place, self.trip.city.currency)
        if place.kind == "hotel":
            return Item(
                "night", place=place, price=price, units=rooms_at(place, self.trip.brief, self.trip.itinerary.rooms)
            )
        return Item(stop_kind(place), place=place, price=price, units=self.trip.brief.party.size)

    def near(
        self,
        kind: str,
        point: tuple[float, float],
        day: int,
        suits: Callable[[Place], bool] = lambda _: True,
        *,
        like: Place | None = None,
        count: int = _TRIED,
    ) -> list[Place]:
        """The best few near a point that are not in the trip, not closed that day and not refused."""
        used, liked = self.trip.itinerary.place_ids, {interest.category for interest in self.trip.brief.interests}
        places = [place for place in self.places if place.kind == kind and place.id not in used]
        alike = set(like.categories[:1]) if like else set()
        worth = [
            place.prominence
            + self.leaning.get(place.id, 0) / SIGHT.fame
            + _FOR_AN_INTEREST * (not liked.isdisjoint(place.categories))
            + _FOR_BEING_ALIKE * (not alike.isdisjoint(place.categories))
            + _FOR_KNOWN_HOURS * (place.hours is not None)
            for place in places
        ]
        metres = metres_apart(*point, [place.lat for place in places], [place.lon for place in places])
        found = []
        for index in np.argsort(metres / _METRES_WORTH_FAME - np.array(worth), kind="stable").tolist():
            if suits(places[index]) and self._is_allowed(places[index], day):
                found.append(places[index])
            if len(found) == count:
                break
        return found

    def _is_allowed(self, place: Place, day: int) -> bool:
        item, trip = self.item(place), self.trip
        bans = (limit for limit in self.limits if day in limit.days and not limit.on_time)
        if any(limit.amount(item, trip.places) > limit.high for limit in bans):
            return False
        if place.kind == "hotel":
            days = trip.itinerary.days
            return takes(place, trip.brief, sum(other.hotel == days[day].hotel for other in days[:-1]))
        date = trip.brief.date(day)
        return dependable_spans(place.hours_on(date), date, trip.city_on(day)) != ()
