"""Invented cities of any size, for measuring how the planner scales and for property tests."""

import random

from planner.money import Money
from planner.places import City, Place, PlaceKind

CITY = City(id="invented", name="Invented", timezone="Europe/Berlin", country="DE", currency="EUR", lat=50, lon=10)
_SIGHTS = ("art_museum", "history_museum", "church", "palace", "park", "square", "tower", "market", "garden", "zoo")
_CUISINES = ("bavarian", "seafood", "vegetarian", "hot_pot", "barbecue", "regional")
_HOURS: dict[PlaceKind, tuple[str | None, ...]] = {
    "sight": ("09:00-18:00", "Tu-Su 10:00-17:00", "10:00-13:00,14:30-19:00", "24/7", None),
    "food": ("11:00-22:00", "11:30-14:30,17:30-22:00", "Tu-Su 17:00-01:00"),
    "hotel": (None,),
}
_EUROS = {"sight": (0, 0, 6, 12, 20), "food": (8, 15, 22, 35, 60), "hotel": (45, 80, 120, 190)}


def invented_places(count: int, seed: int = 0, *, spread_km: float = 3) -> list[Place]:
    """A third are sights, a ninth hotels and the rest restaurants, thinning out from the centre."""
    chance = random.Random(seed)
    places = []
    for number in range(count):
        kind: PlaceKind = "sight" if number % 3 == 0 else "hotel" if number % 9 == 1 else "food"
        categories = {"sight": (chance.choice(_SIGHTS),), "food": (chance.choice(_CUISINES), "restaurant")}
        places.append(
            Place(
                id=f"{kind}/{number}",
                name=f"{kind.title()} {number}",
                kind=kind,
                categories=categories.get(kind, ("hotel",)),
                lat=CITY.lat + chance.gauss(0, spread_km / 111),
                lon=CITY.lon + chance.gauss(0, spread_km / 71),
                hours=chance.choice(_HOURS[kind]),
                price=Money.of(chance.choice(_EUROS[kind]), CITY.currency),
                prominence=round(chance.random() ** 2, 3),
                beds=chance.randint(1, 2) if kind == "hotel" else None,
            )
        )
    return places
