import datetime as dt

import pytest

from planner.base import read_clock
from planner.hours import dependable_spans, hours_problem, open_spans
from planner.money import Money
from tests.support.rowton import CITY, MONDAY, TUESDAY, at


def spans(*times):
    return tuple((at(opens), at(closes)) for opens, closes in zip(times[::2], times[1::2], strict=True))


@pytest.mark.parametrize(
    ("hours", "date", "expected"),
    [
        ("Tu-Su 10:00-17:00", MONDAY, ()),
        ("Tu-Su 10:00-12:00,13:00-17:00", TUESDAY, spans("10:00", "12:00", "13:00", "17:00")),
        ("Mo 18:00-02:00", MONDAY, spans("18:00", "26:00")),
        ("Mo 18:00-02:00", TUESDAY, spans("00:00", "02:00")),
        ("10:00-17:00; PH off", dt.date(2027, 12, 6), ()),
        ("10:00-17:00", dt.date(2027, 3, 28), spans("10:00", "17:00")),  # the clocks change that night
        (None, MONDAY, None),
        ('"by appointment"', MONDAY, None),
        ("Mo 10:00-12:00 unknown", MONDAY, None),
        ("when we feel like it", MONDAY, None),
    ],
)
def test_spans_of_a_day(hours, date, expected):
    assert open_spans(hours, date, CITY) == expected


def test_daylight_follows_the_season():
    ((_, winter),), ((_, summer),) = (open_spans("sunrise-sunset", dt.date(2027, m, 21), CITY) for m in (12, 6))
    assert winter < at("15:30") and summer > at("22:00")


def test_a_country_without_a_holiday_calendar_still_has_hours():
    assert open_spans("10:00-17:00", MONDAY, CITY.replace(country="ZZ")) == spans("10:00", "17:00")


def test_without_dates_we_plan_by_the_hours_that_every_open_day_shares():
    assert dependable_spans("Tu-Fr 10:00-20:00; Sa,Su 11:00-17:00", None, CITY) == spans("11:00", "17:00")


def test_hours_that_cannot_be_used_say_why():
    assert hours_problem("Mo-Fr 09:00-17:00") is None
    assert "Write them like" in hours_problem("Mondays\0")
    assert "at most" in hours_problem("Mo 09:00-10:00;" * 100)


@pytest.mark.parametrize(
    ("text", "time"), [("9:30", "09:30"), ("09：30", "09:30"), ("12:15 am", "00:15"), ("2.05pm", "14:05")]
)
def test_times_as_people_type_them(text, time):
    assert read_clock(text) == at(time)


@pytest.mark.parametrize("text", ["", "noon", "9:60", "13:00 pm", True, 9.5])
def test_what_is_not_a_time_is_refused(text):
    with pytest.raises(ValueError, match="HH:MM"):
        read_clock(text)


def test_money_has_its_currency_s_own_minor_unit():
    assert (Money.of("12.50", "EUR").text("en"), Money.of(1200, "JPY").amount) == ("€12.50", 1200)
    assert Money.of(10, "EUR").converted("CNY").estimated
    assert Money.of(10, "EUR").converted("XTS") is None


def test_days_listed_with_spaces_share_their_hours():
    assert open_spans("Tu, Fr 10:00-18:00, Sa 11:00-14:00", TUESDAY, CITY) == spans("10:00", "18:00")
