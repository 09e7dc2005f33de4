"""What a brief's open-ended wishes make places worth. They were matched when they were read, so no model runs here."""

from backend.trips.leanings import Asker
from planner.leanings import Leanings
from planner.matching.leaning import wished_for
from planner.solving.task import Task


def leanings_for(*, task: Task, asker: Asker) -> Leanings:
    return wished_for(task)
