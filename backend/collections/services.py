"""Making and changing collections, and planning or publishing one."""

import uuid

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError, not_found
from backend.api.language import reading_language
from backend.api.refusals import Refusals
from backend.collections.models import Clipping, Collection
from backend.collections.payloads import ClippingChange, CollectionChange, CollectionTripRequest
from backend.collections.selectors import collections_of, get_collection, library_key, places_of, shown
from backend.library.services import publish_post, withdraw_post
from backend.places import selectors as places
from backend.trips import editing
from backend.trips.editor_payloads import BlankRequest
from backend.trips.models import Trip
from backend.trips.naming import MAX_LINE, MAX_TITLE, one_line
from backend.trips.selectors import lock_trip
from backend.trips.services import rename_trip
from planner.edits.operations import AddIdeas, NewIdea
from planner.posts import BadPost, read_post

MAX_COLLECTIONS = 200


refusal = Refusals("collections")


def collect(*, traveller: Traveller, text: str, city_id: str | None) -> Collection:
    if collections_of(traveller).count() >= MAX_COLLECTIONS:
        raise refusal("too_many_collections", limit=MAX_COLLECTIONS)
    try:
        post = read_post(text, gazetteer=places.Gazetteer(), city=places.get_city(city_id) if city_id else None)
    except places.UnknownCity as error:
        raise ApiError("unknown_city", str(error)) from None
    except BadPost as error:
        raise refusal(error.code, **error.details) from None
    with transaction.atomic():
        collection = Collection.objects.create(
            owner_id=traveller.user_id,
            visitor=traveller.visitor,
            city_json=post.city.model_dump(mode="json"),
            title=one_line(post.title)[:MAX_TITLE] or post.city.name_in(reading_language("en")),
        )
        Clipping.objects.bulk_create(
            Clipping(
                collection=collection,
                name=one_line(tip.name)[:MAX_LINE],
                place=tip.place.id if tip.place else "",
                tip=one_line(tip.text),
                avoid=tip.avoid,
            )
            for tip in post.tips
        )
    return collection


def change_collection(*, traveller: Traveller, id: uuid.UUID, given: CollectionChange) -> None:
    if changes := given.model_dump(exclude_none=True):
        collections_of(traveller).filter(id=id).update(**changes)


@transaction.atomic
def delete_collection(*, traveller: Traveller, id: uuid.UUID) -> None:
    withdraw(traveller=traveller, id=id)
    collections_of(traveller).filter(id=id).delete()


def change_clipping(*, traveller: Traveller, id: uuid.UUID, clipping_id: int, given: ClippingChange) -> None:
    collection = get_collection(traveller=traveller, id=id)
    if not (clipping := collection.clippings.filter(id=clipping_id)).exists():
        raise not_found()
    if given.place is not None and (given.place[0] == "@" or not places_of(collection, [given.place]).get(given.place)):
        raise refusal("unknown_place")
    if changes := given.model_dump(exclude_none=True):
        clipping.update(**changes)


def delete_clipping(*, traveller: Traveller, id: uuid.UUID, clipping_id: int) -> None:
    if not get_collection(traveller=traveller, id=id).clippings.filter(id=clipping_id).delete()[0]:
        raise not_found()


@transaction.atomic
def plan_from(*, traveller: Traveller, id: uuid.UUID, given: CollectionTripRequest) -> Trip:
    collection = get_collection(traveller=traveller, id=id)
    if not (tips := _recommended(collection)):
        raise refusal("nothing_to_plan")
    blank = BlankRequest(city=collection.city.id, days=given.days, start=given.start, language=reading_language("en"))
    trip = editing.create_blank(traveller=traveller, given=blank)
    rename_trip(traveller=traveller, id=trip.id, title=collection.title)
    ideas = tuple(NewIdea(place=place, note=tip) for place, tip in tips.items())
    edit = AddIdeas(op="add_ideas", ideas=ideas, wanted=True)
    editing.edit_trip(traveller=traveller, id=trip.id, base_revision=trip.revision, edit=edit)
    editing.plan_again(lock_trip(traveller=traveller, id=trip.id), {"op": "plan_around"})
    return trip


def publish(*, traveller: Traveller, id: uuid.UUID) -> None:
    collection = get_collection(traveller=traveller, id=id)
    publish_post(
        traveller=traveller,
        source=library_key(collection),
        city=collection.city.id,
        title=collection.title,
        days=[list(_recommended(collection))],
    )


def withdraw(*, traveller: Traveller, id: uuid.UUID) -> None:
    withdraw_post(source=library_key(get_collection(traveller=traveller, id=id)))


def _recommended(collection: Collection) -> dict[str, str]:
    """Tips by place id, in the post's order."""
    return {each.place.id: each.tip for each in shown(collection).clippings if each.place and not each.avoid}
