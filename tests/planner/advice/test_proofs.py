import random
from dataclasses import replace
from itertools import permutations, product

import pytest

from planner.advice import prove
from planner.advice.proving import Prover
from planner.algebra import AllOf, AnyOf, Before, Compare, Not, Select
from planner.brief import Party
from planner.checking.verdicts import items_of, judge
from planner.items import measure, selects
from planner.itinerary import Day, Stop
from planner.scheduling import schedule
from planner.wishes import at_least, budget, none_of, refuse_category, refuse_place, want_place
from tests.support import invented
from tests.support.invented import MONDAY, TRAVEL, errors_in, euros, place, service, task_for, timed, with_wishes

PLACES = [
    place("gallery", "sight", "museum", price=12, hours="Tu-Su 10:00-17:00"),
    place("fort", "sight", "castle", price=5, east=15),
    place("green", "sight", "park"),
    *(place(name, "food", "restaurant", price=10) for name in ("ash", "birch", "cedar", "damson")),
    place("inn", "hotel", "hotel", price=60),
    place("palace", "hotel", "hotel", price=200),
]
TRAINS = [service("out", 480, 120, 30), service("out", 600, 60, 55), service("back", 1140, 120, 25)]


def each(select, measure, op, bound, **more):
    return Compare(select=select, measure=measure, per="item", op=op, bound=bound, **more)


def only(id, **more):
    return Select(places=(id,), **more)


def proof(*rules, places=PLACES, services=(), **fields):
    return " ".join(prove(task_for(places, rules, services, **fields)))


def test_a_budget_is_held_against_a_bill_that_adds_up():
    facts = prove(task_for(PLACES, [budget(euros(200)), want_place("fort")], TRAINS, days=3, party=Party(adults=2)))
    assert facts == (
        "The trip costs at least €230, counting only the cheapest essentials.",
        "Train O480 out: €30 × 2 people = €60",
        "Train B1140 back: €25 × 2 people = €50",
        "A bed at Inn: €60 × 2 nights = €120",
    )


def test_a_budget_that_just_covers_the_bill_is_not_refuted():
    assert proof(budget(euros("114.99")), services=TRAINS)
    assert not proof(budget(euros(115)), services=TRAINS)


def test_a_fare_for_the_whole_party_is_paid_once():
    shared = [each.replace(seats=2) for each in TRAINS]

    assert proof(budget(euros("114.99")), services=shared, party=Party(adults=2))
    assert not proof(budget(euros(115)), services=shared, party=Party(adults=2))


@pytest.mark.parametrize("mode", ["train", "drive"])
def test_a_journey_with_no_number_is_named_by_its_direction(mode):
    held = [each.replace(mode=mode, code="", fare=None, held=True) for each in (TRAINS[0], TRAINS[2])]

    facts = proof(budget(euros(10)), services=held)

    assert "The journey out has no listed price" in facts
    assert "The journey back has no listed price" in facts


def test_a_night_on_the_train_needs_no_bed():
    assert not proof(budget(euros(60)), services=[*TRAINS, service("out", 1320, 600, 35)])


def test_a_hotel_that_the_solver_would_never_shortlist_still_counts():
    dear = [place(f"h{n}", "hotel", "hotel", price=100, prominence=1) for n in range(300)]
    assert not proof(budget(euros(5)), places=[*PLACES, *dear, place("barn", "hotel", price=5, east=90)])


@pytest.mark.parametrize(
    ("rules", "fields", "fact"),
    [
        ([timed("gallery", "<=", 480)], {}, "Gallery opens 10:00–17:00. Those hours leave no time for"),
        ([want_place("gallery")], {"days": 1, "start": MONDAY}, "Gallery is closed on Mon"),
        ([at_least(1, Select(modes=("flight",)))], {"services": TRAINS}, "no flight between your city and Elm"),
        ([none_of(Select(modes=("train",)))], {"services": TRAINS}, "rules out all 2 trains and flights"),
        ([want_place("fort"), refuse_place("fort")], {}, "needs Fort, and “Skip Fort” rules it out"),
        ([want_place("gallery"), refuse_category("museum")], {}, "“No museum” rules it out"),
        ([at_least(1, Select(categories=("zoo",)))], {}, "Nothing listed for Elm"),
        ([want_place("inn"), want_place("palace")], {}, "2 nights, at Inn and Palace. The trip has one night."),
        ([want_place("inn")], {"days": 1}, "a day trip has none"),
        ([at_least(1, only("fort", days=(3,)))], {}, "the trip has 2 days"),
        ([*map(want_place, ("ash", "birch", "cedar", "damson"))], {"days": 1}, "4 meals"),
        ([at_least(1, only(id, meals=("dinner",))) for id in ("ash", "birch")], {"days": 1}, "only 1 for dinner"),
        ([timed("green", "==", 600), timed("fort", "==", 605)], {"days": 1}, "the quickest way between them takes"),
        (
            [timed("green", "==", 600), timed("green", ">=", 720, "end"), timed("gallery", "==", 660)],
            {"days": 1},
            "Green cannot end before 12:00, and Gallery must start by 11:00.",
        ),
        ([timed("green", "<=", 540)], {"days": 1, "services": TRAINS}, "is train O480 out, at 10:00"),
        ([timed("green", "<=", 540), timed("green", ">=", 600)], {}, "No start and end"),
        ([each(Select(kinds=("night",)), "price", "<=", 5000, currency="EUR")], {}, "nearest miss is Inn: €60"),
        ([Compare(select=Select(kinds=("sight",)), measure="distinct", op=">=", bound=4)], {}, "is 3"),
        ([each(Select(), "rooms", ">=", 2), budget(euros(100))], {}, "€60 × 2 rooms × 1 night = €120"),
        ([AnyOf(rules=(timed("gallery", "<=", 480), budget(euros(9))))], {}, "in 2 ways, and each fails"),
        (
            [
                *map(want_place, ("fort", "green")),
                *(Before(first=only(a), then=only(b)) for a, b in permutations(("fort", "green"))),
            ],
            {},
            "No order of the visits",
        ),
    ],
)
def test_each_kind_of_impossibility_has_a_fact_to_check(rules, fields, fact):
    assert fact in proof(*rules, **fields)
    assert any("一" <= char <= "鿿" for char in proof(*rules, **fields, language="zh"))


