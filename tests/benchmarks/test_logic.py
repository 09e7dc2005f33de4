import pytest

from benchmarks.chinatravel.logic import translate
from benchmarks.chinatravel.predicates import Meanings, Untranslatable
from benchmarks.chinatravel.world import TYPE_TAG, Town
from planner.algebra import AllOf, AnyOf, Before, Compare, Select
from planner.money import Money
from planner.wishes import at_least, budget, none_of
from tests.support.rowton import CITY, PLACES

TOWN = Town(CITY, tuple(PLACES.values()), None, {place.name: [place] for place in PLACES.values()})
MUSEUM, PARK = (Select(kinds=("sight",), places=(name,)) for name in ("museum", "park"))


def meaning(*lines):
    code = "\n".join(lines).replace("EACH", "for a in allactivities(plan):")
    return translate(code, Meanings(TOWN, 3), {"people_count": 3, "day_count": 2, "target_city": "Rowton"})


def each(select, measure, op, bound, **more):
    return Compare(select=select, measure=measure, per="item", op=op, bound=bound, **more)


def seen(test):
    return meaning(
        "seen = set()",
        "EACH",
        " if activity_type(a) == 'attraction': seen.add(activity_position(a))",
        f"result = {test}",
    )


def test_facts_of_the_query_are_settled_at_once():
    assert meaning("result = day_count(plan) == 2") is True
    assert meaning("result = True", "EACH", " if activity_tickets(a) != 3: result = False") is True
    assert meaning("result = people_count(plan) > 3") is False


def test_sets_of_names():
    assert seen("{'Museum', 'Park'} <= seen") == AllOf(rules=(at_least(1, MUSEUM), at_least(1, PARK)))
    assert seen("not ({'Museum'} & seen)") == none_of(MUSEUM)
    assert seen("'Park' in seen or 'Museum' in seen") == AnyOf(rules=(at_least(1, PARK), at_least(1, MUSEUM)))
    assert seen("seen <= {'Park'}") == none_of(Select(kinds=("sight",), unless=Select(places=("park",))))


def test_types_are_tags():
    lines = (
        "kinds = set()",
        "EACH",
        " if activity_type(a) == 'accommodation': kinds.add(accommodation_type(a, 'Rowton'))",
    )
    assert meaning(*lines, "result = {'SPA'} & kinds") == at_least(
        1, Select(kinds=("night",), tags=(f"{TYPE_TAG}=SPA",))
    )


def test_sums_and_means():
    everything = "EACH", " paid += activity_cost(a)", " paid += innercity_transport_cost(activity_transports(a))"
    assert meaning("paid = 0", *everything, "result = paid / people_count(plan) <= 100") == budget(Money.of(300, "CNY"))
    meals = (
        "EACH",
        " if activity_type(a) in ['breakfast', 'lunch', 'dinner']:",
        "  paid += activity_cost(a)",
        "  n += 1",
    )
    expected = each(Select(kinds=("meal",)), "cost", "<=", 7999, currency="CNY")
    assert meaning("paid, n = 0, 0", *meals, "result = paid / n < 80") == expected


def test_times_at_a_place_and_order():
    visit = "EACH", " if activity_position(a) == 'Museum' and activity_end_time(a) >= '15:00': result = True"
    assert meaning("result = False", *visit) == AllOf(rules=(at_least(1, MUSEUM), each(MUSEUM, "end", ">=", 900)))
    order = (
        "EACH",
        " if activity_position(a) == 'Park': p = i",
        " if activity_position(a) == 'Museum': m = i",
        " i += 1",
    )
    assert Before(first=PARK, then=MUSEUM) in meaning("p, m, i = 0, 0, 0", *order, "result = p < m").rules


def test_legs():
    legs = "activity_transports(a)"
    far = (
        f" if innercity_transport_type({legs}) != 'taxi' and innercity_transport_distance({legs}) > 2.5: result = False"
    )
    rule = meaning("result = True", "EACH", far)
    assert (rule.select.modes, rule.measure, rule.op, rule.bound) == (("metro", "walk"), "metres", "<=", 2500)


def test_a_ban_that_checks_nothing_is_still_obeyed():
    lines = "ways = set()", "EACH", " if activity_type(a) == 'transportation': ways.add(activity_position(a))"
    assert meaning(*lines, "result = not ({'taxi'} & ways)") == none_of(Select(kinds=("leg",), modes=("taxi",)))


@pytest.mark.parametrize(
    "code", ["result = (", "while True: pass", "x = 1", "result = 9 ** 9 ** 9", "result = 1" + " " * 30_000]
)
def test_what_cannot_be_read_is_refused(code):
    with pytest.raises(Untranslatable):
        meaning(code)


def test_the_code_is_never_run(tmp_path):
    with pytest.raises(Untranslatable, match="open"):
        meaning(f"result = open({str(tmp_path / 'made')!r}, 'w')")
    assert not (tmp_path / "made").exists()
