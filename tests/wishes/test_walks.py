import pytest

from benchmarks.quality.walks import shortest
from planner.base import clock
from planner.checking import check
from planner.chips import change
from planner.chips.changes import RemoveChip, SetDays, SetWalk
from planner.narration.titles import title
from planner.reading import Unreadable
from planner.scheduling import schedule
from tests.chat.talk import Talk
from tests.support.trips import TRAVEL
from tests.wishes.riverton import TOWN, brief_of, plan, worded


def hours(brief):
    return brief.outing and f"{clock(brief.outing.start)}-{clock(brief.outing.end)}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A walk in Riverton", "14:00-17:00"),
        ("3 hours in Riverton from 10am", "10:00-13:00"),
        ("A 2-hour walk in Riverton until 5pm", "15:00-17:00"),
        ("Riverton tonight 6-9pm", "18:00-21:00"),
        ("A morning stroll in Riverton", "09:30-12:30"),
        ("A one-day walking tour of Riverton", "09:30-17:30"),
        ("河湾镇半日游", "14:00-18:00"),
        ("上午在河湾镇citywalk两个小时", "09:30-11:30"),
    ],
)
def test_a_walk_has_the_hours_asked_for(text, expected):
    brief = brief_of(text)
    assert (hours(brief), brief.days, brief.unread) == (expected, 1, ())


@pytest.mark.parametrize(
    "text",
    [
        "2 days in Riverton, we love a city walk",
        "A day in Riverton, walk at most 2 hours",
        "Riverton, Winter Palace in the afternoon",
        "Riverton, Town Museum for 2 hours",
        "Half a day in Riverton from Birchley",
        "Riverton, keep the evenings free",
        "河湾镇，下午去Winter Palace",
    ],
)
def test_other_trips_are_not_walks(text):
    assert brief_of(text).walk is None


@pytest.mark.parametrize(
    "text",
    [
        "A walk in Riverton from Corn Square to Winter Palace",
        "A walk in Riverton starting at Corn Square and ending at Winter Palace",
        "在河湾镇散步，从Corn Square出发，到Winter Palace结束",
    ],
)
def test_a_walk_runs_from_its_start_to_its_end(text):
    trip = plan(text)
    stops = [stop.place for stop in trip.itinerary.days[0].stops]
    assert (stops[0], stops[-1]) == ("square", "palace")
    assert len(stops) > 2


def test_a_walk_is_what_was_described_on_foot_in_its_hours_and_in_the_shortest_order():
    trip = plan("A quiet afternoon of bookshops and old bridges in Riverton, ending at a rooftop bar")
    laid_out = schedule(trip, TRAVEL)
    visits = laid_out.days[0].stops
    assert {"books", "more_books", "stone"} <= {visit.source_id for visit in visits}
    assert visits[-1].source_id == "roof"
    assert not any(visit.meal or visit.kind == "hotel" for visit in visits)
    assert {visit.leg.route.mode for visit in visits[1:]} == {"walk"}
    assert (visits[0].start >= 14 * 60, visits[-1].end <= 18 * 60) == (True, True)
    assert [finding for finding in check(trip, laid_out) if finding.severity != "unverified"] == []
    assert laid_out.days[0].walk_metres == shortest(trip, TRAVEL, usual_hours=True)
    assert title(trip) == "A walk in Riverton"


def test_a_walk_has_lunch_only_if_it_spans_lunchtime():
    meals = [stop.meal for stop in plan("A walk in Riverton from 10am to 4pm").itinerary.days[0].stops if stop.meal]
    assert meals == ["lunch"]


def test_running_over_is_a_warning():
    trip = plan("A 2-hour walk in Riverton")
    late = trip.with_day(0, trip.itinerary.days[0].replace(start=15 * 60 + 30))
    assert any("you asked to finish by 16:00" in finding.message for finding in check(late, schedule(late, TRAVEL)))


def test_its_chip_changes_its_hours_or_makes_it_an_ordinary_trip():
    brief = brief_of("A walk in Riverton")
    assert hours(change(brief, SetWalk(field="walk", start="10:00", minutes=90), gazetteer=TOWN)) == "10:00-11:30"
    assert hours(change(brief, RemoveChip(field="remove", chip="walk"), gazetteer=TOWN)) is None
    assert hours(change(brief, SetDays(field="days", days=2), gazetteer=TOWN)) is None
    with pytest.raises(Unreadable, match="from 30 minutes to 12 hours"):
        change(brief, SetWalk(field="walk", start="10:00", minutes=5), gazetteer=TOWN)


@pytest.mark.parametrize(
    ("message", "expected"),
    [("make it 2 hours", "14:00-16:00"), ("start at 3pm", "15:00-18:00"), ("改到上午", "09:30-12:30")],
)
def test_a_message_changes_its_hours(message, expected):
    talk = Talk("A walk in Riverton", gazetteer=TOWN, planned=False).say(message)
    assert (hours(talk.brief), talk.brief.constraints, talk.last.unread) == (expected, (), [])


def test_a_message_changes_its_end():
    talk = Talk("A walk in Riverton, ending at Corn Square", gazetteer=TOWN, planned=False)
    assert worded(talk.say("end at a rooftop bar instead").brief) == {"End: rooftop bar": ["roof"]}
