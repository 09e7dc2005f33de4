"""Itineraries as chat assistants write them."""

import datetime as dt

import pytest

from planner.base import clock
from planner.judging import stated_in_text
from planner.reading.names import NameIndex
from planner.spotting import spot
from tests.support import town
from tests.support.trips import CITY

INDEX = NameIndex(town.PLACES, CITY)
TODAY = dt.date(2027, 1, 1)
ONE_PLAN = [["way/4", "node/21", "Dragon Gate"], ["way/2"]]


def read(text):
    return stated_in_text(text, INDEX, TODAY)


def stops(text):
    return [[stop.places[0].id if stop.places else stop.name for stop in day.stops] for day in read(text).days]


@pytest.mark.parametrize(
    "text",
    [
        "Sure! Alderby Cathedral is lovely.\n## 🗓️ Day 1: Mill Park & More\n- **10:00 – Alder Castle**, near Mill Park\n"
        "- **Lunch:** The Pike\n- 🐉 Dragon Gate\n## Day 2\n1. Museum of Art\n### Tips\n- Book the Water Tower",
        "| Day | Time | Activity | Notes |\n|---|---|---|---|\n| 1 | 10:00 | Alder Castle | See Mill Park |\n"
        "| | 12:00 | The Pike | |\n| | 14:00 | Dragon Gate | |\n| 2 | 10:00 | Museum of Art | |",
        "On the first day, visit Alder Castle, which overlooks the river. Have lunch at The Pike, then head to Dragon"
        " Gate. If it rains, visit the Town Museum.\n\nOn day two, explore the Museum of Art or the Science Centre.",
        "D1: Alder Castle → The Pike → Dragon Gate\r\nD2: Museum of Art",
        "第一天\n上午：城堡（Alder Castle）\n午餐：The Pike\n下午：Dragon Gate\n"
        "第二天\n参观桤木镇美术馆，远眺桤木镇大教堂",
    ],
)
def test_every_layout_gives_the_same_stops(text):
    assert stops(text) == ONE_PLAN


@pytest.mark.parametrize(
    ("written", "start", "minutes"),
    [
        ("9:30 AM – 11 AM", "09:30", 90),
        ("1–3 pm", "13:00", 120),
        ("2:30", "14:30", None),
        ("14.00-15.15", "14:00", 75),
        ("下午两点半到4点", "14:30", 90),
        ("２２：００～００：３０", "22:00", 150),
    ],
)
def test_times(written, start, minutes):
    (stop,) = read(f"{written} Alder Castle").days[0].stops
    assert (clock(stop.start), stop.minutes) == (start, minutes)


def test_a_figure_goes_to_the_stop_that_it_is_about():
    text = "10:00 Alder Castle (€12, 2 hours)\n  - Hours: 10am-6pm\n🚶 15 min walk\n13:00 Museum of Art, closed Mondays"
    castle, museum = read(text).days[0].stops
    assert (castle.minutes, [claim.text for _, claim in castle.claims]) == (120, ["€12", "10am-6pm"])
    assert [(line, claim.text) for line, claim in museum.claims] == [(3, "🚶 15 min walk"), (4, "closed Mondays")]


@pytest.mark.parametrize(
    ("text", "start"),
    [("Day 1\nMill Park\nDay 2 (March 3)", "2027-03-02"), ("Monday\nMill Park", "2027-01-04"), ("Mill Park", "None")],
)
def test_the_first_date(text, start):
    assert str(read(text).start) == start


@pytest.mark.parametrize("name", ["Dragon Castle", "Alder Castle Aquarium", "Museum of Dragons", "桤木镇恐龙博物馆"])
def test_a_name_that_only_resembles_ours_is_not_guessed(name):
    assert [(each.name, each.place) for each in spot(f"10:00 {name}", INDEX)] == [(name, None)]
