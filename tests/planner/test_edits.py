import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from planner import edits
from planner.base import MAX_STOPS_A_DAY
from planner.brief import Brief
from planner.itinerary import Day, Stop, Trip
from planner.solving import new_stop
from tests.support.trips import DAYS, PLACES, TRAVEL, sample_trip

TRIP = sample_trip()
EDIT = TypeAdapter(edits.Edit)


def apply(trip, edit, current=PLACES, new_id="new"):
    return edits.apply(trip, edit, current=current, travel=TRAVEL, new_id=new_id)


def edited(trip=TRIP, current=PLACES, **edit):
    return apply(trip, EDIT.validate_python(edit), current)[0]


def stops(trip):
    return {stop.id: stop for day in trip.itinerary.days for stop in day.stops}


def order(trip, day):
    return [stop.id for stop in trip.itinerary.days[day].stops]


STOP = st.sampled_from([*stops(TRIP), "new0", "new1"])
PLACE, DAY, TIME = st.sampled_from(sorted(PLACES)), st.integers(0, 1), st.integers(0, 1439)
FIELDS = {
    "move": {"stop": STOP, "day": DAY, "before": st.none() | STOP},
    "add": {"place": PLACE, "day": DAY, "before": st.none() | STOP},
    "remove": {"stop": STOP},
    "swap": {"stop": STOP, "place": PLACE},
    "set_length": {"stop": STOP, "minutes": st.integers(1, 600)},
    "pin": {"stop": STOP, "time": st.none() | TIME},
    "set_hotel": {"place": st.sampled_from(["node/31", "node/32"])},
    "set_day_start": {"day": DAY, "time": TIME},
    "reoptimise": {"day": DAY},
    "accept_changes": {"place": PLACE},
}
ANY_EDIT = st.one_of(st.fixed_dictionaries({"op": st.just(op), **fields}) for op, fields in FIELDS.items())


@settings(max_examples=150)
@given(st.lists(ANY_EDIT, max_size=8))
def test_a_stored_inverse_undoes_its_edit_and_its_own_inverse_redoes_it(wanted):
    today = {id: place.replace(hours="10:00-16:00") for id, place in PLACES.items()}
    trip = TRIP
    for number, edit in enumerate(wanted):
        try:
            after, inverse = apply(trip, EDIT.validate_python(edit), today, f"new{number}")
        except edits.EditError:
            continue
        undone, redo = apply(after, edits.Restore.model_validate_json(inverse.model_dump_json()))
        assert undone == trip
        assert apply(undone, redo)[0] == after == Trip.model_validate_json(after.model_dump_json())
        assert len(stops(after)) == sum(len(day.stops) for day in after.itinerary.days)
        trip = after


def test_a_move_clears_only_the_modes_of_legs_that_changed():
    trip = edited(op="move", stop="castle", day=1, before="lunch2")
    assert order(trip, 1) == ["garden", "castle", "lunch2", "science"]
    assert [stops(trip)[id].mode for id in ("castle", "dinner", "garden")] == [None, None, "walk"]
    assert trip.itinerary.days[0].mode == "walk"


def test_a_new_hotel_clears_the_modes_to_it_and_from_it():
    trip = edited(op="set_hotel", place="node/32")
    assert [day.hotel for day in trip.itinerary.days] == ["node/32", "node/32"]
    assert (trip.itinerary.days[0].mode, stops(trip)["garden"].mode, stops(trip)["castle"].mode) == (None, None, "walk")
    assert "node/31" not in trip.places


def test_a_moved_sight_forgets_its_wait_but_a_meal_keeps_its_hour():
    assert stops(edited(op="move", stop="art", day=1))["art"].not_before is None
    assert stops(edited(op="move", stop="dinner", day=1))["dinner"].not_before == 18 * 60


@pytest.mark.parametrize("before", ["art", "lunch"])
def test_a_move_to_the_same_slot_changes_nothing(before):
    assert edited(op="move", stop="art", day=0, before=before) == TRIP


def test_a_swap_keeps_the_slot_and_meal_and_takes_the_new_length():
    trip = edited(edited(op="swap", stop="lunch", place="node/26"), op="swap", stop="castle", place="node/12")
    assert order(trip, 0) == order(TRIP, 0)
    assert (stops(trip)["lunch"].place, stops(trip)["lunch"].meal) == ("node/26", "lunch")
    assert stops(trip)["castle"].minutes == new_stop(TRIP, PLACES["node/12"], "x", 0).minutes != 120


def test_a_sight_in_the_slot_of_a_meal_is_no_meal():
    assert stops(edited(op="swap", stop="lunch", place="way/5"))["lunch"].meal is None


def test_a_swap_onto_a_place_in_the_trip_exchanges_the_two():
    trip = stops(edited(op="swap", stop="cathedral", place="way/9"))
    assert [(trip[id].place, trip[id].minutes) for id in ("cathedral", "science")] == [("way/9", 120), ("way/1", 45)]


def test_accepting_changes_takes_todays_facts():
    today = {"way/2": PLACES["way/2"].replace(hours="10:00-11:00")}
    assert edited(current=today, op="accept_changes", place="way/2").places["way/2"].hours == "10:00-11:00"


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ({"op": "add", "place": "node/32", "day": 0}, "not_a_stop"),
        ({"op": "swap", "stop": "art", "place": "node/41"}, "not_a_stop"),
        ({"op": "swap", "stop": "art", "place": "node/31"}, "not_a_stop"),
        ({"op": "add", "place": "way/404", "day": 0}, "no_place"),
        ({"op": "set_hotel", "place": "way/1"}, "not_a_hotel"),
        ({"op": "remove", "stop": "start-1"}, "no_stop"),
        ({"op": "reoptimise", "day": 2}, "no_day"),
        ({"op": "move", "stop": "art", "day": 1, "before": "castle"}, "other_day"),
        ({"op": "accept_changes", "place": "way/5"}, "not_in_trip"),
    ],
)
def test_an_impossible_edit_names_its_cause(edit, code):
    with pytest.raises(edits.EditError) as refused:
        edited(**edit)
    assert refused.value.code == code


def test_a_full_day_takes_no_more_and_says_so_in_the_trips_language():
    full = Day(stops=tuple(Stop(id=f"s{n}", place="way/5", minutes=5) for n in range(MAX_STOPS_A_DAY)))
    trip = sample_trip(days=(full, DAYS[1]), brief=Brief(city="alderby", language="zh"))
    assert order(edited(trip, op="move", stop="s0", day=0), 0)[-1] == "s0"
    with pytest.raises(edits.EditError, match="一天最多"):
        edited(trip, op="move", stop="garden", day=0)
