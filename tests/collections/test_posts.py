import pytest

from planner.posts import MAX_NAMES, MAX_TIP, BadPost, read_post
from tests.support import town
from tests.support.trips import CITY


class Towns:
    def __init__(self, *cities):
        self._cities = cities

    def cities(self):
        return self._cities

    def places(self, city_id):
        return town.PLACES if city_id == town.ID else ()


def read(text):
    return read_post(text, gazetteer=Towns(CITY))


def tips(text):
    return [(tip.place and tip.place.name, tip.text, tip.avoid) for tip in read(text).tips]


LISTED = """# A Perfect Weekend

1. **Alder Castle** – go early. The ramparts are empty at ten.
2. [The Pike](https://example.org/pike): ask for the fish soup
3. Golden Dragon Pagoda – lovely at dusk

What to skip:
- Water Tower
"""


def test_a_list_gives_each_place_its_tip_and_lists_what_matches_nothing():
    assert read(LISTED).title == "A Perfect Weekend"
    assert tips(LISTED) == [
        ("Alder Castle", "go early. The ramparts are empty at ten.", False),
        ("The Pike", "ask for the fish soup", False),
        (None, "lovely at dusk", False),
        ("Water Tower", "", True),
    ]
    assert read(LISTED).tips[2].name == "Golden Dragon Pagoda"


@pytest.mark.parametrize(
    "change", [lambda text: text.replace("\n", "\r\n"), "\ufeff{}".format, lambda text: text.replace(" ", "\u00a0")]
)
def test_text_as_it_is_pasted_reads_the_same(change):
    assert read(change(LISTED)) == read(LISTED)


def test_a_name_alone_on_its_line_takes_the_paragraph_below():
    text = "Mill Park\n\nBring bread for the ducks.\n\nThanks for reading, and see you next time."
    assert tips(text) == [("Mill Park", "Bring bread for the ducks.", False)]


@pytest.mark.parametrize(
    ("text", "avoided"),
    [
        ("Skip the Water Tower, and climb Alder Castle instead.", ["Water Tower"]),
        ("We climbed the Water Tower. Honestly it is overrated.", ["Water Tower"]),
        ("Alder Castle is great, but the Water Tower is not worth the stairs.", ["Water Tower"]),
        ("Don't skip the Water Tower.", []),
        ("Come early to Alder Castle to avoid the crowds, and skip the queue.", []),
        ("桤木镇大教堂很美。桤木镇美术馆避雷！", ["Museum of Art"]),
        ("桤木镇美术馆不踩雷，周末别去，人多。", []),
    ],
)
def test_warnings_are_told_from_advice(text, avoided):
    assert tips(text)
    assert [name for name, _, avoid in tips(text) if avoid] == avoided


def test_a_heading_keeps_a_paragraph_that_names_another_place():
    text = "1. Alder Castle\nIt looks down on the overrated Water Tower. Go early.\n\n2. Mill Park"
    assert tips(text) == [
        ("Alder Castle", "It looks down on the overrated Water Tower. Go early.", False),
        ("Water Tower", "It looks down on the overrated Water Tower.", True),
        ("Mill Park", "", False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "- Mill Park\n- the big wheel is overrated",
        "Mill Park\n❌避雷：摩天轮，没意思",
        "Mill Park\nSkip: the wheel, overrated",
    ],
)
def test_a_warning_about_something_else_does_not_spoil_the_place_above(text):
    assert tips(text) == [("Mill Park", "", False)]


def test_points_under_an_item_are_its_tip_and_a_route_has_none():
    assert tips("1. Mill Park\n- bring bread") == [("Mill Park", "bring bread", False)]
    assert tips("Day 1: Mill Park → Alder Castle") == [("Mill Park", "", False), ("Alder Castle", "", False)]


def test_notes_in_small_letters_are_read():
    found = tips("- the pike fish soup!!\n- skip water tower")
    assert [(name, avoid) for name, _, avoid in found] == [("The Pike", False), ("Water Tower", True)]


def test_people_and_brands_are_not_listed_as_places():
    post = read("My husband Zoltan loved Mill Park. We ate at Quorbo. Follow me on Instagram for more!")
    assert [tip.name for tip in post.tips] == ["Mill Park", "Quorbo"]


def test_a_chinese_name_is_found_in_other_characters_of_the_same_sound():
    assert tips("上午去奇木镇美术馆。")[0][0] == "Museum of Art"


def test_a_place_named_twice_is_kept_once_with_both_tips():
    text = "We began at Mill Park. Then lunch at The Pike. Mill Park has concerts in June."
    assert tips(text)[0] == ("Mill Park", "We began at Mill Park. Mill Park has concerts in June.", False)
    assert len(tips(text)) == 2
    assert len(tips("Mill Park is " + "very " * 200 + "green.")[0][1]) <= MAX_TIP


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("https://example.org/my-trip", "no_places"),
        (" \n ", "no_places"),
        (
            "\n".join(f"- see Zor{a}{b}ix Museum" for a in "bcdfghjklmnpqrs" for b in "bcdfghjklmnpqrs"),
            "too_many_places",
        ),
    ],
    ids=["link", "blank", f"over {MAX_NAMES}"],
)
def test_refusals(text, code):
    with pytest.raises(BadPost, match=code):
        read(text)


def test_the_city_is_found_from_the_places_or_asked_for():
    towns = Towns(CITY.replace(id="elsewhere", name="Elsewhere"), CITY)
    assert read_post("We saw Alder Castle and Mill Park.", gazetteer=towns).city == CITY
    with pytest.raises(BadPost, match="no_city"):
        read_post("We saw Golden Dragon Pagoda.", gazetteer=towns)
