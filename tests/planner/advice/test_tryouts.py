import pytest
from pydantic import TypeAdapter

from planner.edits import Edit, apply
from planner.scheduling import reschedule, schedule
from tests.support.trips import PLACES, TRAVEL, sample_trip


@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        ({"op": "set_length", "stop": "art", "minutes": 200}, [False, True]),
        ({"op": "remove", "stop": "science", "to_ideas": True}, [True, False]),
        ({"op": "move", "stop": "art", "day": 1}, [False, False]),
        ({"op": "set_hotel", "place": "node/32"}, [False, False]),
        ({"op": "add_day"}, [False, False]),
    ],
)
def test_only_the_days_that_an_edit_touches_are_laid_out_again(edit, kept):
    trip = sample_trip()
    before = schedule(trip, TRAVEL)
    edited, _ = apply(trip, TypeAdapter(Edit).validate_python(edit), current=PLACES, travel=TRAVEL, new_id="new")
    after = reschedule(edited, TRAVEL, trip, before, {})
    assert after == schedule(edited, TRAVEL)
    assert [old is new for old, new in zip(before.days, after.days, strict=False)] == kept
