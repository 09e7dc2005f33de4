import pytest

from tests.support.rowton import MONDAY, PLACES, day, errors, euros, findings, service, stop, trip

LUNCH = stop("bistro", meal="lunch", not_before="12:00")
DINNER = stop("grill", meal="dinner", not_before="18:00")


def test_a_sound_day_has_no_finding():
    assert findings(trip(day(stop("museum", 90), LUNCH, stop("cathedral"), stop("park"), DINNER, start="09:55"))) == []


@pytest.mark.parametrize(
    ("planned", "message"),
    [
        (trip(day(stop("museum"), start="17:15")), "Museum closes at 17:00; you would arrive at 17:20."),
        (trip(day(stop("museum"), start="16:25")), "Museum closes at 17:00; you would stay until 17:30."),
        (trip(day(stop("museum", pinned="09:30"))), "Museum opens at 10:00; you would arrive at 09:30."),
        (trip(day(stop("museum")), start=MONDAY), "Museum is closed on Monday 1 March."),
        (trip(day(stop("museum"), start="17:15"), start=None), "Museum closes at 17:00; you would arrive at 17:20."),
        (trip(day(stop("museum"), start="17:15"), language="zh"), "美术馆17:00关门，而你17:20才到。"),
    ],
)
def test_closed_doors_are_errors(planned, message):
    assert findings(planned, "hours") == [("error", message)]


def test_unknown_hours_and_unknown_weekdays_could_not_be_verified():
    assert findings(trip(day(stop("tower"), stop("museum")), start=None), "hours") == [
        ("unverified", "We don't know when Tower is open."),
        ("unverified", "Museum is closed at this time on Mondays. Add dates to be sure."),
    ]


def test_a_place_open_past_midnight_can_be_left_after_it():
    assert findings(trip(day(stop("grill", pinned="23:30"))), "hours") == []


def test_pins_that_overlap_or_leave_no_time_to_travel():
    assert errors(trip(day(stop("museum", pinned="10:00"), stop("park", pinned="10:30")))) == [
        "Park starts at 10:30, before Museum ends at 11:00."
    ]
    assert errors(trip(day(stop("museum", pinned="10:00"), stop("park", pinned="11:04")))) == [
        "You would reach Park at 11:10, 6 min after its 11:04 start."
    ]


@pytest.mark.parametrize(("departs", "severities"), [("10:30", ["error"]), ("10:40", ["warning"]), ("10:50", [])])
def test_the_train_home_needs_time_to_board(departs, severities):
    planned = trip(day(stop("park")), back=service("back", departs, "14:00"))
    assert [severity for severity, _ in findings(planned, "travel")] == severities


def test_nothing_happens_before_an_overnight_train_arrives():
    planned = trip(day(stop("park", pinned="23:00")), day(), out=service("out", "22:00", "31:30"))
    assert errors(planned)


def test_meals_that_are_missing_mistimed_or_doubled():
    lunch_again = stop("diner", meal="lunch")
    early_dinner = stop("grill", meal="dinner")
    assert [message for _, message in findings(trip(day(LUNCH, lunch_again, early_dinner)), "meal")] == [
        "This is a second lunch on day 1.",
        "14:15 is an odd time for dinner.",
    ]
    assert findings(trip(day(stop("park", 360), DINNER)), "meal") == [("warning", "Day 1 has no lunch.")]


def test_a_day_that_is_too_long_and_a_night_that_is_too_short():
    planned = trip(day(stop("park"), stop("grill", pinned="24:30")), day(stop("park", id="again"), start="07:00"))
    assert findings(planned, "day") == [
        ("error", "You would have only 5 h 18 min to sleep after day 1."),
        ("warning", "Day 1 runs past midnight."),
        ("warning", "Day 1 lasts 16 h 42 min, from 09:00 to 01:42."),
    ]
    assert findings(planned, "visit") == [("warning", "Park is already on day 1.")]


def test_a_night_needs_a_bed_and_a_visit_needs_time():
    planned = trip(day(stop("museum", 10), hotel=None), day(hotel=None))
    assert findings(planned, "bed") == [("warning", "There is no bed for the night after day 1.")]
    assert findings(planned, "visit") == [("warning", "10 min is short for Museum; allow at least 45 min.")]


def test_changed_facts_show_as_findings_and_leave_the_trip_alone():
    planned = trip(day(stop("museum"), stop("park"), stop("cathedral")))
    current = {
        "museum": PLACES["museum"].replace(hours="Tu-Su 12:00-17:00"),
        "park": None,
        "cathedral": PLACES["cathedral"].replace(price=euros(8), lat=60.02),
    }
    assert findings(planned, "hours", current) == [
        (
            "error",
            "Museum opens at 12:00; you would arrive at 10:00. Its hours have changed since this trip was planned.",
        )
    ]
    assert [message for _, message in findings(planned, "changed", current)] == [
        "Park is no longer listed and may have closed. Swap it or remove it.",
        "The hours of Museum have changed since this trip was planned.",
        "Cathedral is 1.2 km from where it was when this trip was planned.",
        "Cathedral now costs €8.",
    ]
