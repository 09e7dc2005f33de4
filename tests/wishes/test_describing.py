import pytest

from planner import categories
from planner.matching.traits import traits
from tests.chat.talk import Talk
from tests.wishes.riverton import PLACES, TOWN, brief_of, town, worded


def test_a_sentence_is_split_into_a_mood_stops_and_an_end():
    brief = brief_of("A quiet afternoon of bookshops and old bridges in Riverton, ending at a rooftop bar")
    found = worded(brief)
    assert found.pop("Overall: quiet")[0] == "park"
    assert found == {"End: rooftop bar": ["roof"], "Old bridges": ["stone"]}
    assert "bookshop" in [interest.category for interest in brief.interests]
    assert brief.unread == ()


def test_the_same_in_chinese():
    brief = brief_of("在河湾镇过一个安静的下午，逛逛书店和老桥，最后去屋顶酒吧")
    found = worded(brief)
    assert found.pop("整体：安静")[0] == "park"
    assert found == {"终点：屋顶酒吧": ["roof"], "老桥": ["stone"]}
    assert brief.unread == ()


@pytest.mark.parametrize(
    ("wish", "first"),
    [
        ("somewhere to sit under trees", "park"),
        ("how the kings lived", "palace"),
        ("anything about marzipan", "toys"),
        ("想找个能看书的地方", "books"),
        ("想远离喧嚣", "park"),
    ],
)
def test_a_description_with_no_category_finds_its_place(wish, first):
    brief = brief_of(f"2 days in Riverton, {wish}")
    assert [ids[0] for ids in worded(brief).values()] == [first]
    assert all(each.worded.liked for each in brief.constraints)
    assert brief.unread == ()


@pytest.mark.parametrize("wish", ["my partner is mad about old bridges", "我老公痴迷老桥"])
def test_a_wish_may_be_put_as_talk_about_a_traveller(wish):
    assert [ids[0] for ids in worded(brief_of(f"2 days in Riverton, {wish}")).values()] == ["stone"]


@pytest.mark.parametrize("fact", ["my husband works on old bridges", "I am afraid of old bridges"])
def test_a_fact_about_a_traveller_is_no_wish(fact):
    assert worded(brief_of(f"2 days in Riverton, {fact}")) == {}


@pytest.mark.parametrize(
    "wish",
    [
        "purple unicorns",
        "penguins",
        "the Royal Albert Hall",
        "a hotel with a quiet lift",
        "somewhere that is not too quiet",
        "想去卢浮宫",
    ],
)
def test_what_matches_nothing_or_is_unclear_is_shown_and_not_guessed(wish):
    brief = brief_of(f"2 days in Riverton, {wish}")
    assert worded(brief) == {}
    assert brief.unread


def test_a_quality_that_no_place_is_known_to_have_is_shown_as_unused():
    no_roofs = town(tuple(place for place in PLACES if place.id != "roof"))
    brief = brief_of("A walk in Riverton, ending at a rooftop bar", no_roofs)
    assert worded(brief) == {"End: bar": ["bar"]}
    assert brief.unread == ("rooftop",)


def test_a_dislike_spares_what_is_asked_for_by_name():
    brief = brief_of("2 days in Riverton, nothing religious. We must see Great Minster")
    assert worded(brief) == {"Avoid: religious": ["chapel"]}


def test_a_later_message_adds_a_wish_and_can_reverse_it():
    talk = Talk("2 days in Riverton", gazetteer=TOWN, planned=False).say("somewhere with a royal feel")
    assert list(worded(talk.brief).values()) == [["palace"]]
    (wish,) = talk.say("nothing royal").brief.constraints
    assert (wish.worded.liked, wish.origin.turn) == (False, talk.now.number - 1)


def test_every_trait_has_words_in_both_languages_and_known_categories():
    for trait in traits():
        assert {phrase.isascii() for phrase in trait.phrases} == {True, False}, trait.id
        assert trait.categories.keys() <= categories.known().keys(), trait.id
