from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geodata.placefiles import BadCell, typed_hours, typed_price
from geodata.placefiles.cells import minutes
from planner.hours import hours_problem
from planner.money import Money

HOURS = {
    "9:00-17:00": "09:00-17:00",
    "9：00～17：00": "09:00-17:00",
    "周二至周日 09:00-17:00": "Tu-Su 09:00-17:00",
    "周一至五 上午9点到下午5点半": "Mo-Fr 09:00-17:30",
    "全天": "24/7",
    "08:30—17:00（周一闭馆，法定节假日除外）": "08:30-17:00; Mo off",
    "09:00-17:00(16:30停止入场)": "09:00-17:00",
    "17:00-次日02:00": "17:00-02:00",
    "4月-10月 8:00-18:00；11月-3月 8:30-17:00": "Apr-Oct 08:00-18:00; Nov-Mar 08:30-17:00",
    "Mon-Fri 9am-5pm, Sat 10-14": "Mo-Fr 09:00-17:00; Sa 10:00-14:00",
    "Sat 9-12, Sat 14-17": "Sa 09:00-12:00,14:00-17:00",
    "closed Mondays; 10.00–18.00": "10:00-18:00; Mo off",
    "daily except Monday 9-17": "09:00-17:00; Mo off",
    "6-10pm": "18:00-22:00",
    "Mo-Fr 10:00-18:00, Sa 10:00-14:00; PH off": "Mo-Fr 10:00-18:00, Sa 10:00-14:00; PH off",
}


@pytest.mark.parametrize(("typed", "osm"), HOURS.items())
def test_hours(typed, osm):
    assert typed_hours(typed) == osm


@pytest.mark.parametrize(
    "typed", ["9-5", "9:00-5:00", "sometimes", "周一闭馆", "25:00-99:00", "closed Mon, Tue-Sun 10-18"]
)
def test_unclear_hours_are_not_guessed(typed):
    with pytest.raises(BadCell, match="opening hours"):
        typed_hours(typed)


WORDS = ["Mon", "Sun", "周二", "closed", "except", "9", "17", "9:30", "pm", "下午", "全天", "4月", "daily", *"至点-,;("]


@given(st.lists(st.sampled_from(WORDS), max_size=8))
def test_whatever_is_accepted_is_valid_and_settled(words):
    with suppress(BadCell):
        hours = typed_hours(" ".join(words))
        assert hours_problem(hours) is None
        assert typed_hours(hours) == hours


@pytest.mark.parametrize(
    ("typed", "price"),
    [
        ("¥40", Money.of(40, "CNY")),
        ("人均４０元", Money.of(40, "CNY")),
        ("12,50 €", Money.of("12.50", "EUR")),
        ("1.234,50", Money.of("1234.50", "EUR")),
        ("USD 1,200", Money.of(1200, "USD")),
        ("Free", Money.of(0, "EUR")),
        ("免费", Money.of(0, "EUR")),
        ("€10–€15", Money.of("12.50", "EUR", estimated=True)),
    ],
)
def test_prices(typed, price):
    assert typed_price(typed, "EUR", "EUR") == price


def test_a_shared_sign_means_the_local_currency():
    assert typed_price("¥1.200", "JPY", "JPY") == Money.of(1200, "JPY")


@pytest.mark.parametrize("typed", ["-5", "1.200", "cheap", "inf", "1e99", "€5 or $6", "10 20"])
def test_unclear_prices_are_not_guessed(typed):
    with pytest.raises(BadCell, match="price"):
        typed_price(typed, "EUR", "EUR")


@pytest.mark.parametrize("typed", ["90", "1.5 h", "1小时30分", "1:30", "1-2 hours"])
def test_visit_lengths(typed):
    assert minutes(typed, "") == 90


def test_a_small_visit_length_needs_a_unit():
    assert minutes("2", "小时") == 120
    with pytest.raises(BadCell, match="needs a unit"):
        minutes("2", "")
