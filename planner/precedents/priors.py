"""What similar routes agree on, as leanings. Every prior is bounded, however many routes there are."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from types import SimpleNamespace
from typing import Literal, TypeVar

from planner.habits import usual_minutes
from planner.leanings import Leanings, Reason
from planner.precedents.recombining import recombined
from planner.precedents.retrieving import Vote, similar
from planner.precedents.routes import Call, Precedent
from planner.solving.task import Task
from planner.tables import table

Prior = Literal["places", "pairs", "lengths", "times", "starts"]
Key = TypeVar("Key")
WEIGHTS = SimpleNamespace(**table("precedents")["weights"])


def usual_priors() -> tuple[Prior, ...]:
    return tuple(table("precedents")["priors"])


def leanings_from(routes: Iterable[Precedent], task: Task, priors: Collection[Prior]) -> Leanings:
    """The routes' places must all be among the task's."""
    if task.brief.outing or task.brief.theme:  # Their places and their order have a purpose of their own.
        priors = [prior for prior in priors if prior == "lengths"]
    if not priors or not (votes := similar(task, routes)):
        return Leanings()
    support = _support(votes, lambda route: route.place_ids)
    worth = {id: WEIGHTS.place * share for id, share in support.items()} if "places" in priors else {}
    pairs = _support(votes, lambda route: _pairs(route, task)) if "pairs" in priors else {}
    starts = recombined(votes, support, days=task.brief.days, most=WEIGHTS.starts) if "starts" in priors else ()
    suggested = {*worth, *(id for pair in pairs for id in pair), *(id for s in starts for day in s for id in day)}
    return Leanings(
        worth=worth,
        reasons={id: (_reason(sum(id in vote.route.place_ids for vote in votes)),) for id in suggested},
        pairs={pair: WEIGHTS.pair * share for pair, share in pairs.items()},
        minutes=_lengths(votes, task) if "lengths" in priors else {},
        times=_times(votes, task) if "times" in priors else {},
        starts=starts,
    )


def _support(votes: Sequence[Vote], of: Callable[[Precedent], Iterable[Key]]) -> dict[Key, float]:
    """The share of the votes that each thing has."""
    total, shares = WEIGHTS.doubt + sum(vote.weight for vote in votes), defaultdict[Key, float](float)
    for vote in votes:
        for key in dict.fromkeys(of(vote.route)):
            shares[key] += vote.weight / total
    return dict(shares)


def _pairs(route: Precedent, task: Task) -> Iterator[tuple[str, str]]:
    """Two sights with only a meal between them are a pair too."""
    for day in route.days:
        ids = [call.place for call in day]
        yield from pairwise(ids)
        yield from pairwise(id for id in ids if task.by_id[id].kind == "sight")


def _stated(
    votes: Sequence[Vote], task: Task, figure: Callable[[Call], int | None]
) -> Mapping[str, list[tuple[int, float]]]:
    """For each sight, what the routes give as this figure, with their weights."""
    found = defaultdict(list)
    for vote in votes:
        for id, value in {call.place: figure(call) for day in vote.route.days for call in day}.items():
            if value is not None and task.by_id[id].kind == "sight":
                found[id].append((value, vote.weight))
    return found


def _lengths(votes: Sequence[Vote], task: Task) -> dict[str, int]:
    lengths = {}
    for id, stated in _stated(votes, task, lambda call: call.minutes).items():
        usual = usual_minutes(task.by_id[id])
        believed = [(min(max(each, usual / WEIGHTS.longest), usual * WEIGHTS.longest), w) for each, w in stated]
        believed.append((usual, WEIGHTS.doubt))
        lengths[id] = round(sum(each * w for each, w in believed) / sum(w for _, w in believed))
    return lengths


def _times(votes: Sequence[Vote], task: Task) -> dict[str, tuple[int, int]]:
    """Around the start that most votes lie near, where the routes agree on one."""
    times = {}
    for id, stated in _stated(votes, task, lambda call: call.start).items():
        near = {at: sum(w for other, w in stated if abs(other - at) <= WEIGHTS.time_slack) for at, _ in stated}
        best = max(near, key=near.__getitem__)
        if near[best] >= WEIGHTS.time_agreement * sum(w for _, w in stated):
            middle = 5 * round(best / 5)
            times[id] = max(middle - WEIGHTS.time_slack, 0), middle + WEIGHTS.time_slack
    return times


def _reason(routes: int) -> Reason:
    """It names no route, since a reason stays in a trip after the route is withdrawn."""
    en = (
        "A similar trip in the library goes here." if routes == 1 else f"{routes} similar trips in the library go here."
    )
    return Reason(source="library", en=en, zh=f"行程库里有{routes}条相似的行程来过这里。")
