import pytest

from planner.algebra import AllOf, AnyOf, Before, Compare, Not, Select
from planner.brief import Interest
from planner.itinerary import Day
from planner.scheduling import schedule
from planner.solving import MaxIterations, NoPlan, best_slot, new_stop, reoptimise_day, solve
from planner.wishes import at_least, budget, none_of, refuse_category, refuse_place, want_place
from tests.support.rowton import (
    CITY,
    MONDAY,
    PLACES,
    TRAVEL,
    at,
    brief,
    day,
    errors,
    euros,
    findings,
    place,
    service,
    stop,
    trip,
)

SIGHTS, NIGHTS, LEGS, MEALS = (Select(kinds=(kind,)) for kind in ("sight", "night", "leg", "meal"))
MUSEUM, PARK, BISTRO = (Select(places=(name,)) for name in ("museum", "park", "bistro"))
SERVICES = [
    service("out", "08:00", "10:00"),
    service("out", "09:00", "10:00", 90, "flight"),
    service("out", "14:00", "18:00", 15),
    service("back", "12:00", "16:00", 15),
    service("back", "19:00", "21:00"),
    service("back", "20:00", "21:00", 90, "flight"),
]


def plan(*rules, days=2, places=None, services=(), previous=None, seed=0, **fields):
    return solve(
        city=CITY,
        brief=brief(*rules, days=days, **fields),
        places=list(PLACES.values()) if places is None else places,
        travel=TRAVEL,
        services=services,
        previous=previous,
        stop=MaxIterations(1500),
        seed=seed,
    ).trip


def visited(planned):
    return [[stop.place for stop in day.stops] for day in planned.itinerary.days]


def each(select, measure, op, bound, **more):
    return Compare(select=select, measure=measure, per="item", op=op, bound=bound, **more)


def on_day(select, number):
    return at_least(1, select.replace(days=(number,)))


def test_a_plain_trip_has_both_meals_each_day_and_nothing_to_warn_of():
    planned = plan()
    assert [[stop.meal for stop in day.stops if stop.meal] for day in planned.itinerary.days] == [
        ["lunch", "dinner"]
    ] * 2
    assert {severity for severity, _ in findings(planned)} <= {"unverified"}


def test_the_museum_waits_for_the_day_that_it_opens():
    assert "museum" in visited(plan(start=MONDAY, interests=(Interest(category="museum"),)))[1]


WISHES = {
    "budget": [budget(euros(130))],
    "budget each day": [budget(euros(50), per="day", kinds=("meal", "sight", "leg"))],
    "cheap meals": [each(MEALS, "price", "<=", 1500, currency="EUR")],
    "wanted and refused": [want_place("castle"), refuse_place("cathedral"), refuse_category("barbecue")],
    "free sights": [at_least(2, SIGHTS.replace(max_price=0))],
    "one sight a day": [Compare(select=SIGHTS, measure="count", per="day", op="==", bound=1)],
    "early and long": [
        want_place("park"),
        each(PARK, "start", "<=", at("07:00")),
        each(PARK, "end", ">=", at("10:30")),
    ],
    "a meeting": [on_day(MUSEUM, 2), each(MUSEUM, "start", "==", at("14:00")), each(MUSEUM, "minutes", "==", 120)],
    "a late meal": [want_place("bistro"), each(BISTRO, "start", ">=", at("21:00"))],
    "order": [want_place("park"), want_place("museum"), want_place("castle"), Before(first=PARK, then=MUSEUM)],
    "not in that order": [Not(rule=Before(first=PARK, then=MUSEUM))],
    "same day": [
        AnyOf(rules=tuple(AllOf(rules=(on_day(PARK, n), on_day(Select(places=("castle",)), n))) for n in (1, 2)))
    ],
    "free mornings": [each(SIGHTS, "start", ">=", at("13:00"))],
    "early nights": [each(NIGHTS, "start", "<=", at("17:30"))],
    "not only by day": [Not(rule=each(SIGHTS, "end", "<=", at("21:00")))],
    "rooms": [each(NIGHTS, "rooms", "==", 2), each(NIGHTS, "beds", "==", 1)],
    "hotel near": [each(NIGHTS, "distance", "<=", 1100, to="tower")],
    "no taxis": [none_of(Select(modes=("taxi",))), want_place("castle")],
    "a taxi": [at_least(1, Select(modes=("taxi",))), refuse_place("castle")],
    "little walking": [Compare(select=LEGS, measure="walk_metres", per="day", op="<=", bound=600)],
    "short legs": [each(LEGS, "minutes", "<=", 6)],
    "little travel": [Compare(select=LEGS, measure="minutes", op="<=", bound=45)],
    "step-free": [none_of(Select(steps=True))],
    "either": [AnyOf(rules=(budget(euros(1)), want_place("castle")))],
}


