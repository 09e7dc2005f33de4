"""Planning a trip: which alternatives to try, in what order, and which soft wishes give way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from planner.algebra import MONEY_MEASURES, AllOf, Compare, Rule, Select
from planner.brief import Brief
from planner.itinerary import Trip
from planner.messages import say
from planner.places import City, Place, Service
from planner.solving.appeal import Appeal
from planner.solving.attempts import Attempt, Progress
from planner.solving.carrying import on_its_dates
from planner.solving.conditions import Alternative, Normaliser
from planner.solving.ranking import Ranking
from planner.solving.real_times import on_real_times
from planner.solving.stopping import MaxIterations, StopRule
from planner.solving.task import Task
from planner.travel import Travel
from planner.wishes import at_least

# A probe is a short search that tells whether some conditions can be met, and roughly how well.
_PROBE = MaxIterations(800)
_BEAM = 2
_FRUGAL = 4
_MOST_PROBES = 40


class NoPlan(Exception):
    """The city offers nothing to plan with. The message is for the traveller."""


@dataclass(frozen=True)
class Result:
    trip: Trip
    score: float
    """The search's own objective. Only `check` says whether the trip is valid."""
    iterations: int
    broken: bool
    """Whether the search failed to meet some hard wish."""


def solve(
    *,
    city: City,
    brief: Brief,
    places: Sequence[Place],
    travel: Travel,
    services: Sequence[Service] = (),
    previous: Trip | None = None,
    stop: StopRule | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Result:
    """The best trip found, even one that breaks a wish.

    `services` carry `tags["direction"]`, "out" or "back". With `previous`, what is pinned, locked or booked
    stays, as do its notes and ideas, and as little else changes as can.
    `stop` ends the main search; the default counts iterations, so equal input gives an equal trip.
    """
    task = Task(city, brief, places, travel, services, previous)
    return solve_task(task, stop=stop, seed=seed, progress=progress, make_do=True)


def solve_task(
    task: Task, *, stop: StopRule | None = None, seed: int = 0, progress: Progress | None = None, make_do: bool = False
) -> Result:
    """Where wishes cannot all be met, `make_do` gives a trip worth making without them, not the nearest miss."""
    report = _Stages(progress)
    report("ranking")
    task = on_its_dates(task)
    ranking = Ranking(task, Appeal(task))
    if not ranking.sights.places:
        raise NoPlan(say("solver.no_sights", task.brief.language, city=task.city.name_in(task.brief.language)))
    stop = stop or MaxIterations(4000 + 2000 * min(task.brief.days, 10))
    prober = _Prober(ranking, seed, report)
    hard = (constraint.rule for constraint in task.brief.constraints if constraint.hard)
    attempt = prober.first([*_pins(task), *task.held.night_rules(), *hard])
    report("improving")
    attempt.try_starts()
    attempt.search.improve(stop)
    if attempt.search.broken and not attempt.strained:
        strained = prober.probe(attempt.conditions, strained=True)
        strained.search.improve(stop)
        # Discomfort is only worth it for a plan that then works.
        attempt = attempt if strained.search.broken else strained
    broken = attempt.search.broken
    if broken and make_do and attempt.unmet():
        attempt = prober.without_the_unmet(attempt)
        attempt.search.improve(stop)
    attempt.order_days()
    iterations = sum(tried.search.iterations for tried in prober.tried)
    return Result(on_real_times(attempt.trip(), task.travel), attempt.search.score, iterations, broken)


def _pins(task: Task) -> list[Rule]:
    days = task.previous.itinerary.days[: task.brief.days] if task.previous else ()
    rules: list[Rule] = []
    for number, day in enumerate(days, start=1):
        for stop in day.stops:
            place, held = task.by_id.get(stop.place), day.locked or stop.locked or stop.booking
            # A meeting has its time from the wish that asks for it.
            if stop.pinned is not None and place and not (held or place.meeting):
                here = Select(places=(stop.place,))
                at = Compare(select=here, measure="start", per="item", op="==", bound=stop.pinned)
                length = at.replace(measure="minutes", bound=stop.minutes)
                rules.append(AllOf(rules=(at_least(1, here.replace(days=(number,))), at, length)))
    return rules


class _Stages:
    """Reports each stage once, however many attempts pass through it."""

    def __init__(self, progress: Progress | None) -> None:
        self.progress, self.seen = progress, set[str]()

    def __call__(self, stage: str) -> None:
        if self.progress and stage not in self.seen:
            self.seen.add(stage)
            self.progress(stage)


class _Prober:
    def __init__(self, ranking: Ranking, seed: int, progress: Progress) -> None:
        self.ranking, self.seed, self.progress = ranking, seed, progress
        task = ranking.task
        self.normaliser = Normaliser(task.brief.days, task.people, task.city.currency)
        self.tried: list[Attempt] = []

    def probe(self, conditions: Alternative, *, strained: bool = False) -> Attempt:
        attempt = Attempt(self.ranking, conditions, seed=self.seed, strained=strained, progress=self.progress)
        attempt.search.improve(_PROBE)
        self.tried.append(attempt)
        return attempt

    def first(self, hard: Sequence[Rule]) -> Attempt:
        """With the soft wishes that fit. A profile's nearly always do, so they are tried along with the hard ones."""
        soft = [wish for wish in self.ranking.task.brief.constraints if not wish.hard]
        if soft and all(wish.origin.how == "profile" for wish in soft):
            together = self.best([*hard, *(wish.rule for wish in soft)])
            if not (together.search.broken or together.strained):
                return together
        attempt = self.best(hard)
        return attempt if attempt.search.broken else self.with_soft_wishes(attempt)

    def best(self, rules: Sequence[Rule], given: Alternative = (), *, strained: bool = False) -> Attempt:
        """The most promising way to meet all the rules: a beam search over their alternatives, a rule at a time."""
        choices = [self.normaliser.alternatives(rule) for rule in rules]
        beam = [given + tuple(condition for ways in choices if len(ways) == 1 for condition in ways[0])]
        attempts: list[Attempt] = []
        for ways in (ways for ways in choices if len(ways) > 1):
            grown = [conditions + way for conditions in beam for way in ways]
            affordable = grown[: max(_MOST_PROBES - len(self.tried), 1)]
            attempts = [self.probe(conditions, strained=strained) for conditions in affordable]
            attempts.sort(key=lambda attempt: -attempt.search.score)
            beam = [attempt.conditions for attempt in attempts[:_BEAM]]
        if not attempts:
            return self.probe(beam[0], strained=strained)
        if attempts[0].search.broken and not strained:
            harder = self.best(rules, given, strained=True)
            return attempts[0] if harder.search.broken else harder
        return attempts[0]

    def without_the_unmet(self, attempt: Attempt) -> Attempt:
        """The nearest miss of too small a budget has no meals and empty days. A frugal trip is of more use."""
        unmet = attempt.unmet()
        if any(limit.rule.measure in MONEY_MEASURES for limit in unmet):
            task = replace(self.ranking.task, thrift=_FRUGAL)
            self.ranking = Ranking(task, Appeal(task))
        return self.probe(tuple(condition for condition in attempt.conditions if condition not in unmet))

    def with_soft_wishes(self, attempt: Attempt) -> Attempt:
        """All of them if they fit; otherwise each that fits beside those of higher priority."""
        soft = [constraint for constraint in self.ranking.task.brief.constraints if not constraint.hard]
        rules = [constraint.rule for constraint in sorted(soft, key=lambda constraint: -(constraint.priority or 0))]
        if len(rules) > 1 and not (with_all := self.best(rules, attempt.conditions)).search.broken:
            return with_all
        for rule in rules[: max(_MOST_PROBES - len(self.tried), 0)]:
            trial = self.best([rule], attempt.conditions, strained=attempt.strained)
            attempt = attempt if trial.search.broken else trial
        return attempt
