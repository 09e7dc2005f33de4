import random
from dataclasses import replace

import pytest

from planner.advice import conflicts, explain
from planner.algebra import Compare, Select
from planner.brief import Party
from planner.scheduling import schedule
from planner.solving import MaxIterations
from planner.solving.solver import solve_task
from planner.wishes import at_least, budget, refuse_category, refuse_place, want_category, want_place
from tests.support import invented
from tests.support.invented import MONDAY, TRAVEL, errors_in, euros, place, service, task_for, timed, with_wishes

PLACES = [
    place("gallery", "sight", "museum", price=12, hours="Tu-Su 10:00-17:00", prominence=0.9),
    *(place(f"green{n}", "sight", "park", east=n / 3, prominence=0.5) for n in range(5)),
    *(place(f"diner{n}", "food", "restaurant", price=10, north=n / 5, hours="11:00-22:00") for n in range(6)),
    place("inn", "hotel", "hotel", price=60),
    place("palace", "hotel", "hotel", price=200),
]
TRAINS = [service("out", 480, 120, 30), service("back", 1200, 120, 25)]


def solved(task):
    return solve_task(task, stop=MaxIterations(500)).trip


def explained(*rules, services=(), **fields):
    task = task_for(PLACES, rules, services, **fields)
    conflict = explain(task, solved(task))
    assert not any(errors_in(fix.trip) for fix in conflict.fixes)
    return conflict


def labels(conflict):
    return [fix.label for fix in conflict.fixes]


def test_a_small_budget_can_be_raised_or_the_night_saved():
    conflict = explained(budget(euros(200)), want_category("park"), services=TRAINS, party=Party(adults=3))
    assert (conflict.proved, conflict.minimal, conflict.message) == (True, True, "“Budget €200” cannot be met.")
    raised = conflict.fixes[0].trip
    # Fares 165, two rooms 120 and four meals for three 120: no meal is skipped to make the figure small.
    assert 37500 <= raised.brief.constraints[0].rule.bound <= 43000
    assert raised.brief.constraints[0].origin.how == "edited"
    assert raised.brief.constraints[1].rule == want_category("park")

    conflict = explained(budget(euros(100)), services=TRAINS)
    day_trip = conflict.fixes[1]
    assert (day_trip.label, day_trip.trip.brief.days) == ("Make it a day trip", 1)
    assert day_trip.trip.itinerary.out
    assert day_trip.trip.itinerary.back


def test_a_time_gives_way_only_as_far_as_the_opening():
    assert labels(explained(timed("gallery", "<=", 480))) == ["Settle for “Gallery starting by 10:00”"]


def test_a_place_that_is_closed_suggests_other_days():
    assert labels(explained(want_place("gallery"), days=1, start=MONDAY)) == [
        "Drop “Visit Gallery”",
        "Make it 2 days",
        "Start on Tuesday 2 March 2027",
    ]
    on_monday = at_least(1, Select(places=("gallery",), days=(1,)))
    assert labels(explained(on_monday, start=MONDAY))[0] == "Settle for “Visit Gallery”"


def test_with_two_conflicts_one_is_named_and_the_fix_ends_both():
    conflict = explained(budget(euros(20)), timed("gallery", "<=", 480))
    assert len(conflict.wishes) == 1
    assert [fix.wishes for fix in conflict.fixes] == [("w0", "w1")]


def test_what_the_model_allows_and_the_solver_cannot_do_is_only_none_found():
    no_travel = Compare(select=Select(kinds=("leg",)), measure="minutes", op="<=", bound=1)
    conflict = explained(want_place("green0"), want_place("green4"), no_travel, budget(euros(900)))
    assert (conflict.proved, conflict.proof, conflict.minimal) == (False, (), True)
    assert "one may exist" in conflict.message
    assert {"w2"} <= {wish.id for wish in conflict.wishes} <= {"w0", "w1", "w2"}
    assert conflict.fixes


def test_a_train_with_no_fare_leaves_a_budget_unproved_but_explained():
    conflict = explained(budget(euros(100)), services=[*TRAINS, service("out", 500, 120, None)])
    assert not conflict.proved
    assert "no listed fare" in conflict.message
    assert "at least €115" in conflict.proof[0]


