import random

import pytest

from planner.advice import alternatives, budget_split, quality
from planner.brief import Interest
from planner.edits import apply
from planner.edits import operations as ops
from planner.itinerary import Day
from planner.scheduling import schedule
from planner.solving.solver import solve_task
from planner.wishes import budget, want_place
from tests.support import invented
from tests.support.invented import errors_in, euros, with_wishes
from tests.support.trips import PLACES, TRAVEL, sample_trip


def parts(trip):
    return {part.aspect: part.score for part in quality(trip, schedule(trip, TRAVEL)).parts}


@pytest.mark.parametrize(
    ("aspect", "edit"),
    [
        ("meals", ops.Remove(op="remove", stop="dinner")),
        ("meals", ops.Pin(op="pin", stop="lunch2", time=15 * 60)),
        ("visits", ops.SetLength(op="set_length", stop="castle", minutes=10)),
        ("pace", ops.Pin(op="pin", stop="science", time=19 * 60)),
    ],
)
def test_spoiling_a_trip_lowers_the_part_that_it_spoils(aspect, edit):
    spoilt, _ = apply(sample_trip(), edit, current=PLACES, travel=TRAVEL, new_id="new")
    assert parts(spoilt)[aspect] < parts(sample_trip())[aspect]


def test_a_far_hotel_is_less_compact():
    far = {**PLACES, "node/31": PLACES["node/31"].replace(lat=PLACES["node/31"].lat + 0.3)}
    assert parts(sample_trip(places=far))["compactness"] < parts(sample_trip())["compactness"]


def test_interests_that_are_served_score_higher():
    def liking(category):
        trip = sample_trip()
        return parts(trip.replace(brief=trip.brief.replace(interests=(Interest(category=category),))))["interest"]

    assert liking("museum") > 80 > 30 > liking("zoo")


def test_a_trip_with_no_stops_scores_nothing():
    trip = sample_trip(days=(Day(), Day()))
    assert quality(trip, schedule(trip, TRAVEL)).score == 0


def split(*rules):
    trip = sample_trip()
    trip = trip.replace(brief=with_wishes(trip.brief, rules))
    return budget_split(trip, schedule(trip, TRAVEL))


@pytest.mark.parametrize("amount", ["0.40", 50, "333.33", 5000])
def test_a_split_adds_up_to_the_budget(amount):
    found = split(budget(euros(amount)))
    assert sum(money.amount for money in found.by_kind.values()) == found.total.amount == euros(amount).amount


def test_a_split_covers_the_plan_and_keeps_to_the_budgets_by_kind():
    spent = schedule(sample_trip(), TRAVEL).costs.by_kind
    found = split(budget(euros(500), per="day"), budget(euros(150), kinds=("night",)))
    assert (found.total, found.by_kind["beds"]) == (euros(1000), euros(150))
    assert all(found.by_kind[kind].amount >= money.amount for kind, money in spent.items() if money.amount)


def test_there_is_no_split_without_a_total_budget():
    assert split(budget(euros(150), kinds=("night",))) is None


def planned(sights, food, hotels):
    places = invented.random_task(random.Random(3), sights=sights, food=food, hotels=hotels).places
    task = invented.task_for(places, [want_place("sight0")], start=invented.MONDAY.replace(day=2))
    return task, solve_task(task).trip


def figures(trip):
    laid_out = schedule(trip, invented.TRAVEL)
    return sum(visit.kind == "sight" for day in laid_out.days for visit in day.stops), laid_out.costs.total.amount


def test_alternatives_are_valid_and_what_their_names_say():
    task, trip = planned(60, 25, 10)
    found = {other.style: other.trip for other in alternatives(task, trip)}
    sights, cost = figures(trip)
    assert 2 <= len(found) <= 3
    for style, other in found.items():
        assert not errors_in(other)
        assert other.brief.constraints == task.brief.constraints
        count, total = figures(other)
        new = other.itinerary.place_ids - trip.itinerary.place_ids
        assert {"relaxed": count < sights, "full": count > sights, "thrifty": total < cost, "different": new}[style]


def test_a_town_with_one_way_to_see_it_has_no_alternatives():
    assert alternatives(*planned(1, 1, 1)) == []
