"""The ways in which each shortlisted place could be visited: as what, for how long, when, and for what reward."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from planner.algebra import places_named
from planner.base import DAY
from planner.brief import Walk
from planner.categories import is_snack
from planner.habits import least_minutes, mealtime, usual_minutes
from planner.hours import Spans, overlap
from planner.items import Item
from planner.itinerary import Meal, Stop
from planner.places import Place
from planner.solving.appeal import MEAL, REPLAN, SIGHT, Appeal
from planner.solving.conditions import Limit
from planner.solving.shortlist import Shortlist
from planner.solving.task import Task
from planner.solving.windows import ALWAYS, opening, pleasant, share_of_days_open, starts
from planner.walks.planning import break_times, meals_on

SNACK_MINUTES = 35
_QUICK_MEAL = 40
_BRIEFEST_OPENING = 30
# What it is worth to start a visit in the hours that the leanings give it.
_AT_ITS_BEST = 12


@dataclass(frozen=True)
class Option:
    place: Place
    meal: Meal | None
    minutes: int
    prize: tuple[float, ...]
    """By day."""
    starts: tuple[Spans, ...]
    """By day."""
    longest: int
    """How far it may be stretched to fill a wait."""
    meets: frozenset[int] = frozenset()
    """The limits of the form "some visit at such a time" that it meets, by index."""
    held: Stop | None = None
    """The locked or booked stop that it stands for."""


@dataclass(frozen=True)
class _Form:
    """A visit before any wish about its time is applied."""

    meal: Meal | None
    minutes: int
    least: int
    prize: float = field(compare=False)
    begin: Spans = ALWAYS
    fixed: bool = False


def in_fives(minutes: float) -> int:
    return max(5 * round(minutes / 5), 5)


class Options:
    def __init__(self, task: Task, appeal: Appeal, limits: Sequence[Limit], *, strained: bool) -> None:
        """`strained` gives up comfort, such as usual meal times, for wishes that cannot be met otherwise."""
        self.task, self.appeal, self.limits, self.strained = task, appeal, limits, strained
        self.dates = [task.brief.date(day) for day in range(task.brief.days)]
        lunch, dinner = (mealtime(meal, task.city.country).usual for meal in ("lunch", "dinner"))
        self.teatime = ((lunch[1] + 120, dinner[0] - 115),)
        self.breakfasts = bool(task.services) or any(limit.seeks_breakfast for limit in limits)
        self.described = {id for wish in task.brief.constraints if wish.worded for id in places_named(wish.rule)}
        days = task.previous.itinerary.days if task.previous else ()
        self.before: dict[str, tuple[int, Stop]] = {s.place: (i, s) for i, day in enumerate(days) for s in day.stops}

    def of(self, shortlist: Shortlist) -> list[Option]:
        options = []
        meals_are_few = sum(not is_snack(place.categories) for place in shortlist.food) < 2 * len(self.dates)
        for rank, place in enumerate(shortlist.sights):
            wished = place.id in shortlist.wished
            options += self._options(place, self._sight_forms(place, wished or rank < 12 + 6 * len(self.dates)), wished)
        for rank, place in enumerate(shortlist.food):
            wished = place.id in shortlist.wished
            forms = self._meal_forms(place, wished or meals_are_few, quick_too=wished or rank < 16)
            options += self._options(place, forms, wished)
        return options

    def _sight_forms(self, place: Place, short_too: bool) -> Iterator[_Form]:
        prize, least = self.appeal.sight(place), least_minutes(place)
        if place.id in self.before:
            yield _Form(None, self.before[place.id][1].minutes, least, prize, fixed=True)
            return
        usual = usual_minutes(place)
        # A source that recommends a length gets at least half an hour; a statue does not need it.
        least = -(-max(least, 30 if place.visit_minutes and usual >= 30 else 0) // 5) * 5
        if leaned := self.task.leanings.minutes.get(place.id):
            # The prize follows the length as it does for any sight, or a longer visit would only be a dearer one.
            leaned = max(leaned, least)
            prize, usual = prize * (leaned / usual) ** SIGHT.length_power if prize > 0 else prize, leaned
        minutes = max(in_fives(usual * self.task.rhythm.stretch), least)
        yield _Form(None, minutes, least, prize)
        if (short_too or self.strained) and minutes - least >= (5 if self.strained else 25):
            short = least if self.strained else max(in_fives(minutes * 0.6), least)
            yield _Form(None, short, least, min(prize * SIGHT.short_visit, prize - 5))

    def _meal_forms(self, place: Place, any_meal: bool, *, quick_too: bool) -> Iterator[_Form]:
        worth, snack = self.appeal.food(place), is_snack(place.categories)
        any_meal = any_meal or any(self._is_sought(limit, place) for limit in self.limits)
        before, walk = self.before.get(place.id, (0, None))[1], self.task.brief.outing
        a_break = snack or (any_meal and "bar" in place.categories)
        if a_break and (walk or place.id in self.described) and not (before and before.meal):
            if times_for_it := break_times(place, walk, sought=any_meal or before is not None):
                yield _Form(None, before.minutes if before else SNACK_MINUTES, 20, MEAL.snack + worth / 3, times_for_it)
            if not any(limit.rule.select.meals for limit in self.limits):
                return
        elif (snack and "bar" not in place.categories) or (before and not before.meal):
            yield _Form(None, before.minutes if before else SNACK_MINUTES, 20, MEAL.snack + worth / 3, self.teatime)
        meal: Meal
        for meal in ("breakfast", "lunch", "dinner"):
            kept = before is not None and before.meal == meal
            if not (kept or any_meal or (self.breakfasts if meal == "breakfast" else not snack)):
                continue
            if walk and not (kept or any_meal or self._is_due(meal, walk)):
                continue
            times = mealtime(meal, self.task.city.country)
            prize = getattr(MEAL, meal) * (0.6 if snack and meal != "breakfast" else 1) + worth
            if meal == "breakfast":
                prize = MEAL.breakfast + min(worth, 10) - 20 * self.appeal.money * self.appeal.price(place)
            elif meal == "dinner" and "street_food" in place.categories and "street_food" not in self.appeal.interests:
                prize += MEAL.light_dinner
            minutes = _QUICK_MEAL if "fast_food" in place.categories and meal != "breakfast" else times.minutes
            minutes = before.minutes if before and kept else minutes
            yield _Form(meal, minutes, times.least, prize, (times.usual,))
            if self._has_its_time(place):
                yield _Form(meal, minutes, times.least, prize - 60, (times.sensible,))
            if self.strained or (any_meal and quick_too):
                yield _Form(meal, times.least if self.strained else minutes, times.least, prize - 40, (times.wished,))
            elif quick_too and minutes > _QUICK_MEAL:
                yield _Form(meal, _QUICK_MEAL, times.least, prize + MEAL.short_meal, (times.usual,))

    def _is_due(self, meal: Meal, walk: Walk) -> bool:
        asked = any(meal in limit.rule.select.meals for limit in self.limits)
        return asked or meal in meals_on(walk, self.task.city.country)

    def _has_its_time(self, place: Place) -> bool:
        return any(limit.on_time and place.id in limit.rule.select.places for limit in self.limits)

    def _is_sought(self, limit: Limit, place: Place) -> bool:
        select = limit.rule.select
        named = select.categories or select.tags
        return limit.low > 0 and bool(named) and limit.concerns(self.task.stop_item(place, "lunch"))

    def _options(self, place: Place, forms: Iterator[_Form], wished: bool) -> list[Option]:
        task = self.task
        by_date = {date: opening(place, date, task.city) for date in set(self.dates)}
        hours = [by_date[date] for date in self.dates]
        liked = hours
        if place.kind != "food":
            by_date = {date: pleasant(place, by_date[date], date, task.city, task.rhythm.end) for date in by_date}
            liked = [by_date[date] for date in self.dates]
        doubt = 1.0 if task.brief.start or wished else min(share_of_days_open(place, task.city) / 0.8, 1) ** 2
        options: list[Option] = []
        longest_opening = max((closes - opens for spans in hours for opens, closes in spans), default=0)
        for form in forms:
            if not form.meal and _BRIEFEST_OPENING <= longest_opening < form.least:
                form = replace(form, least=longest_opening)  # it is seen for as long as it opens
            if doubt < 1 and form.prize > 0:
                form = replace(form, prize=form.prize * doubt)
            item = task.stop_item(place, form.meal, form.minutes)
            timed = {index: limit for index, limit in enumerate(self.limits) if _times(limit, item)}
            always = [limit for limit in timed.values() if limit.on_time and not limit.some]
            free = always or (wished and (self.strained or not any(starts(spans, form.least) for spans in liked)))
            options += self._timed(place, form, hours if free else liked, always, stretchy=not timed)
            if (best := self._best_time(place)) and not always:
                timely = replace(form, prize=form.prize + best[1], begin=overlap(form.begin, (best[0],)))
                fitted = self._timed(place, timely, hours if free else liked, always, stretchy=not timed)
                options += [option for option in fitted if option.minutes == form.minutes]
            for index, limit in timed.items():
                if limit not in always and limit.low > 0:
                    special = self._timed(place, form, hours, [*always, limit], stretchy=False)
                    options += [replace(option, meets=frozenset([index])) for option in special]
        return options

    def _best_time(self, place: Place) -> tuple[tuple[int, int], float] | None:
        """When a visit had best start, and what that is worth. A stop that the traveller chose stays near its time."""
        stop = self.before[place.id][1] if place.id in self.before else None
        if stop and stop.wanted and stop.not_before is not None and not stop.meal:
            return (stop.not_before - REPLAN.near_minutes, stop.not_before + REPLAN.near_minutes), REPLAN.near
        best = self.task.leanings.times.get(place.id)
        return best and (best, _AT_ITS_BEST)

    def _timed(
        self, place: Place, form: _Form, hours: Sequence[Spans], limits: Sequence[Limit], *, stretchy: bool
    ) -> list[Option]:
        """One option for each length that the days' wishes call for."""
        by_length: dict[int, list[Spans]] = {}
        for day, spans in enumerate(hours):
            minutes, begin = _fit(form, spans, tuple(limit for limit in limits if day in limit.days))
            if begin:
                by_length.setdefault(minutes, [()] * len(hours))[day] = begin
        prize = [form.prize] * len(hours)
        if place.id in self.before:
            day = self.before[place.id][0]
            prize = [form.prize + (REPLAN.same_day if other == day else REPLAN.kept) for other in range(len(hours))]
        if place.id in self.task.held.wanted:
            prize = [each + (REPLAN.own if place.own and place.id in self.before else REPLAN.wanted) for each in prize]
        room = 1 if form.fixed or not stretchy else 1.25 if form.meal else 1.5
        return [
            Option(place, form.meal, minutes, tuple(prize), tuple(begin), max(int(minutes * room), minutes))
            for minutes, begin in by_length.items()
        ]


