"""What open-ended wishes make each place worth. Their constraints only make sure of one visit each."""

from collections import defaultdict

from planner.habits import usual_minutes
from planner.leanings import Leanings, Reason
from planner.matching.rules import matched, sentence
from planner.solving.appeal import Appeal
from planner.solving.task import Task
from planner.tables import table

_LAST_MATCH = 0.6


def wished_for(task: Task) -> Leanings:
    points, brief = table("matching")["worth"], task.brief
    worth: dict[str, float] = defaultdict(float)
    reasons: dict[str, tuple[Reason, ...]] = defaultdict(tuple)
    asked_for: set[str] = set()
    for wish in brief.constraints:
        if not (worded := wish.worded) or not worded.liked:
            continue
        select = matched(wish)
        ids = select.places or [p.id for p in task.places if not set(select.categories).isdisjoint(p.categories)]
        key = f"because_{worded.scope}" if worded.scope in ("start", "end") else "because"
        reason = Reason(source="wish", en=sentence(key, "en", worded), zh=sentence(key, "zh", worded))
        for rank, id in enumerate(ids):
            reasons[id] += (reason,)
            if worded.scope in points:
                worth[id] += points[worded.scope] * (1 - (1 - _LAST_MATCH) * rank / len(ids))
            if worded.scope == "stop":
                asked_for.add(id)
    if brief.outing:
        _make_a_walk_of(asked_for, task, worth)
    return Leanings(worth=dict(worth), reasons=dict(reasons))


def _make_a_walk_of(asked_for: set[str], task: Task, worth: dict[str, float]) -> None:
    """A few hours "of bookshops and bridges" are for those, where a longer trip would only take some in."""
    points, appeal = table("matching")["worth"], Appeal(task)
    sights = [place for place in task.places if place.kind == "sight"]
    stated = {interest.category for interest in task.brief.interests if interest.origin.how != "profile"}
    wanted = {place.id for place in sights if place.id in asked_for or not stated.isdisjoint(place.categories)}
    others = points["others_on_a_walk"] if wanted or worth else 0
    for place in sights:
        indoors = usual_minutes(place) >= points["long_minutes"] and "museum" in place.categories
        if place.id in wanted:
            worth[place.id] += points["on_a_walk"]
        elif place.id not in worth and (loss := max(others, points["long_visit"] * indoors)):
            worth[place.id] -= loss * max(appeal.sight(place), 0)