def test_what_only_comfort_rules_out_is_not_proved():
    assert not proof(timed("green", "==", 180), timed("ash", "==", 1410))
    assert not proof(at_least(30, Select(kinds=("sight",))), days=1)


def test_soft_wishes_prove_nothing():
    task = task_for(PLACES, [budget(euros(1))])
    soft = tuple(wish.replace(priority=5) for wish in task.brief.constraints)
    assert prove(task)
    assert not prove(replace(task, brief=task.brief.replace(constraints=soft)))


def true_of(rng, task, trip, items):
    """A wish that the trip meets, often with nothing to spare."""

    def leaf():
        rule = invented.random_compare(rng, task)
        values = [measure(rule, item, trip.places) for item in items if selects(rule.select, item)]
        value = next(filter(None, values), 0) if rule.per == "item" else judge(rule, items, trip).value
        return rule.replace(bound=value + rng.choice((0, 0, 0, 1, -1)))

    if rng.random() < 0.3 and (stops := [item for item in items if item.kind in ("sight", "meal")]):
        stop = rng.choice(stops)
        here = only(stop.place.id, days=(stop.day + 1,))
        rule = AllOf(
            rules=(at_least(1, here), each(here, "start", "==", stop.start), each(here, "end", "==", stop.end))
        )
    else:
        rule = invented.random_rule(rng, task, leaf)
    return rule if judge(rule, items, trip).holds else Not(rule=rule)


@pytest.mark.parametrize("seed", range(8))
def test_wishes_that_some_valid_trip_meets_are_never_refuted(seed):
    rng, tested = random.Random(seed), 0
    while tested < 25:
        task = invented.random_task(rng)
        trip = invented.random_trip(rng, task)
        if not trip or errors_in(trip):
            continue
        items = items_of(trip, schedule(trip, TRAVEL))
        brief = with_wishes(task.brief, [true_of(rng, task, trip, items) for _ in range(rng.randint(3, 14))])
        assert not errors_in(trip.replace(brief=brief))
        assert not Prover(task).impossible(brief), brief.constraints
        tested += 1


def every_trip(task):
    """All two-day trips with up to two stops a day, a bed and both trains."""
    visits = [(p.id, "lunch" if p.kind == "food" else None) for p in task.places if p.kind != "hotel"]
    routes = [route for count in range(3) for route in permutations(visits, count)]
    ways = [[s for s in task.services if s.tags["direction"] == way] for way in ("out", "back")]
    for first, second, hotel, out, back in product(routes, routes, ("inn", "palace"), *ways):
        days = [
            Day(stops=tuple(Stop(id=f"{n}{id}", place=id, meal=meal, minutes=30) for id, meal in route), hotel=bed)
            for n, (route, bed) in enumerate(((first, hotel), (second, None)))
        ]
        yield invented.trip_of(task, days, out=out, back=back)


def test_no_proof_is_given_where_brute_force_finds_a_trip():
    task = task_for([PLACES[0], PLACES[2], PLACES[3], *PLACES[-2:]], (), TRAINS, start=MONDAY)
    trips = [(trip, items_of(trip, schedule(trip, TRAVEL))) for trip in every_trip(task) if not errors_in(trip)]
    rng, proved = random.Random(1), 0
    for _ in range(200):
        rules = [invented.random_rule(rng, task) for _ in range(rng.randint(1, 4))]
        if prove(replace(task, brief=with_wishes(task.brief, rules))):
            proved += 1
            assert not any(all(judge(rule, items, trip).holds for rule in rules) for trip, items in trips), rules
    assert len(trips) > 50
    assert proved > 50