@pytest.mark.parametrize("rules", WISHES.values(), ids=WISHES)
def test_wishes_hold(rules):
    planned = plan(*rules)
    assert errors(planned) == []
    assert any(PLACES[place].kind == "sight" for places in visited(planned) for place in places)


def test_hotels_change_only_when_asked():
    assert {day.hotel for day in plan(days=3).itinerary.days} == {"inn"}
    assert errors(plan(at_least(2, NIGHTS).replace(measure="distinct"), days=3)) == []


@pytest.mark.parametrize(
    ("rules", "codes"),
    [
        ([], ("T0800", "T1900")),
        ([none_of(Select(modes=("train",)))], ("F0900", "F2000")),
        ([budget(euros(60), kinds=("service",))], ("T1400", "T1200")),
        ([each(Select(direction="back"), "end", "<=", at("17:00"))], ("T0800", "T1200")),
    ],
)
def test_services_are_chosen_with_the_rest(rules, codes):
    planned = plan(*rules, services=SERVICES)
    assert (planned.itinerary.out.code, planned.itinerary.back.code) == codes
    assert errors(planned) == []


@pytest.mark.parametrize(
    ("days", "out", "nights"),
    [(1, ("08:00", "10:00"), 0), (2, ("22:00", "25:10"), 1), (3, ("22:00", "31:30"), 1)],
    ids=["day trip", "late arrival", "overnight train"],
)
def test_awkward_arrivals(days, out, nights):
    planned = plan(days=days, services=[service("out", *out), service("back", "19:00", "21:00")])
    assert errors(planned) == []
    assert sum(visit.night for day in schedule(planned, TRAVEL).days for visit in day.stops) == nights
    assert visited(planned)[-1]


def test_services_that_do_not_connect_are_left_to_the_traveller():
    planned = plan(
        days=1, home="elsewhere", services=[service("out", "14:00", "18:00"), service("back", "12:00", "16:00")]
    )
    assert planned.itinerary.out is None
    assert "arrange the journey" in findings(planned, "travel")[0][1]


def test_the_lower_priority_gives_way_and_the_plan_says_so():
    planned = plan((refuse_category("castle"), 2), (want_place("castle"), 5), (refuse_place("park"), 1))
    assert findings(planned, "wish") == [("warning", "“No castle” gave way to wishes that matter more.")]


def test_an_impossible_wish_is_an_error_and_the_rest_is_still_planned():
    planned = plan(want_place("museum"), days=1, start=MONDAY)
    assert errors(planned) == ["The plan does not meet your wish “Visit Museum”."]
    assert "cathedral" in visited(planned)[0]


def test_an_impossible_budget_gives_a_frugal_trip_with_its_meals_and_an_error():
    planned = plan(budget(euros(5)))
    assert "over “Budget €5”" in errors(planned)[0]
    assert all(any(stop.meal for stop in day.stops) for day in planned.itinerary.days)
    assert planned.itinerary.days[0].hotel == "hostel"


