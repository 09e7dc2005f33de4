import datetime as dt

import pytest

from planner.brief import Party
from planner.chips import change, chips
from planner.chips.changes import AddInterest, RemoveChip, SetBudget, SetParty
from planner.conversation.merging import absorb
from planner.profiles.filling import filled
from planner.profiles.profile import Profile
from planner.reading import read, read_turn
from tests.support import town
from tests.support.trips import CITY

TODAY = dt.date(2027, 1, 1)
ADA = Profile(
    likes=("park", "italian"),
    dislikes=("museum",),
    diets=("vegetarian",),
    pace="relaxed",
    mobility=("step_free", "less_walking"),
    budget={"amount": 90, "currency": "EUR"},
    companions=(
        {"name": "Ben", "likes": ("castle",)},
        {"name": "Mia", "child": True, "likes": ("science",), "usually": False},
    ),
)


class Town:
    def cities(self):
        return [CITY]

    def places(self, city_id):
        return town.PLACES


def brief_of(text, profile=ADA):
    return filled(read(text, gazetteer=Town(), today=TODAY), profile)


def from_profile(brief):
    return {c.id: c for c in chips(brief, cities=[CITY], places=town.PLACES) if c.origin.how == "profile"}


def test_all_that_a_profile_adds_is_a_chip_that_can_be_removed():
    brief = brief_of("2 days in Alderby")
    assert [chip.label for chip in from_profile(brief).values()][:8] == [
        "2 people",
        "Relaxed pace",
        "Budget €180 a day (€90 each)",
        "Parks",
        "Italian food",
        "Castles",
        "Vegetarian",
        "No museums",
    ]
    for id, chip in from_profile(brief).items():
        assert chip.removable
        brief = change(brief, RemoveChip(field="remove", chip=id), gazetteer=Town())
    assert brief == brief_of("2 days in Alderby", Profile())


def test_a_request_overrides_the_profile():
    brief = brief_of("2 packed days in Alderby on my own, I like art museums, no Italian food, budget 500 euros")
    assert (brief.party.size, brief.pace) == (1, "full")
    assert {id for id in from_profile(brief) if "walk" not in id} == {"interest:vegetarian", "wish:step_free"}


def test_a_dislike_spares_a_place_that_is_asked_for():
    brief = brief_of("2 days in Alderby, we must see the Museum of Art")
    refusal = next(wish for wish in brief.constraints if wish.id == "category:museum")
    assert refusal.rule.select.unless.places == ("way/2",)


@pytest.mark.parametrize(
    ("text", "party", "theirs"),
    [
        ("2 days in Alderby with Mia", Party(adults=1, children=1), {"science"}),
        ("2 days in Alderby, 3 adults", Party(adults=3), {"castle"}),
        ("2 days in Alderby, solo", Party(), set()),
    ],
)
def test_companions_come_when_named_or_when_there_is_room(text, party, theirs):
    brief = brief_of(text)
    assert brief.party == party
    assert not brief.unread
    assert {each.category for each in brief.interests} & {"castle", "science"} == theirs


def test_later_words_and_chips_override_it_too():
    brief = brief_of("2 days in Alderby")
    said = read_turn("budget 900 euros, I like art museums", brief=brief, gazetteer=Town(), today=TODAY)
    by_chips = change(brief, SetBudget(field="budget", amount=900), gazetteer=Town())
    by_chips = change(by_chips, AddInterest(field="interest", category="art_museum"), gazetteer=Town())
    for changed in (absorb(brief, said, Town()), by_chips):
        assert from_profile(brief).keys() - from_profile(changed).keys() == {
            "wish:budget:all:person_day",
            "wish:category:museum",
        }


def test_the_usual_budget_follows_the_party_and_leaves_out_the_way_from_home():
    brief = change(
        brief_of("2 days in Alderby", ADA.replace(home="birchford")),
        SetParty(field="party", adults=3),
        gazetteer=Town(),
    )
    rule = next(wish.rule for wish in brief.constraints if wish.id.startswith("budget"))
    assert (brief.home, rule.bound) == ("birchford", 27000)
    assert "service" not in rule.select.kinds and "night" in rule.select.kinds
    assert brief_of("1 day in Alderby", ADA.replace(home="birchford")).home is None
