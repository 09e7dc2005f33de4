"""Reviews, set against the loaded cities' places. Their stars are kept, and their words are not."""

from collections.abc import Sequence
from functools import cache

from django.db import transaction

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.api.language import LANGUAGES
from backend.exchange.matching import OUTSKIRTS_METRES, Matcher
from backend.places.selectors import list_cities
from backend.places.spelling import fold, spellings
from backend.profiles.models import MAX_IMPRESSIONS, Impression, Profile
from backend.profiles.payloads import ReviewsOutcome
from backend.profiles.refusals import refusal
from backend.profiles.remembering import impression_of, locked_profile, remember
from backend.trips.models import Trip
from geodata.datums import gcj02_to_wgs84, metres_between
from geodata.reviews import read_reviews
from geodata.saved import SavedPlace
from planner import categories
from planner.places import City, Place
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import lexicon

# Of the cities in which a name with no position is looked for. Each must be loaded into memory.
MOST_CITIES = 16
_CITY_METRES = 2 * OUTSKIRTS_METRES


def import_reviews(*, traveller: Traveller, data: bytes, name: str) -> ReviewsOutcome:
    reviews = read_reviews(data, name)
    finder = _Finder(traveller)
    found = [(review, finder.find(review.place)) for review in reviews if review.stars]
    with transaction.atomic():
        row = locked_profile(traveller)
        if not row.stated.learning:
            raise refusal("not_learning")
        seen = [
            impression_of(row, *match, stars=review.stars, been=True)
            if match
            else _unlinked(row, review.place, review.stars)
            for review, match in found
        ]
        remember(seen, ["stars", "been"])
        if row.impressions.count() > MAX_IMPRESSIONS:
            raise refusal("full", most=MAX_IMPRESSIONS)
    return ReviewsOutcome(
        linked=len({(each.city, each.place) for each in seen if each.linked}),
        unlinked=tuple(dict.fromkeys(review.place.name for review, match in found if not match)),
        unrated=tuple(dict.fromkeys(review.place.name for review in reviews if not review.stars)),
    )


def link_reviews(row: Profile, city: City) -> None:
    """Look again, once, for reviewed places around a city that was loaded after they were imported."""
    waiting = row.impressions.filter(city="", lat__range=(city.lat - 1, city.lat + 1))
    if not (near := [each for each in waiting if _is_near(city, each.lat or 0, each.lon or 0)]):
        return
    matcher = Matcher(city)
    for each in near:
        point = each.lat or 0, each.lon or 0
        if place := matcher.match(each.names["en"], point=point).place:
            remember([impression_of(row, city.id, place, stars=each.stars, been=each.been)], ["stars", "been"])
            each.delete()
        elif not matcher.is_far(point):
            row.impressions.filter(id=each.id).update(lat=None, lon=None)


class _Finder:
    def __init__(self, traveller: Traveller) -> None:
        own = Trip.objects.filter(owned_by(traveller))
        planned = set(own.values_list("city_json__id", flat=True))
        self.cities = sorted(list_cities(), key=lambda city: city.id not in planned)
        self._names = {city.id: spellings(city) for city in self.cities}
        self._matcher = cache(lambda id: Matcher(next(city for city in self.cities if city.id == id)))

    def find(self, saved: SavedPlace) -> tuple[str, Place] | None:
        """A name that places in several cities bear is none of them."""
        found = [(city.id, place) for city in self._likely(saved) if (place := self._in(city, saved))]
        return found[0] if len(found) == 1 or (found and saved.point) else None

    def _likely(self, saved: SavedPlace) -> Sequence[City]:
        if where := saved.point or saved.near:
            return [city for city in self.cities if _is_near(city, *where)]
        words = fold(f"{saved.name} {saved.address}")
        named = [city for city in self.cities if any(name in words for name in self._names[city.id])]
        return named if named and saved.address else [] if saved.address.count(",") > 1 else self.cities[:MOST_CITIES]

    def _in(self, city: City, saved: SavedPlace) -> Place | None:
        point = saved.point
        if point and saved.shifted and city.country == "CN":
            point = gcj02_to_wgs84(*point)
        place: Place | None = self._matcher(city.id).match(saved.name, point=point, near=saved.near).place
        return place


def _is_near(city: City, lat: float, lon: float) -> bool:
    return bool(metres_between(lat, lon, city.lat, city.lon) < _CITY_METRES)


def _unlinked(row: Profile, saved: SavedPlace, stars: int | None) -> Impression:
    """Its name may still say what it is: the Louvre Museum is a museum."""
    kinds = [token["category"] for token in tokenise(saved.name, (lexicon(),)) if token.has("category")]
    lat, lon = saved.point or (None, None)
    return Impression(
        profile=row,
        place=f"?{fold(saved.name)[:250]}{f' {lat:.2f} {lon:.2f}' if saved.point else ''}",
        names=dict.fromkeys(LANGUAGES, saved.name),
        categories=list(categories.with_broader(tuple(kinds[-1:]))),
        lat=lat,
        lon=lon,
        stars=stars,
        been=True,
    )
