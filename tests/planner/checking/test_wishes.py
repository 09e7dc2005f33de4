import pytest
from pydantic import ValidationError

from planner.algebra import AllOf, AnyOf, Before, Compare, Not, Select
from planner.brief import Constraint
from planner.checking import check
from planner.describing import describe
from planner.money import Money
from planner.scheduling import schedule
from planner.wishes import at_least, budget, none_of, refuse_category, refuse_place, want_category, want_place
from tests.support.rowton import PLACES, TRAVEL, at, day, euros, findings, service, stop, trip

MUSEUM, CASTLE, SIGHTS = Select(places=("museum",)), Select(places=("castle",)), Select(kinds=("sight",))
NIGHTS, LEGS = Select(kinds=("night",)), Select(kinds=("leg",))


def two_days(*wishes, **fields):
    """€30 + €50 + €100 on the first day, and €40 + €13 + €12 on the second, with €80 of fares on each."""
    days = day(stop("museum"), stop("bistro", meal="lunch"), stop("park")), day(stop("castle"), hotel=None)
    services = {"out": service("out", "07:00", "09:00"), "back": service("back", "18:00", "20:00")}
    return trip(*days, wishes=wishes, **services, **fields)


def each(select, measure, op, bound, **more):
    return Compare(select=select, measure=measure, per="item", op=op, bound=bound, **more)


# Each pair is a wish that just holds and one that just fails.
EDGES = [
    (budget(euros(405)), budget(euros("404.99"))),
    (budget(euros("202.50"), per="person"), budget(euros(202), per="person")),
    (budget(euros(260), per="day"), budget(euros(259), per="day")),
    (budget(euros(25), kinds=("leg",)), budget(euros(24), kinds=("leg",))),
    (each(NIGHTS, "price", "<=", 10000, currency="EUR"), each(NIGHTS, "price", "<=", 9999, currency="EUR")),
    (want_place("museum"), want_place("tower")),
    (refuse_place("tower"), refuse_place("inn")),
    (want_category("art"), refuse_category("finnish")),
    (at_least(1, SIGHTS.replace(max_price=0)), at_least(2, SIGHTS.replace(max_price=0))),
    (at_least(1, SIGHTS).replace(per="day"), at_least(2, SIGHTS).replace(per="day")),
    (at_least(1, CASTLE.replace(days=(2,))), at_least(1, CASTLE.replace(days=(1,)))),
    (each(MUSEUM, "start", "==", at("10:00")), each(MUSEUM, "end", ">=", at("11:01"))),
    (each(MUSEUM, "minutes", ">=", 60), each(MUSEUM, "minutes", ">=", 61)),
    (Before(first=MUSEUM, then=CASTLE), Before(first=CASTLE, then=MUSEUM)),
    (each(NIGHTS, "beds", "==", 2), each(NIGHTS, "rooms", "==", 2)),
    (each(NIGHTS, "distance", "<=", 500, to="museum"), each(NIGHTS, "distance", "<=", 499, to="museum")),
    (at_least(1, NIGHTS).replace(measure="distinct"), at_least(2, NIGHTS).replace(measure="distinct")),
    (none_of(Select(modes=("flight",))), none_of(Select(modes=("train",)))),
    (
        each(Select(direction="out"), "end", "<=", at("09:00")),
        each(Select(direction="back"), "start", ">=", at("18:01")),
    ),
    (each(LEGS, "metres", "<=", 8000), Compare(select=LEGS, measure="walk_metres", per="day", op="<=", bound=2999)),
    (
        none_of(SIGHTS.replace(unless=Select(categories=("art", "park", "castle")))),
        none_of(SIGHTS.replace(unless=MUSEUM)),
    ),
]


@pytest.mark.parametrize(("holds", "fails"), EDGES)
def test_each_kind_of_wish_and_its_combinations(holds, fails):
    def severities(rule):
        return [severity for severity, _ in findings(two_days(rule), "wish")]

    for rule in (holds, Not(rule=fails), AnyOf(rules=(fails, holds))):
        assert severities(rule) == []
    for rule in (fails, Not(rule=holds), AllOf(rules=(holds, fails))):
        assert severities(rule) == ["error"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_different_wishes_have_different_words(language):
    rules = [rule for pair in EDGES for rule in pair]
    assert len({describe(rule, PLACES, language) for rule in rules}) == len(rules)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (none_of(Select(steps=True)), "Step-free"),
        (none_of(SIGHTS.replace(unless=SIGHTS.replace(max_price=0))), "Only free sights"),
        (AllOf(rules=(each(MUSEUM, "start", "==", 840), each(MUSEUM, "end", "==", 960))), "Museum from 14:00 to 16:00"),
        (each(Select(direction="back"), "end", "<=", at("22:00")), "Home by 22:00"),
        (each(NIGHTS, "start", "<=", at("21:00")), "Back at the hotel by 21:00"),
        (at_least(1, Select(places=("bistro",), meals=("dinner",))), "Dinner at Bistro"),
        (
            AnyOf(rules=[AllOf(rules=[at_least(1, s.replace(days=(n,))) for s in (MUSEUM, CASTLE)]) for n in (1, 2)]),
            "Museum and Castle on the same day",
        ),
    ],
)
def test_everyday_wishes_read_as_people_say_them(rule, words):
    assert describe(rule, PLACES, "en") == words


def test_a_broken_budget_says_by_how_much():
    assert findings(two_days(budget(euros(400))), "wish") == [
        ("error", "This comes to €405, which is €5 over “Budget €400”.")
    ]


def test_a_refused_place_s_finding_sits_on_its_stop():
    planned = two_days(refuse_category("castle"))
    (finding,) = [finding for finding in check(planned, schedule(planned, TRAVEL)) if finding.topic == "wish"]
    assert (finding.day, finding.stops, finding.constraint) == (1, ("castle",), "w0")


def test_a_soft_wish_gives_way_with_a_warning():
    assert findings(two_days((want_place("tower"), 3)), "wish") == [
        ("warning", "“Visit Tower” gave way to wishes that matter more.")
    ]


@pytest.mark.parametrize(
    "planned",
    [
        trip(day(stop("tower")), wishes=[budget(euros(500))]),
        two_days(budget(Money.of(9000, "CNY"))),
        two_days(budget(Money.of(1, "XTS"))),
        two_days(none_of(Select(steps=True))),
        two_days(unread=("see the northern lights",)),
    ],
)
def test_what_rests_on_unknowns_is_never_called_met(planned):
    assert [severity for severity, _ in findings(planned, "wish")] == ["unverified"]


def test_rules_survive_json_and_nonsense_is_refused():
    constraint = Constraint(id="all", rule=AnyOf(rules=tuple(Not(rule=holds) for holds, _ in EDGES)))
    assert Constraint.model_validate_json(constraint.model_dump_json()) == constraint
    with pytest.raises(ValidationError, match="needs a currency"):
        Compare(select=SIGHTS, measure="cost", op="<=", bound=1)
    deep = want_place("park")
    for _ in range(8):
        deep = Not(rule=deep)
    with pytest.raises(ValidationError, match="nest"):
        Constraint(id="deep", rule=deep)
