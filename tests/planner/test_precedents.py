from itertools import permutations
from typing import get_args

import pytest

from planner.brief import Brief, Interest, Party, Walk
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.placeids import as_in_trip
from planner.precedents import Call, Precedent, Prior, leanings_from, snapshots_of, trip_along
from planner.scheduling import schedule
from planner.solving.task import Task
from tests.support import town
from tests.support.trips import CITY, PLACES, TRAVEL

CATHEDRAL, ART, MUSEUM, CASTLE, PARK, GARDEN, LUNCH = "way/1", "way/2", "way/3", "way/4", "way/5", "way/8", "node/21"


def route(author, *days):
    return Precedent(author, tuple(tuple(Call(place=c) if isinstance(c, str) else c for c in day) for day in days))


def leanings(*routes, priors=None, days=1, **brief):
    task = Task(CITY, Brief(city=CITY.id, days=days, **brief), town.PLACES, TRAVEL)
    return leanings_from(routes, task, priors or get_args(Prior))


def test_only_routes_like_the_request_count():
    routes = route("a", [ART, MUSEUM]), route("b", [PARK, GARDEN])
    found = leanings(*routes, interests=(Interest(category="museum"),))
    assert found.worth.keys() == found.reasons.keys() == {ART, MUSEUM}


def test_one_author_has_one_vote_however_many_routes():
    flood = [route("a", order) for order in permutations([CATHEDRAL, ART, MUSEUM, PARK])]
    other = route("b", [CASTLE, GARDEN])
    assert leanings(*flood, other).worth == pytest.approx(leanings(flood[0], other).worth)
    assert leanings(*flood, other).worth[ART] == pytest.approx(leanings(*flood, other).worth[CASTLE])


def test_a_copied_route_has_rooms_for_the_whole_party():
    task = Task(CITY, Brief(city=CITY.id, days=2, party=Party(adults=4)), town.PLACES, TRAVEL)
    assert trip_along(route("a", [ART], [PARK]).days, task).itinerary.rooms == 2


def test_a_copy_published_by_someone_else_adds_nothing():
    assert (
        leanings(route("a", [ART, CASTLE]), route("b", [ART, CASTLE])).worth
        == leanings(route("a", [ART, CASTLE])).worth
    )


def test_sights_with_a_meal_between_are_a_pair_and_days_are_not():
    assert leanings(route("a", [ART, LUNCH, CASTLE], [PARK])).pairs.keys() == {
        (ART, LUNCH),
        (LUNCH, CASTLE),
        (ART, CASTLE),
    }


def test_a_wild_length_moves_a_visit_only_so_far():
    found = leanings(route("a", [Call(place=ART, minutes=1400), Call(place=CASTLE, minutes=1), CATHEDRAL]))
    assert found.minutes == {ART: 135, CASTLE: 68}


def test_a_time_of_day_needs_agreement():
    one = route("a", [Call(place=ART, start="10:00"), Call(place=CASTLE, start="12:00")])
    two = route("b", [Call(place=ART, start="10:30"), CATHEDRAL, Call(place=CASTLE, start="16:00")])
    assert leanings(one, two).times == {ART: (8 * 60 + 45, 11 * 60 + 15)}


def test_a_start_joins_days_of_several_routes_and_repeats_no_place():
    starts = leanings(route("a", [ART, CATHEDRAL]), route("b", [CATHEDRAL, CASTLE, PARK]), days=2).starts
    assert ((ART, CATHEDRAL), (CASTLE, PARK)) in starts


def test_a_walk_takes_only_lengths():
    found = leanings(route("a", [Call(place=ART, minutes=60, start=600), CASTLE]), walk=Walk(start=600, minutes=180))
    assert [name for name, value in vars(found).items() if value] == ["minutes"]


def test_a_tour_is_a_route_for_each_city_under_that_citys_own_ids():
    other = CITY.replace(id="birchby")
    away = as_in_trip(PLACES[CASTLE], other.id, CITY.id)
    days = tuple(
        Day(city=city.id, stops=(Stop(id=city.id, place=id, minutes=60),))
        for city, id in ((CITY, ART), (other, away.id))
    )
    places = {ART: PLACES[ART], away.id: away}
    trip = Trip(
        city=CITY, cities=(CITY, other), brief=Brief(city=CITY.id), itinerary=Itinerary(days=days), places=places
    )
    found = snapshots_of(trip, schedule(trip, TRAVEL))
    assert {city: [call.place for (call,) in days] for city, days in found.items()} == {
        CITY.id: [ART],
        other.id: [CASTLE],
    }
