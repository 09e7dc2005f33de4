import random

import pytest

from planner.advice import remedies
from planner.advice.proposals import Proposals
from planner.checking import check
from planner.edits import apply
from planner.edits import operations as ops
from planner.findings import Finding
from planner.scheduling import schedule
from planner.wishes import budget, refuse_place, want_place
from tests.support import towns
from tests.support.invented import euros, with_wishes
from tests.support.trips import PLACES, TRAVEL, sample_trip


def faults(trip, current=None):
    return [f for f in check(trip, schedule(trip, TRAVEL), current) if f.severity != "unverified"]


def edited(trip, edit, current=None, id="new"):
    return apply(trip, edit, current={**PLACES, **(current or {})}, travel=TRAVEL, new_id=id)[0]


def offered(trip, words, current=None):
    """The remedies for the finding with these words, after checking that each clears it."""
    finding = next(fault for fault in faults(trip, current) if words in fault.message)
    places = [place for id, place in PLACES.items() if (current or {}).get(id, place)]
    found = remedies(finding, trip, places=places, travel=TRAVEL, current=current)
    for remedy in found:
        assert not any(words in fault.message for fault in faults(edited(trip, remedy.edit, current), current))
    return found


def wishing(*rules):
    trip = sample_trip()
    return trip.replace(brief=with_wishes(trip.brief, rules), places=PLACES)


def test_a_meal_on_a_tour_is_pinned_to_the_mealtime_of_its_own_country():
    trip = towns.planned(towns.tour_brief(towns.ALDERBY, towns.BIRCHFORD, days=4, home=None, ordered=True))
    trip = trip.replace(cities=tuple(city.replace(country="ES") for city in trip.cities))
    laid_out = towns.laid_out(trip)
    dinner = next(visit for visit in laid_out.days[-1].stops if visit.meal == "dinner")
    finding = Finding(severity="warning", topic="meal", message="", day=3, stops=(dinner.id,))

    assert [remedy.edit.time for remedy in Proposals(finding, trip, laid_out, ()).pins()] == [20 * 60]


def test_a_stop_after_closing_time_is_moved():
    found = offered(edited(sample_trip(), ops.Move(op="move", stop="art", day=0)), "closes at")
    assert [remedy.edit.op for remedy in found] in (["move", "reoptimise"], ["reoptimise", "move"])


def test_a_pin_that_cannot_be_reached_is_taken_out():
    trip = edited(sample_trip(), ops.Pin(op="pin", stop="castle", time=12 * 60))
    assert offered(trip, "starts at 12:00")[0].edit == ops.Pin(op="pin", stop="castle", time=None)


def test_a_missing_meal_is_added():
    (remedy,) = offered(edited(sample_trip(), ops.Remove(op="remove", stop="dinner")), "Day 1 has no dinner")
    assert remedy.label.startswith("Add dinner at")


def test_a_rushed_visit_is_lengthened_and_the_label_is_in_the_trips_language():
    trip = edited(sample_trip(), ops.SetLength(op="set_length", stop="art", minutes=5))
    remedy = offered(trip.replace(brief=trip.brief.replace(language="zh")), "只留了")[0]
    assert (remedy.edit.op, remedy.edit.stop) == ("set_length", "art")
    assert "延长到" in remedy.label


def test_a_budget_is_met_with_something_cheaper():
    total = schedule(sample_trip(), TRAVEL).costs.total.major
    assert {remedy.edit.op for remedy in offered(wishing(budget(euros(total - 2))), "over")} & {"swap", "set_hotel"}


def test_places_wanted_are_added_and_places_refused_are_taken_out():
    unseen = next(p.id for p in PLACES.values() if p.kind == "sight" and p.id not in sample_trip().places)
    assert offered(wishing(want_place(unseen)), "does not meet")[0].edit.place == unseen
    assert {remedy.edit.op for remedy in offered(wishing(refuse_place("way/4")), "Skip")} == {"swap", "remove"}


def test_changed_facts_can_be_accepted_and_a_place_that_is_gone_replaced():
    renamed = {"way/2": PLACES["way/2"].replace(name="New Gallery", names={})}
    assert offered(sample_trip(), "is now called", renamed)[0].edit.op == "accept_changes"
    assert {r.edit.op for r in offered(sample_trip(), "no longer listed", {"way/2": None})} == {"swap", "remove"}


@pytest.mark.parametrize("seed", range(6))
def test_every_remedy_clears_its_finding_and_adds_no_error(seed):
    rng, trip, mended = random.Random(seed), sample_trip(), 0
    for _ in range(4):
        stop = rng.choice([stop.id for day in trip.itinerary.days for stop in day.stops])
        moved = ops.Move(op="move", stop=stop, day=rng.randrange(2))
        pinned = ops.Pin(op="pin", stop=stop, time=rng.randrange(6, 23) * 60)
        trip = edited(trip, rng.choice((moved, pinned, ops.SetLength(op="set_length", stop=stop, minutes=400))))
        before = faults(trip)
        broken = {(fault.topic, fault.stops) for fault in before if fault.severity == "error"}
        for finding in before[:3]:
            found = remedies(finding, trip, places=list(PLACES.values()), travel=TRAVEL)
            assert len(found) <= 2
            for remedy in found:
                after = faults(edited(trip, remedy.edit))
                assert finding not in after
                assert {(fault.topic, fault.stops) for fault in after if fault.severity == "error"} <= broken
                mended += 1
    assert mended
