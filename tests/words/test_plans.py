"""From words to a plan that does what they say."""

import pytest

from planner.checking import check
from planner.reading import read
from planner.scheduling import schedule
from planner.solving import MaxIterations, solve
from tests.support.rowton import CITY, PLACES, TRAVEL, at, service
from tests.words.atlas import TODAY, Atlas, city

NAMED = {"museum": "Ateneum", "cathedral": "Uspenski", "park": "Esplanadi", "bistro": "Kappeli"}
TOWN = tuple(place.replace(name=NAMED.get(place.id, place.name)) for place in PLACES.values())
ATLAS = Atlas(cities=(CITY, city("porto", "Porto", "PT", "EUR")), places={CITY.id: TOWN})
SERVICES = [
    service("out", "08:00", "10:00"),
    service("out", "09:30", "10:30", 90, "flight"),
    service("back", "19:00", "21:00"),
    service("back", "20:00", "21:00", 90, "flight"),
]


def planned(words):
    """The itinerary, and each visit by its place with its day."""
    brief = read(f"Rowton, 2 days from 2 March, {words}", gazetteer=ATLAS, today=TODAY)
    services = SERVICES if brief.home else ()
    trip = solve(city=CITY, brief=brief, places=TOWN, travel=TRAVEL, services=services, stop=MaxIterations(800)).trip
    timed = schedule(trip, TRAVEL)
    assert brief.constraints
    assert [f.message for f in check(trip, timed) if f.severity != "unverified" and f.topic == "wish"] == []
    assert brief.unread == ()
    return trip.itinerary, {v.source_id: (n, v) for n, day in enumerate(timed.days, start=1) for v in day.stops}


def test_a_place_on_its_day_at_its_time():
    day, visit = planned("Ateneum on day 2 from 2 to 4pm")[1]["museum"]
    assert (day, visit.start, visit.end) == (2, at("14:00"), at("16:00"))


def test_order_on_one_day():
    visits = planned("Esplanadi before Ateneum, Esplanadi and Ateneum on the same day")[1]
    assert visits["park"][0] == visits["museum"][0]
    assert visits["park"][1].end <= visits["museum"][1].start


def test_a_free_morning():
    visits = planned("keep the mornings free")[1]
    assert min(visit.start for _, visit in visits.values() if visit.kind == "sight") >= at("12:00")


def test_ways_there_and_back():
    itinerary = planned("from Porto, leave after 9am, take the train back")[0]
    assert (itinerary.out.mode, itinerary.back.mode) == ("flight", "train")


def test_rooms_and_beds():
    itinerary = planned("3 people, three double rooms")[0]
    assert (itinerary.rooms, itinerary.days[0].hotel) == (3, "hostel")


@pytest.mark.parametrize("words", ["wheelchair access", "my father has a bad knee"])
def test_no_steps(words):
    assert "tower" not in planned(words)[1]


@pytest.mark.parametrize(
    "words",
    [
        "only free sights",
        "at most 1 sight a day",
        "back at the hotel by 8pm, dinner at 6pm",
        "no taxis, a hotel within 1 km of Ateneum",
        "either a budget of €1 or dinner at Kappeli",
        "with a toddler, avoid crowds",
        "第二天休息，每天步行不超过1公里",
    ],
)
def test_the_plan_keeps_every_wish(words):
    assert planned(words)[1]
