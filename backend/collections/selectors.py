"""Reading a traveller's collections."""

import uuid
from contextlib import suppress

from django.db.models import Count, Q, QuerySet

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.collections.models import Collection
from backend.collections.payloads import CollectionSummary, ShownClipping, ShownCollection
from backend.library.selectors import post_entry
from backend.places.selectors import UnknownCity, current_places
from planner.places import Place


def collections_of(traveller: Traveller) -> QuerySet[Collection]:
    return Collection.objects.filter(owned_by(traveller))


def get_collection(*, traveller: Traveller, id: uuid.UUID) -> Collection:
    if collection := collections_of(traveller).filter(id=id).first():
        return collection
    raise not_found()


def summaries(*, traveller: Traveller) -> list[CollectionSummary]:
    counted = collections_of(traveller).annotate(places=Count("clippings", filter=~Q(clippings__place="")))
    return [
        CollectionSummary(id=each.id, title=each.title, city=each.city, places=each.places)
        for each in counted.order_by("-created_at")
    ]


def library_key(collection: Collection) -> str:
    return f"collection:{collection.id}"


def places_of(collection: Collection, ids: list[str]) -> dict[str, Place | None]:
    with suppress(UnknownCity):
        return current_places(collection.city.id, ids)
    return {}


def shown(collection: Collection) -> ShownCollection:
    rows = list(collection.clippings.all())
    places = places_of(collection, [row.place for row in rows if row.place])
    entry = post_entry(source=library_key(collection))
    return ShownCollection(
        id=collection.id,
        title=collection.title,
        city=collection.city,
        places=sum(bool(places.get(row.place)) for row in rows),
        in_plans=collection.in_plans,
        published=entry.id if entry else None,
        clippings=tuple(
            ShownClipping(id=row.id, name=row.name, place=places.get(row.place), tip=row.tip, avoid=row.avoid)
            for row in rows
        ),
    )