def _times(limit: Limit, item: Item) -> bool:
    return (limit.on_time or limit.rule.measure == "minutes") and limit.concerns(item)


@lru_cache(maxsize=20_000)
def _fit(form: _Form, spans: Spans, limits: tuple[Limit, ...]) -> tuple[int, Spans]:
    """The length nearest to the form's that the limits and hours allow, and when it may then start."""
    bounds = {"start": [0, 2 * DAY], "end": [0, 2 * DAY], "minutes": [1, DAY]}
    for limit in limits:
        rule, bound = limit.rule, bounds[limit.rule.measure]
        if rule.per != "item" and not rule.select.places:
            continue
        bound[0] = max(bound[0], rule.bound) if rule.op != "<=" else bound[0]
        bound[1] = min(bound[1], rule.bound) if rule.op != ">=" else bound[1]
    (first_start, last_start), (first_end, last_end), (shortest, longest) = bounds.values()
    shortest = max(shortest, first_end - last_start, min(form.least, longest, last_end - first_start))
    begin = overlap(form.begin, ((first_start, last_start),))
    fits = [
        min(closes, last_end) - max(opens, first)
        for opens, closes in spans
        for first, last in begin
        if opens <= last and closes >= first_end
    ]
    widest = max(fits, default=0)
    minutes = max(min(form.minutes, longest, widest), shortest)
    if minutes > min(longest, widest):
        return minutes, ()
    return minutes, overlap(overlap(starts(spans, minutes), begin), ((first_end - minutes, last_end - minutes),))
