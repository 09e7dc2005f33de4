"""What a traveller has published, for the export, the deletion and the handing over of their data."""

from backend.accounts.belongings import Files
from backend.accounts.travellers import Traveller
from backend.library.models import Entry
from backend.library.selectors import published_by

MODELS = (Entry,)


def export(*, traveller: Traveller) -> Files:
    columns = ("id", "kind", "city_id", "title", "trip_id", "published_at", "hidden", "days_json")
    if rows := published_by(traveller).order_by("published_at").values_list(*columns):
        names = ("id", "kind", "city", "title", "trip", "published_at", "hidden", "days")
        yield "library.json", {"published": [dict(zip(names, row, strict=True)) for row in rows]}


def erase(*, traveller: Traveller) -> None:
    published_by(traveller).delete()


def adopt(*, visitor: str, user_id: int) -> None:
    published_by(Traveller(visitor=visitor)).update(visitor="", owner_id=user_id)
