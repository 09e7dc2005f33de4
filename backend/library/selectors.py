"""Reading the library. Everything that a stranger or the planner gets starts from `shown`."""

import uuid
from collections import Counter
from collections.abc import Iterable

from django.db.models import Q, QuerySet

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.library.models import Entry
from backend.places.search import MAX_WORDS
from backend.places.selectors import current_places
from backend.places.spelling import fold
from planner.places import SURVIVOR, Place
from planner.precedents import Days, Precedent
from planner.precedents.routes import renamed

LONG_TRIP_DAYS = 5
# How many routes of a city are compared with a request, and how many of those may be one author's.
_CANDIDATES, _CANDIDATES_BY_ONE = 200, 20


def shown() -> QuerySet[Entry]:
    """Neither hidden by a curator, nor of a trip that is in the bin."""
    return Entry.objects.filter(hidden=False, trip__deleted_at=None).order_by("kind", "-published_at", "id")


def get_entry(*, id: uuid.UUID) -> Entry:
    if entry := shown().filter(id=id).first():
        return entry
    raise not_found()


def post_entry(*, source: str) -> Entry | None:
    return Entry.objects.filter(kind=Entry.Kind.POST, source=source).first()


def trip_entries(*, trip_id: uuid.UUID) -> list[Entry]:
    """One for each of its cities."""
    return list(Entry.objects.filter(trip_id=trip_id).order_by("published_at"))


def published_by(traveller: Traveller) -> QuerySet[Entry]:
    return Entry.objects.filter(~Q(kind=Entry.Kind.CURATED), owned_by(traveller))


def search(*, city: str = "", days: int | None = None, theme: str = "", words: str = "") -> QuerySet[Entry]:
    """Curated routes first, then posts, then trips; of each the newest first."""
    found = shown()
    if city:
        found = found.filter(city_id=city)
    if days:
        found = found.filter(day_count__gte=days) if days >= LONG_TRIP_DAYS else found.filter(day_count=days)
    if theme:
        found = found.filter(themes__contains=[theme])
    for word in fold(words).split()[:MAX_WORDS]:
        found = found.filter(search_text__contains=word)
    return found


def listed_places(city_id: str, routes: Iterable[Days]) -> dict[str, Place]:
    """Today's place for each id that is still listed. For one that was merged away, that is its survivor."""
    ids = {call.place for days in routes for day in days for call in day}
    found = {id: place for id, place in current_places(city_id, ids).items() if place}
    merged = {id: place.replace(id=place.tags[SURVIVOR]) for id, place in found.items() if SURVIVOR in place.tags}
    return {id: place for id, place in (found | merged).items() if place.kind in ("sight", "food")}


def as_listed(city_id: str, days: Days) -> Days:
    return renamed(days, {id: place.id for id, place in listed_places(city_id, [days]).items()})


def precedents_in(*, city_id: str, but_for: uuid.UUID | None = None) -> list[Precedent]:
    """A city's routes for planning, without those of the trip `but_for`."""
    rows = shown().filter(city_id=city_id)
    authors, counts = dict[uuid.UUID, str](), Counter[str]()
    for id, kind, owner, trip in rows.values_list("id", "kind", "owner_id", "trip_id"):
        # Anyone can be a new visitor at will, so all visitors together are one author.
        author = f"route:{id}" if kind == Entry.Kind.CURATED else f"user:{owner}" if owner else "visitors"
        if counts[author] < _CANDIDATES_BY_ONE and len(authors) < _CANDIDATES and not (trip and trip == but_for):
            authors[id] = author
            counts[author] += 1
    chosen = rows.filter(id__in=authors).only("days_json") if authors else ()
    return [Precedent(authors[entry.id], entry.days) for entry in chosen]
