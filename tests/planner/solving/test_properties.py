"""The search against the checker, and against brute force."""

from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.invented import CITY, invented_places
from benchmarks.ordering import least_length, length
from benchmarks.toptw.instances import Instance, search_routes
from geodata.streets import StreetTravel
from planner.algebra import AllOf, AnyOf, Before, Compare, Not, Select
from planner.brief import Brief, Constraint, Party
from planner.checking.verdicts import items_of, judge
from planner.scheduling import schedule
from planner.solving import MaxIterations, solve, warm_up
from planner.solving.appeal import Appeal
from planner.solving.attempts import Attempt
from planner.solving.conditions import Normaliser
from planner.solving.kernel import entries
from planner.solving.ranking import Ranking
from planner.solving.task import Task
from tests.support.rowton import TUESDAY, errors

PLACES = invented_places(60, spread_km=1.5)
TRAVEL = StreetTravel(CITY)
STOPS = [place.id for place in PLACES if place.kind != "hotel"][:8]

days = st.sampled_from([(), (), (1,), (2,)])
stop_selects = st.one_of(
    st.builds(Select, kinds=st.sampled_from([("sight",), ("meal",), ("sight", "meal")]), days=days),
    st.builds(Select, places=st.sampled_from(STOPS).map(lambda place: (place,)), days=days),
    st.builds(Select, categories=st.sampled_from([("museum",), ("park", "square"), ("seafood",)]), days=days),
)
leg_selects = st.builds(Select, kinds=st.just(("leg",)), modes=st.sampled_from([(), ("walk",), ("taxi",)]), days=days)
any_selects = stop_selects | leg_selects | st.sampled_from([Select(), Select(kinds=("night",))])


def compares(select, measure, per, bounds, **more):
    ops = st.sampled_from(["<=", ">="])
    fixed = {name: st.just(value) for name, value in {"measure": measure, **more}.items()}
    return st.builds(Compare, select=select, per=st.sampled_from(per), op=ops, bound=st.integers(*bounds), **fixed)


leaves = st.one_of(
    compares(any_selects, "count", ["trip", "day"], (0, 4)),
    compares(any_selects, "cost", ["trip", "day", "person", "item"], (0, 30000), currency="EUR"),
    compares(stop_selects, "start", ["item"], (540, 1200)),
    compares(stop_selects, "end", ["item"], (600, 1260)),
    compares(stop_selects, "minutes", ["item", "day"], (20, 200)),
    compares(leg_selects, "metres", ["trip", "day", "item"], (0, 6000)),
    compares(st.just(Select(kinds=("night",))), "distance", ["item"], (200, 3000), to=STOPS[0]),
    st.builds(Before, first=stop_selects, then=stop_selects),
)
pairs = st.tuples(leaves, leaves)
rules = st.one_of(leaves, st.builds(Not, rule=leaves), st.builds(AnyOf, rules=pairs), st.builds(AllOf, rules=pairs))


def task(wishes=(), people=2):
    constraints = tuple(Constraint(id=str(index), rule=rule) for index, rule in enumerate(wishes))
    brief = Brief(city=CITY.id, days=2, start=TUESDAY, party=Party(adults=people), constraints=constraints)
    return Task(CITY, brief, PLACES, TRAVEL)


def attempt(given_task, conditions=(), seed=0):
    ranking = Ranking(given_task, Appeal(given_task))
    found = Attempt(ranking, conditions, seed=seed, strained=False, progress=lambda _: None)
    found.search.improve(MaxIterations(300))
    return found


@settings(max_examples=80)
@given(st.lists(rules, max_size=3), st.integers(1, 5))
def test_the_checker_approves_whatever_the_search_calls_unbroken(wishes, people):
    given_task = task(wishes, people)
    result = solve(city=CITY, brief=given_task.brief, places=PLACES, travel=TRAVEL, stop=MaxIterations(200))
    complaints = errors(result.trip, TRAVEL)
    assert result.broken or not complaints
    assert all("wish" in complaint or "over" in complaint for complaint in complaints)


@settings(max_examples=40)
@given(
    compares(any_selects, "cost", ["trip"], (0, 40000), currency="EUR")
    | compares(leg_selects, "metres", ["trip"], (0, 9000))
)
def test_the_search_s_running_sums_equal_the_checker_s(rule):
    given_task = task([rule])
    (conditions,) = Normaliser(2, 2, "EUR").alternatives(rule)
    found = attempt(given_task, conditions)
    planned, best = found.trip(), found.search.best
    assert best.used[0] == judge(rule, items_of(planned, schedule(planned, TRAVEL)), planned).value
    running = best.score.copy()
    entries.settle(found.encoding.problem, best)
    assert best.score == pytest.approx(running)


@pytest.mark.parametrize("seed", range(6))
def test_each_day_has_its_exact_order(seed):
    found = attempt(task(), seed=seed)
    begin_by = found.begin_by()
    found.order_days()
    for index in range(2):
        day = found.encoding.problem, found.search.best, index
        assert length(*day) == pytest.approx(least_length(*day, begin_by[index]))


@pytest.mark.parametrize(("seed", "routes"), list(product(range(8), (1, 2))))
def test_small_orienteering_cases_match_brute_force(seed, routes):
    chance = np.random.default_rng(seed)
    points, opens = chance.uniform(0, 30, (7, 2)), chance.integers(0, 60, 7)
    windows = np.column_stack([opens, opens + chance.integers(5, 50, 7)])
    windows[0] = 0, 100
    travel = np.ceil(np.linalg.norm(points[:, None] - points, axis=2))
    visit, profit = ([0, *chance.integers(5, 20, 6)] for _ in range(2))
    instance = Instance("small", *(np.array(values, np.int32) for values in (travel, visit, profit, windows)))

    def profit_or_nothing(split):
        try:
            return instance.profit_of(split)
        except ValueError:
            return 0

    orders = [list(order) for size in range(7) for order in permutations(range(1, 7), size)]
    splits = ([order[:cut], order[cut:]] for order in orders for cut in range(len(order) + 1 if routes == 2 else 1))
    assert instance.profit_of(search_routes(instance, routes, MaxIterations(2000))) == max(
        map(profit_or_nothing, splits)
    )


def test_the_same_input_and_seed_give_the_same_trip():
    def planned(seed):
        return solve(
            city=CITY, brief=task().brief, places=PLACES, travel=TRAVEL, stop=MaxIterations(100), seed=seed
        ).trip

    assert planned(1) == planned(1)
    assert len({planned(seed).itinerary for seed in range(4)}) > 1


def test_no_trip_needs_more_compiled_than_the_warm_up():
    warm_up()
    attempt(task())
    assert [len(entry.signatures) for entry in (entries.settle, entries.fill, entries.anneal, entries.best_order)] == [
        1
    ] * 4
