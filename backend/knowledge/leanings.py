"""What a themed tour makes the solver lean towards. Any other trip is planned without the graph."""

from backend.knowledge.graphs import graph_for
from backend.trips.leanings import Asker
from planner.leanings import Leanings
from planner.solving.task import Task
from planner.stories.themes import leanings_of


def leanings_for(*, task: Task, asker: Asker) -> Leanings:
    return leanings_of(task.brief.theme, graph_for(task.brief), task.by_id) if task.brief.theme else Leanings()
