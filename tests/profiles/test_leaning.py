from dataclasses import replace

from planner.brief import Brief
from planner.leanings import Leanings, Reason
from planner.profiles.filling import filled
from planner.profiles.leaning import Known, leanings_of
from planner.profiles.learning import Impression, firm_likes, learned_from
from planner.profiles.profile import Profile
from planner.solving.solver import solve_task
from planner.solving.task import Task
from tests.support import town
from tests.support.trips import CITY, PLACES, TRAVEL, TUESDAY

PARK, GARDEN, ART, CATHEDRAL, GREEN_TABLE, FISH = "way/5", "way/8", "way/2", "way/1", "node/24", "node/25"


def task_of(profile, learned_likes=()):
    return Task(CITY, filled(Brief(city=CITY.id, days=1, start=TUESDAY), profile, learned_likes), town.PLACES, TRAVEL)


def stops_for(owner, members=()):
    task = task_of(owner.profile)
    return solve_task(replace(task, leanings=leanings_of(task, owner, members))).trip.itinerary.place_ids


def rated(stars, *ids):
    return {id: Impression(PLACES[id].categories, stars=stars, been=True) for id in ids}


def test_leanings_add_up():
    first, second = (Reason(source="story", en=text, zh=text) for text in "ab")
    left = Leanings(worth={"x": 1}, reasons={"x": (first,)}, minutes={"x": 30})
    both = left | Leanings(worth={"x": 2, "y": 5}, reasons={"x": (second, first)}, minutes={"x": 60})
    assert (both.worth, both.reasons, both.minutes) == ({"x": 3, "y": 5}, {"x": (first, second)}, {"x": 30})


def test_an_empty_profile_changes_no_worth():
    assert not leanings_of(task_of(Profile()), Known(Profile())).worth


def test_tastes_and_diet_change_the_plan():
    plain = stops_for(Known(Profile()))
    own = stops_for(Known(Profile(likes=("nature",), diets=("vegetarian",))))
    assert {PARK, GARDEN, GREEN_TABLE} <= own and FISH not in own
    assert not {PARK, GARDEN, GREEN_TABLE} <= plain


def test_a_member_gets_a_share_and_no_reason_gives_them_away():
    owner, member = Known(Profile(likes=("history",))), Known(Profile(likes=("garden",)))
    assert GARDEN not in stops_for(owner) and GARDEN in stops_for(owner, [member])
    assert GARDEN not in leanings_of(task_of(owner.profile), owner, [member]).reasons


def test_the_unseen_comes_first():
    assert ART in stops_for(Known(Profile()))
    assert ART not in stops_for(Known(Profile(), impressions=rated(3, ART)))
    stops = stops_for(Known(Profile(likes=("museum",)), impressions=rated(5, ART)))
    assert ART not in stops and "way/3" in stops


def test_two_ratings_make_one_firm_like_which_ends_with_its_chip():
    learned = learned_from(rated(5, CATHEDRAL, "way/10").values(), profile := Profile())
    assert firm_likes(learned, profile) == ["church"]
    assert firm_likes(learned_from(rated(5, CATHEDRAL).values(), profile), profile) == []
    assert leanings_of(task_of(profile, ["church"]), Known(profile, learned)).worth["way/10"] > 0
    assert not leanings_of(task_of(profile), Known(profile, learned)).worth
