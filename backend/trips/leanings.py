"""The one place where a plan's leanings are gathered, from each app that has some to give."""

import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from importlib import import_module

from celery.exceptions import SoftTimeLimitExceeded

from backend.accounts.travellers import Traveller
from backend.telemetry.wording import Plain
from backend.trips.models import Trip
from planner.leanings import Leanings
from planner.solving.task import Task

logger = logging.getLogger(__name__)

# Each has `leanings.leanings_for(*, task, asker)`. They import the trips' services, so they are loaded when first used.
# A stop's reasons come in this order.
SOURCES = ("embeddings", "collections", "knowledge", "profiles", "library")
_in_use: ContextVar[tuple[str, ...]] = ContextVar("sources", default=SOURCES)


@dataclass(frozen=True)
class Asker:
    """Whose plan it is: the trip's owner, whoever pressed the button. On the command line it is nobody's."""

    traveller: Traveller = Traveller()  # noqa: RUF009
    trip_id: uuid.UUID | None = None


NOBODY = Asker()


def asker_of(trip: Trip) -> Asker:
    return Asker(Traveller(user_id=trip.owner_id, visitor=trip.visitor), trip.id)


def gather(task: Task, asker: Asker) -> Leanings:
    """A source that fails is logged and left out, since a plan without it is still a plan."""
    gathered = Leanings()
    for source in _in_use.get():
        try:
            gathered |= import_module(f"backend.{source}.leanings").leanings_for(task=task, asker=asker)
        except SoftTimeLimitExceeded:
            raise
        except Exception:
            logger.exception("Planning goes on without the leanings of %s", Plain(source))
    return gathered


@contextmanager
def only(*sources: str) -> Iterator[None]:
    """Plan with these of the `SOURCES` alone, to measure what they change."""
    if strange := set(sources) - set(SOURCES):
        raise ValueError(f"no such source of leanings: {sorted(strange)}")
    token = _in_use.set(tuple(source for source in SOURCES if source in sources))
    try:
        yield
    finally:
        _in_use.reset(token)
