"""Collections, as part of what is kept about a traveller."""

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.collections.models import Collection
from backend.collections.selectors import collections_of, shown
from backend.collections.services import delete_collection

MODELS = (Collection,)


def export(*, traveller: Traveller) -> Files:
    if collections := [shown(collection) for collection in collections_of(traveller)]:
        yield "collections.json", collections


def erase(*, traveller: Traveller) -> None:
    for collection in collections_of(traveller):
        delete_collection(traveller=traveller, id=collection.id)


def adopt(*, visitor: str, user_id: int) -> None:
    collections_of(Traveller(visitor=visitor)).update(owner_id=user_id, visitor="")
