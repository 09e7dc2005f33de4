"""What the library has to say about a plan."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from backend.library.selectors import listed_places, precedents_in
from backend.trips.leanings import Asker
from planner.leanings import Leanings
from planner.placeids import qualified
from planner.precedents import Precedent, Prior, leanings_from, usual_priors
from planner.precedents.routes import renamed
from planner.solving.task import Task

_priors: ContextVar[tuple[Prior, ...]] = ContextVar("priors")


def leanings_for(*, task: Task, asker: Asker) -> Leanings:
    city = task.city.id
    if not (routes := precedents_in(city_id=city, but_for=asker.trip_id)):
        return Leanings()
    listed = listed_places(city, (route.days for route in routes))
    ids = {id: qualified(place.id, city, task.brief.city) for id, place in listed.items()}
    offered = {id: in_task for id, in_task in ids.items() if in_task in task.by_id}
    return leanings_from(
        (Precedent(route.author, renamed(route.days, offered)) for route in routes), task, _priors.get(usual_priors())
    )


@contextmanager
def using(*priors: Prior) -> Iterator[None]:
    """Plan with these priors instead of the usual ones, to measure what they change."""
    token = _priors.set(priors)
    try:
        yield
    finally:
        _priors.reset(token)
