from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner import repairing
from planner.base import read_clock
from planner.conversation.commands import clauses
from planner.conversation.mishaps import minutes_in
from planner.places import Service
from tests.changes.alderby import at, ideas, visits, world
from tests.chat.talk import Talk
from tests.support.bookings import book, booking, edited, faults, stops
from tests.support.trips import PLACES, TRAVEL, sample_trip

TRIP = sample_trip()
BEFORE = visits(TRIP)
STATION = PLACES["node/41"]
TRAIN = Service(
    id="t", mode="train", code="IC 7", origin=STATION, destination=STATION, departs="16:15", arrives="19:00"
)


def late(trip, clock, minutes, day=0):
    return repairing.late(trip, world(), day=day, clock=read_clock(clock), minutes=minutes)


def talk_at(clock, day=0):
    return Talk(world=lambda _: world(now=at(clock, day)))


@settings(max_examples=25)
@given(clock=st.integers(8 * 60, 19 * 60), minutes=st.integers(5, 300))
def test_the_past_stays_nothing_is_lost_and_what_is_left_can_be_done(clock, minutes):
    new = late(TRIP, clock, minutes).trip
    after = visits(new)
    for name, (day, start, end) in BEFORE.items():
        if day == 1 or end <= clock:
            assert after[name] == (day, start, end)
        elif name not in after:
            assert name in ideas(new)
        elif after[name][1] != start:
            assert after[name][1] >= clock
    assert faults(new) == []


def test_a_late_start_sets_off_later():
    done = late(TRIP, "09:00", 40)
    assert done.steps[0] == "Set off at 10:10."
    assert visits(done.trip)["Alderby Cathedral"][1] == BEFORE["Alderby Cathedral"][1] + 40


def test_a_long_visit_that_overruns_is_left_late():
    _, start, end = BEFORE["Museum of Art"]
    after = visits(late(TRIP, end - 5, 40).trip)
    assert after["Museum of Art"] == (0, start, end + 40)
    assert after["Trattoria Sole"][1] > end + 40


def test_free_time_takes_up_a_delay():
    done = late(TRIP, "16:15", 20)
    assert (done.trip, done.notes) == (TRIP, ["There is time to spare, so the plan stays as it is."])


def test_the_train_home_is_kept_by_cutting_the_day():
    trip = TRIP.with_itinerary(back=TRAIN)
    assert faults(trip) == []
    done = late(trip, "11:00", 150, day=1)
    assert (done.clashes, faults(done.trip), done.trip.itinerary.back) == ([], [], TRAIN)
    assert done.notes == ["You are still in time for IC 7 at 16:15."]
    assert ideas(done.trip) or stops(done.trip)["science"].minutes < 120


def test_a_train_that_cannot_be_caught_is_said():
    done = late(TRIP.with_itinerary(back=TRAIN), "15:20", 90, day=1)
    assert "IC 7" in done.clashes[0]
    assert done.trip.itinerary.back == TRAIN


def test_a_flight_abroad_is_missed_sooner_than_one_at_home():
    flight = TRAIN.replace(mode="flight", code="AY 1", departs=read_clock("21:00"), arrives=read_clock("23:00"))
    at_home, abroad = (
        late(TRIP.with_itinerary(back=each), "19:30", 5, day=1)
        for each in (flight, flight.replace(tags={"abroad": "yes"}))
    )
    assert at_home.clashes == []
    assert "AY 1" in abroad.clashes[0]


def test_a_booking_keeps_its_time_or_the_clash_is_said():
    trip = edited(TRIP, book(booking("ticket", "03-02T14:00", "03-02T16:00", place="way/4")))
    castle = visits(trip)["Alder Castle"]
    kept, missed = late(trip, "10:20", 90), late(trip, "13:40", 45)
    assert visits(kept.trip)["Alder Castle"] == visits(missed.trip)["Alder Castle"] == castle
    assert (kept.clashes, faults(kept.trip)) == ([], [])
    assert "too late for 14:00" in missed.clashes[0]


def test_a_closed_restaurant_gives_way_to_one_that_is_reached_from_its_door():
    done = repairing.closed(TRIP, world(), stop="lunch", clock=read_clock("12:45"))
    lunch, after = stops(done.trip)["lunch"], visits(done.trip)
    assert (lunch.meal, ideas(done.trip), faults(done.trip)) == ("lunch", ["Trattoria Sole"], [])
    assert after[PLACES[lunch.place].name][1] > read_clock("12:45")
    assert after["Museum of Art"] == BEFORE["Museum of Art"]
    again = repairing.closed(done.trip, world(), stop="lunch", clock=read_clock("12:55"))
    assert stops(again.trip)["lunch"].place not in ("node/22", lunch.place)


def test_a_closed_place_that_is_locked_stays():
    trip = edited(TRIP, op="lock", stop="art", locked=True)
    done = repairing.closed(trip, world(), stop="art", clock=read_clock("10:45"))
    assert done.trip == trip
    assert "booked or locked" in done.clashes[0]


def test_now_is_by_the_clocks_of_the_city():
    assert repairing.moment_in(TRIP, TRAVEL, at("00:30", day=1)) == (1, 30)  # still Tuesday in UTC
    with pytest.raises(repairing.NoDay, match="not under way"):
        repairing.moment_in(TRIP, TRAVEL, at("23:30", day=-1))


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("I'm running 40 minutes late", 40),
        ("we're 1h20 late", 80),
        ("running an hour and a half late", 90),
        ("half an hour behind schedule", 30),
        ("we were delayed by 2 hours", 120),
        ("我晚了40分钟", 40),
        ("我们迟到了半个小时", 30),
        ("晚了一个半小时", 90),
        ("耽误了1小时20分钟", 80),
    ],
)
def test_delays_as_people_say_them(text, minutes):
    (clause,) = clauses(text)
    assert (clause.readings[0].name, minutes_in(clause.readings[0].slots["delay"])) == ("late", minutes)


@pytest.mark.parametrize("text", ["this is closed", "这里关门了", "the museum is closed", "美术馆今天闭馆"])
def test_closed_in_the_chat_is_the_stop_at_hand(text):
    talk = talk_at("10:45").say(text)
    assert (talk.last.found_closed, ideas(talk.now.plan), talk.last.replan) == (["way/2"], ["Museum of Art"], False)
    assert talk.now.plan.brief.language == "en"


@pytest.mark.parametrize("text", ["美术馆关门了吗", "this is closed?", "is the castle closed"])
def test_a_question_reports_nothing(text):
    talk = talk_at("10:45").say(text)
    assert (talk.last.found_closed, talk.last.plan) == ([], None)


def test_the_chat_asks_how_late_and_a_clash_does_not_plan_the_trip_again():
    talk = talk_at("14:00", day=1)
    talk.now = replace(talk.now, plan=talk.now.plan.with_itinerary(back=TRAIN))
    talk.say("I'm late").choose("30")
    assert "Science Centre" in talk.reply
    talk.say("we're 3 hours late")
    assert "IC 7" in talk.reply
    assert not talk.last.replan


def test_the_chat_says_when_the_trip_is_not_under_way():
    talk = talk_at("12:00", day=-3).say("我晚了40分钟")
    assert (talk.last.plan, talk.reply[:8]) == (None, "今天不在行程期间")
