"""Which routes are like the trip that is asked for, and how much each one's vote counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from types import SimpleNamespace

from planner.precedents.routes import Precedent
from planner.solving.task import Task
from planner.tables import table

RETRIEVAL = SimpleNamespace(**table("precedents")["retrieval"])


@dataclass(frozen=True)
class Vote:
    route: Precedent
    weight: float


def similar(task: Task, routes: Iterable[Precedent]) -> list[Vote]:
    """The most similar first. An author's routes together weigh no more than the best of them would alone."""
    wanted = _asked_for(task)
    rated = sorted((Vote(route, _similarity(task, route, wanted)) for route in routes), key=lambda vote: -vote.weight)
    by_author, seen, votes = Counter[str](), set[tuple[str, ...]](), list[Vote]()
    for vote in rated:
        if len(votes) == RETRIEVAL.most or vote.weight < RETRIEVAL.least_similarity:
            break
        # A copy that is published again is no second opinion.
        if (ids := tuple(vote.route.place_ids)) not in seen and by_author[vote.route.author] < RETRIEVAL.most_by_one:
            seen.add(ids)
            by_author[vote.route.author] += 1
            votes.append(vote)
    weights = defaultdict(list)
    for vote in votes:
        weights[vote.route.author].append(vote.weight)
    share = {author: max(each) / sum(each) for author, each in weights.items()}
    return [Vote(vote.route, vote.weight * share[vote.route.author]) for vote in votes]


def _asked_for(task: Task) -> set[str]:
    rules = task.brief.comparisons
    counts = (rule for rule in rules if rule.measure in ("count", "distinct") and rule.op != "<=" and rule.bound > 0)
    return {id for rule in counts for id in rule.select.places}


def _similarity(task: Task, route: Precedent, wanted: set[str]) -> float:
    places = [task.by_id[id] for id in route.place_ids]
    sights = [place for place in places if place.kind == "sight"]
    if not sights:
        return 0
    if interests := {interest.category for interest in task.brief.interests}:
        matching = [place for place in places if interests.intersection(place.categories)]
        rivals = [place for place in places if place.kind in {match.kind for match in matching}]
        fit = len(matching) / max(len(rivals), 1) / RETRIEVAL.full_share
    else:
        fit = fmean(place.prominence for place in sights) / RETRIEVAL.well_known
    named = len(wanted.intersection(route.place_ids)) / len(wanted) if wanted else 0
    fewer, more = sorted((len(route.days), task.brief.days))
    return float(min(min(fit, 1) * (fewer / more) ** RETRIEVAL.other_length + RETRIEVAL.named_place * named, 1))
