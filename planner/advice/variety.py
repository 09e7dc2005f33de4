"""Other plans for the same wishes, each of which differs in a way that its name says."""

from collections.abc import Callable, Iterator, Sequence

from planner.advice.trials import Trial, Trials
from planner.advice.values import Alternative, Style
from planner.advice.words import Words
from planner.brief import Constraint, Origin
from planner.itinerary import Trip
from planner.messages import length
from planner.showing import Wording, dotted
from planner.solving.task import Task
from planner.wishes import budget

_MOST = 3
_WORK = 250_000
_THRIFT = 4
# Where thrift alone saves too little, the cost is held to this share.
_CAP = 0.75
# What a plan may have, as a share of what the first has, to be called relaxed, thrifty or different.
_FEWER, _CHEAPER, _SHARED = 0.85, 0.85, 0.6
# Two plans are alike when they share this much of their places and their costs and sights are this close.
_ALIKE = 0.85


def alternatives(task: Task, trip: Trip, *, seed: int = 0) -> list[Alternative]:
    """Up to three plans with no error, unlike `trip` and each other, and with no more meals missed or days empty."""
    trials = Trials(task, seed=seed, work=_WORK)
    first = trials.add(trip)
    kept: dict[Style, Trial] = {}
    for style, attempt in _attempts(trials, first):
        trial = attempt() if style not in kept and len(kept) < _MOST else None
        sound = trial and trial.valid and trial.gaps <= first.gaps and _is_named_well(style, trial, first)
        if trial and sound and not any(_alike(trial, other) for other in (first, *kept.values())):
            kept[style] = trial
    say = Words(trip.brief.language, "alternative")
    return [
        Alternative(style=style, label=say(style), summary=_summary(trial, first, say), trip=trial.trip)
        for style, trial in kept.items()
    ]


def _attempts(trials: Trials, first: Trial) -> Iterator[tuple[Style, Callable[[], Trial | None]]]:
    brief, total = trials.task.brief, first.schedule.costs.total
    origins = {**brief.origins, "pace": Origin(how="edited")}

    def capped() -> Trial | None:
        cap = Constraint(id="thrifty", rule=budget(total.replace(amount=int(total.amount * _CAP))))
        trial = trials.solve(brief.replace(constraints=(*brief.constraints, cap)), thrift=_THRIFT / 2)
        return trial and trial.under(brief)

    if brief.pace != "relaxed":
        yield "relaxed", lambda: trials.solve(brief.replace(pace="relaxed", origins=origins))
    if brief.pace != "full":
        yield "full", lambda: trials.solve(brief.replace(pace="full", origins=origins))
    yield "thrifty", lambda: trials.solve(brief, thrift=_THRIFT)
    yield "thrifty", capped
    yield "different", lambda: trials.solve(brief, avoid=frozenset(first.trip.itinerary.place_ids))


def _sights(trial: Trial) -> set[str]:
    return {item.place.id for item in trial.items if item.kind == "sight" and item.place}


def _cost(trial: Trial) -> int:
    return trial.schedule.costs.total.amount


def _is_named_well(style: Style, trial: Trial, first: Trial) -> bool:
    mine, theirs = _sights(trial), _sights(first)
    match style:
        case "relaxed":
            return 0 < len(mine) <= _FEWER * len(theirs)
        case "full":
            return _FEWER * len(mine) >= len(theirs) and bool(mine)
        case "thrifty":
            # A price that is unknown is no saving.
            known = trial.schedule.costs.unknown <= first.schedule.costs.unknown
            return known and _cost(trial) < _CHEAPER * _cost(first)
        case "different":
            return bool(mine) and len(mine & theirs) <= _SHARED * len(mine)


def _alike(one: Trial, other: Trial) -> bool:
    def close(figures: Sequence[int]) -> bool:
        return min(figures) > _ALIKE * max(figures) or min(figures) == max(figures)

    mine, theirs = _sights(one), _sights(other)
    return close([len(mine & theirs), max(len(mine), len(theirs))]) and close([_cost(one), _cost(other)])


def _summary(trial: Trial, first: Trial, say: Words) -> str:
    mine, words = _sights(trial), Wording(say.language)
    new, total = len(mine - _sights(first)), trial.schedule.costs.total
    sights = say("sights", n=len(mine)) + (say("new", n=new) if new else "")
    walk = length(sum(day.walk_metres for day in trial.schedule.days), say.language)
    return dotted(sights, words("on_foot", distance=walk), words.money(total) if total.amount else "")