def test_nobody_is_sent_twice_to_one_thing_or_to_a_night_market_by_day():
    more = [
        place("夫子庙", "sight", 900, "temple", hours="24/7", prominence=1),
        place("夫子庙景区", "sight", 950, "cultural_site", hours="24/7", prominence=1),
        place("夜市", "sight", 600, "night_market", hours="24/7", prominence=1),
    ]
    planned = plan(places=[*PLACES.values(), *more])
    visits = {visit.name: visit for day in schedule(planned, TRAVEL).days for visit in day.stops}
    assert len(visits.keys() & {"夫子庙", "夫子庙景区"}) == 1
    assert visits["夜市"].start >= at("18:00")


def test_a_longer_day_is_not_worth_a_night_s_sleep():
    services = [service("out", "01:10", "03:40", mode="flight"), service("out", "11:00", "14:00"), *SERVICES[3:]]
    assert plan(services=services).itinerary.out.code == "T1100"


def test_a_visit_is_cut_short_by_its_hours_but_not_by_dusk():
    def minutes(hours):
        boat = place("Boat", "sight", 600, "park", hours=hours, visit_minutes=120, least_minutes=90)
        planned = plan(want_place("boat"), places=[*PLACES.values(), boat], start=None)
        return next(stop.minutes for day in planned.itinerary.days for stop in day.stops if stop.place == "boat")

    assert minutes("15:00-16:00") == 60
    assert minutes("18:00-20:30") >= 90


def test_cities_with_little_in_them():
    assert visited(plan(places=[PLACES["park"]])) in ([["park"], []], [[], ["park"]])
    assert visited(plan(places=[PLACES["museum"]], days=1, start=MONDAY)) == [[]]
    with pytest.raises(NoPlan, match="no sights"):
        plan(places=[PLACES["inn"]])


def test_replanning_keeps_pins_and_changes_little():
    before = plan()
    first, second = before.itinerary.days
    pinned = first.replace(stops=(stop("cathedral", 50, id="mine", pinned="16:00"),))
    second = second.replace(stops=tuple(s for s in second.stops if s.place != "cathedral"))
    before = before.replace(itinerary=before.itinerary.replace(days=(pinned, second)))
    after = plan(refuse_place(second.stops[0].place), previous=before)
    (kept,) = [s for s in after.itinerary.days[0].stops if s.place == "cathedral"]
    assert (kept.id, kept.pinned, kept.minutes) == ("mine", at("16:00"), 50)
    assert {s.place for s in second.stops[1:]} <= set(visited(after)[1])
    assert errors(after) == []


def test_reoptimising_mends_a_day_and_keeps_its_stops_and_pins():
    stops = (
        stop("grill", meal="dinner", not_before="18:00"),
        stop("museum"),
        stop("park", pinned="15:00"),
        stop("cathedral"),
    )
    muddled = trip(day(*stops))
    mended = reoptimise_day(muddled, 0, TRAVEL)
    assert errors(muddled) and not errors(trip(mended))
    assert {(s.id, s.pinned) for s in mended.stops} == {(s.id, s.pinned) for s in stops}
    assert reoptimise_day(trip(mended), 0, TRAVEL) == mended
    assert reoptimise_day(trip(Day()), 0, TRAVEL) == Day()


def test_a_stop_that_fits_nowhere_is_kept_when_reoptimising():
    assert len(reoptimise_day(trip(day(stop("museum"), stop("park")), start=MONDAY), 0, TRAVEL).stops) == 2


def test_a_new_restaurant_becomes_the_missing_meal_in_its_slot():
    planned = trip(day(stop("museum", 120), stop("park", 120), stop("grill", meal="dinner", not_before="18:00")))
    lunch = new_stop(planned, PLACES["bistro"], "new", 0)
    assert (lunch.meal, best_slot(planned, lunch, 0, TRAVEL)) == ("lunch", 1)
