"""Commands and questions about a day that is not in a tour's main city."""

import pytest

from planner.base import wall_clock
from planner.conversation.differences import plan_lines
from planner.conversation.draft import Situation
from planner.conversation.turns import take_turn
from tests.chat.talk import TODAY
from tests.support import towns
from tests.support.towns import ALDERBY, BIRCHFORD
from tests.words.atlas import Atlas

ATLAS = Atlas((ALDERBY, BIRCHFORD), {city.id: towns.places_of(city) for city in (ALDERBY, BIRCHFORD)})


@pytest.fixture(scope="module")
def tour():
    return towns.planned(towns.tour_brief(ALDERBY, BIRCHFORD, days=4, home=None, ordered=True, pace="relaxed"))


def say(trip, text):
    return take_turn(Situation(trip.brief, trip, ATLAS, towns.travel_of(trip), TODAY), text)


def last_day(trip, kind):
    places = (trip.places[stop.place] for stop in trip.itinerary.days[-1].stops)
    return [place for place in places if place.kind == kind]


def test_another_place_is_found_in_the_city_of_that_day(tour):
    old = last_day(tour, "food")[0]

    outcome = say(tour, f"swap {old.name} on day 4 for something else")

    (wanted,) = outcome.brief.places_named - {old.id}
    assert wanted.startswith("@birchford/")


def test_a_journey_with_no_number_is_told_by_its_time():
    trip = towns.planned(towns.tour_brief(ALDERBY, BIRCHFORD, days=4, pace="relaxed"))
    held = trip.itinerary.back.replace(code="", held=True)
    old, new = (
        trip.replace(itinerary=trip.itinerary.replace(back=back))
        for back in (held, held.replace(departs=held.departs + 5, arrives=held.arrives + 5))
    )

    lines = plan_lines(old, new, "en", towns.travel_of(trip))

    assert f"You travel back at {wall_clock(held.departs + 5)}." in [line.text for line in lines]


def test_a_sight_is_ranked_among_those_of_its_own_city(tour):
    sight = last_day(tour, "sight")[0]
    sights = sum(place.kind == "sight" for place in towns.places_of(BIRCHFORD))

    reply = " ".join(line.text for line in say(tour, f"why {sight.name}?").lines)

    assert f"of {sights} among the best-known sights of Birchford" in reply
