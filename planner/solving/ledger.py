"""The kernel's ledger: a hard row for each wish, and soft rows for pace and variety."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from planner.categories import rows
from planner.habits import sight_load
from planner.items import Item
from planner.places import Place
from planner.solving.appeal import DAYS, MEAL, Appeal
from planner.solving.conditions import Limit
from planner.solving.frames import Passage
from planner.solving.kernel.model import HARD, Ledger
from planner.solving.legs import Legs
from planner.solving.options import Option
from planner.solving.task import Task

# Kinds of sight that tire when they come one after another, whatever their finer category.
_FAMILIES = ("museum", "worship", "park", "square", "street", "monument", "artwork")
_WORTH_A_DETOUR = 0.35
_NO_CUISINE = {"restaurant", "fast_food", "cafe", "pub", "local_food"}


@dataclass
class _Resource:
    days: Sequence[int]
    daily: bool
    low: float = -np.inf
    high: float = np.inf
    flat: float = 0
    slope: float = 0
    curve: float = 0
    use: dict[int, float] = field(default_factory=dict)
    """By option."""


def build_ledger(
    task: Task,
    appeal: Appeal,
    limits: Sequence[Limit],
    *,
    options: Sequence[Option],
    legs: Legs,
    hotels: Sequence[Place],
    rooms: int,
    passages: Sequence[Passage],
) -> Ledger:
    """The first resources are the limits, in order."""
    items = [task.stop_item(option.place, option.meal, option.minutes) for option in options]
    resources = [_wish(task, index, limit, options, items) for index, limit in enumerate(limits)]
    resources += _comforts(task, appeal, options)
    row = np.full((len(resources), task.brief.days), -1, np.int32)
    terms: list[tuple[float, ...]] = []
    for index, resource in enumerate(resources):
        for days in [[day] for day in resource.days] if resource.daily else [list(resource.days)]:
            row[index, days] = len(terms)
            terms.append((resource.low, resource.high, resource.flat, resource.slope, resource.curve))
    entries = sorted((node, index, use) for index, r in enumerate(resources) for node, use in r.use.items() if use)
    nodes, kinds, uses = np.array(entries, float).reshape(-1, 3).T
    night_use, service_use = np.zeros((max(len(hotels), 1), len(resources))), np.zeros((len(passages), len(resources)))
    nights = [task.night_item(hotel, rooms) for hotel in hotels]
    services = [task.service_item(passage.service) for passage in passages]
    for index, limit in enumerate(limits):
        if not limit.on_time:  # the day's bounds hold bedtimes
            night_use[: len(hotels), index] = [limit.amount(night, task.by_id) for night in nights]
        service_use[:, index] = [limit.amount(service, task.by_id) for service in services]
    once = [limit.rule.measure == "distinct" for limit in limits]
    low, high, flat, slope, curve = np.array(terms, float).T.copy()
    return Ledger(
        row,
        low,
        high,
        flat,
        slope,
        curve,
        node_from=np.searchsorted(nodes, np.arange(len(options) + 1)).astype(np.int32),
        node_resource=kinds.astype(np.int32),
        node_use=uses.copy(),
        arc_resource=np.array(list(legs.uses), np.int32),
        arc_use=np.array(list(legs.uses.values()), np.float32).reshape(len(legs.uses), *legs.arcs.toll.shape),
        night_use=night_use,
        once=np.array(once + [False] * (len(resources) - len(limits)), np.int64),
        service_use=service_use,
    )


def _wish(task: Task, index: int, limit: Limit, options: Sequence[Option], items: Sequence[Item]) -> _Resource:
    size = max((abs(bound) for bound in (limit.low, limit.high) if np.isfinite(bound)), default=1)
    resource = _Resource(limit.days, limit.rule.per == "day", limit.low, limit.high, HARD, 2 * HARD / max(size, 1))
    for node, option in enumerate(options):
        if limit.on_time:  # an option's length and windows already keep to these
            resource.use[node] = index in option.meets
        else:
            resource.use[node] = limit.amount(items[node], task.by_id)
    return resource


def _comforts(task: Task, appeal: Appeal, options: Sequence[Option]) -> list[_Resource]:
    days = range(task.brief.days)
    something_to_see = _Resource(days, daily=False, low=1, flat=HARD / 2)
    pace = _Resource(days, daily=True, high=task.rhythm.sights, slope=DAYS.over_pace)
    kinds: dict[str, list[int]] = defaultdict(list)
    cuisines: dict[str, list[int]] = defaultdict(list)
    for node, option in enumerate(options):
        place = option.place
        if place.kind == "food":
            cuisine = next((name for name in place.categories if name not in _NO_CUISINE), None)
            cuisines[cuisine or ""].append(node)
            continue
        something_to_see.use[node] = 1
        pace.use[node] = sight_load(option.minutes)
        kinds[next((name for name in (*_FAMILIES, *place.categories) if name in place.categories), "")].append(node)
    # Where a long trip uses up the sights, this spreads them over its days.
    no_blank_day = _Resource(days, daily=True, low=2, curve=DAYS.thin_day, use=pace.use)
    resources = [something_to_see, pace, no_blank_day] if pace.use else []
    for kind, nodes in kinds.items():
        liked = appeal.interests.intersection([kind, *(other for row in rows((kind,)) for other in row.broader)])
        share = 1 + bool(liked) + (kind not in _FAMILIES)
        again = DAYS.same_again
        resources.append(_Resource(days, True, high=share, slope=again, curve=again, use=dict.fromkeys(nodes, 1)))
    for interest in sorted(appeal.interests):
        if nodes := [node for node, option in enumerate(options) if interest in option.place.categories]:
            worthy = min(_WORTH_A_DETOUR, max(options[node].place.prominence for node in nodes))
            nodes = [node for node in nodes if options[node].place.prominence >= worthy]
            # The first visit for an interest matters most, so what is missing is squared.
            wanted = min((len(days) + 1) // 2 if options[nodes[0]].meal else len(days), 3)
            slope, curve = DAYS.interest_missing / wanted, DAYS.interest_missing / wanted**2
            resources.append(_Resource(days, False, low=wanted, use=dict.fromkeys(nodes, 1), slope=slope, curve=curve))
    for theirs in task.leanings.shares:
        if nodes := [node for node, option in enumerate(options) if option.place.id in theirs]:
            # What each person lacks is squared, so the least served comes first.
            part = -(-len(days) * task.rhythm.sights // len(task.leanings.shares))
            due = min(part, len({options[node].place.id for node in nodes}))
            resources.append(_Resource(days, False, low=due, use=dict.fromkeys(nodes, 1), curve=DAYS.share_missing))
    for treat in (name for name in DAYS.treats if name not in appeal.interests):
        nodes = [node for node, o in enumerate(options) if treat in o.place.categories and appeal.price(o.place)]
        if len(nodes) > (most := 1 + len(days) // DAYS.days_between_treats):
            resources.append(_Resource(days, False, high=most, slope=DAYS.same_treat, use=dict.fromkeys(nodes, 1)))
    for cuisine, nodes in cuisines.items():
        if cuisine:
            staple = cuisine in appeal.interests or appeal.is_local(options[nodes[0]].place)
            slope = DAYS.same_feast if cuisine in DAYS.feasts else DAYS.same_cuisine
            resources.append(_Resource(days, staple, high=1, slope=slope, use=dict.fromkeys(nodes, 1)))
    for cuisine in sorted(appeal.interests - _NO_CUISINE):
        # Beyond one meal in two days, a liked cuisine is worth no more than any other.
        meals = [
            node for node, o in enumerate(options) if o.meal in ("lunch", "dinner") and cuisine in o.place.categories
        ]
        if meals:
            most, slope = (len(days) + 1) // 2, MEAL.interest + DAYS.same_cuisine
            resources.append(_Resource(days, False, high=most, slope=slope, use=dict.fromkeys(meals, 1)))
    return resources or [pace]
