"""A traveller's plans prefer the places of their collections, and shun those warned against."""

from backend.collections.models import Clipping
from backend.collections.selectors import collections_of
from backend.trips.leanings import Asker
from planner.leanings import Leanings, Reason
from planner.placeids import qualified
from planner.solving.task import Task
from planner.tables import table


def leanings_for(*, task: Task, asker: Asker) -> Leanings:
    """Where collections disagree about a place, the newest decides."""
    collections = collections_of(asker.traveller).filter(in_plans=True, city_json__id=task.city.id)
    rows = Clipping.objects.filter(collection__in=collections).exclude(place="").order_by("id")
    avoided = {qualified(id, task.city.id, task.brief.city): avoid for id, avoid in rows.values_list("place", "avoid")}
    worth, reason = table("posts")["worth"], Reason(source="collection", private=True, **table("posts")["reason"])
    return Leanings(
        worth={id: worth["avoided" if avoid else "kept"] for id, avoid in avoided.items()},
        reasons={id: (reason,) for id, avoid in avoided.items() if not avoid},
    )