def test_a_plan_that_needlessly_breaks_a_wish_is_offered_a_new_one():
    task = task_for(PLACES, [refuse_place("gallery")])
    trip = solved(task_for(PLACES, [want_place("gallery")])).replace(brief=task.brief)
    conflict = explain(task, trip)
    assert conflict.wishes == ()
    assert [(fix.kind, fix.trip.brief, errors_in(fix.trip)) for fix in conflict.fixes] == [("replan", task.brief, [])]


def test_a_fix_keeps_pinned_stops():
    task = task_for(PLACES, [want_place("gallery"), refuse_category("museum")])
    pinned = invented.trip_of(task, [invented.Day(), invented.Day(stops=(PIN,))])
    conflict = explain(replace(task, previous=pinned), solved(task))
    assert len(conflict.fixes) == 2
    for fix in conflict.fixes:
        assert ("green3", 900) in [(v.source_id, v.start) for v in schedule(fix.trip, TRAVEL).days[1].stops]


PIN = invented.Stop(id="pin", place="green3", minutes=40, pinned=900)


def test_when_work_runs_out_it_does_not_claim_a_minimal_set(monkeypatch):
    monkeypatch.setattr(conflicts, "_WORK", 0)
    task = task_for(PLACES, [want_place("inn"), want_place("palace")])
    conflict = explain(task, invented.trip_of(task, [invented.Day(hotel="inn")] * 2))
    assert (conflict.proved, conflict.minimal, len(conflict.wishes)) == (True, False, 2)


def test_the_answer_is_repeatable_and_in_the_briefs_language():
    first, second = (explained(budget(euros(20)), language="zh") for _ in range(2))
    assert first == second
    assert first.fixes[0].label.startswith("把预算提高到")


def everyday_wish(rng, task):
    id = rng.choice(task.places).id
    sight = rng.choice([place.id for place in task.places if place.kind == "sight"])
    return rng.choice(
        (
            want_place(id),
            refuse_place(id),
            refuse_category(rng.choice(invented.SIGHTS)),
            budget(euros(rng.choice((30, 100, 250)))),
            timed(sight, rng.choice(("<=", "==")), rng.choice((480, 600, 780))),
            invented.random_rule(rng, task),
        )
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_conflict_is_minimal_and_every_fix_checks_clean(seed):
    rng = random.Random(seed)
    while True:
        task = invented.random_task(rng)
        task = replace(task, brief=with_wishes(task.brief, [everyday_wish(rng, task) for _ in range(4)]))
        if errors_in(trip := solved(task)):
            break
    inquiry = conflicts._Inquiry(task, trip, 0)
    conflict = inquiry.conflict()
    assert conflict.minimal
    assert conflict.fixes
    for fix in conflict.fixes:
        assert not errors_in(fix.trip)
        untouched = [wish for wish in task.brief.constraints if wish.id not in fix.wishes]
        assert all(wish in fix.trip.brief.constraints for wish in untouched)
    named = [wish for wish in task.brief.constraints if wish.id in {each.id for each in conflict.wishes}]
    for wish in named:
        rest = task.brief.replace(constraints=tuple(other for other in named if other != wish))
        witness = inquiry.trials.known(rest.constraints)
        assert not errors_in(witness.under(rest).trip)
    if named and conflict.proved and "even for" not in conflict.message:
        together = solved(replace(task, brief=task.brief.replace(constraints=tuple(named))))
        assert errors_in(together) or (task.services and not together.itinerary.out)


def test_a_wanted_place_that_is_no_longer_listed_keeps_its_name():
    task = task_for(PLACES, [want_place("gallery"), budget(euros(70))])
    conflict = explain(replace(task, places=PLACES[1:]), solved(task))
    assert conflict.proof == ("Nothing listed for Elm matches “Visit Gallery”.",)
    assert "drop “visit gallery”" in labels(conflict)[0].lower()


def test_a_budget_for_fares_is_raised_to_the_cheapest_pair_however_slow():
    slow = [service("out", 1320, 600, 12), service("back", 840, 500, 11)]
    conflict = explained(budget(euros(10), kinds=("service",)), services=[*TRAINS, *slow], days=3)
    assert conflict.fixes[0].trip.brief.constraints[0].rule.bound == euros(23).amount
