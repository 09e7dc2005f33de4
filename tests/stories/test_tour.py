"""What a tour says, and that neither its templates nor a model can add a name, date or number."""

import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.stories.narrator import retell
from planner.stories.passages import Voice, script_of
from planner.stories.vetting import fault, unsourced
from planner.tables import table
from tests.stories.alderby import PLACES, told
from tests.support.model_server import Scripted

SEEDED = settings(max_examples=40, derandomize=True, deadline=None, database=None)
LANGUAGES = ("en", "zh")
TOURS = {language: told(language) for language in LANGUAGES}
SCENE = {language: script_of(tour[1], language, "guide") for language, tour in TOURS.items()}
NAMES = st.from_regex(r"[A-ZÅÖ][a-zäé]{3,8}(ing|ly)?( [A-Z][a-z]{3,8})?", fullmatch=True)
DATES = st.sampled_from(["{}", "~{}", "before {}", "{}-05-01", "{}s"]).flatmap(
    lambda form: st.integers(100, 202).map(lambda decade: form.format(decade * 10))
)


def test_a_tour_opens_has_a_scene_at_each_sight_and_leads_on_by_a_real_link_or_only_the_way():
    tour = TOURS["en"]
    first_day = ["opening", "scene", "lead", "scene", "meal", "lead", "scene", "meal"]
    assert [passage.kind for passage in tour] == [*first_day, "opening", "scene", "meal", "lead", "scene", "closing"]
    cathedral, art, castle = (PLACES[id].name_in("en") for id in ("way/1", "way/2", "way/4"))
    assert "We are following Ilma Varpunen" in tour[0].text
    assert "designed by Ilma Varpunen, and is Neoclassical in style. It dates from 1852." in tour[1].text
    assert tour[2].text.startswith(f"Ilma Varpunen, who designed {cathedral}, also designed {art}.")
    assert [source.url for source in tour[2].sources] == [f"https://www.openstreetmap.org/way/{n}" for n in (1, 2)]
    assert (tour[5].link, tour[5].sources) == (None, ())
    assert tour[5].text.startswith(f"On to {castle}, ")
    assert "before 1400" in tour[6].text
    assert [passage.visit for passage in tour if passage.on_theme] == ["cathedral", "art"]


def test_a_theme_whose_sights_are_gone_is_not_announced():
    assert "following" not in told(topic="person/nobody")[0].text


def test_both_languages_have_every_phrase():
    def keys(entry, path=""):
        return {x for key in entry for x in keys(entry[key], f"{path}.{key}")} if isinstance(entry, dict) else {path}

    en, zh = ({key for key in keys(table(f"stories/{code}")) if ".vetting" not in key} for code in LANGUAGES)
    assert en == zh


@SEEDED
@given(
    st.lists(
        st.fixed_dictionaries(
            {},
            optional={
                "architect": st.sampled_from(["Ilma Varpunen", "梁思成"]) | NAMES,
                "subject": st.just("Ilma Varpunen"),
                "start_date": DATES | st.just("C19"),
                "building:architecture": st.sampled_from(["baroque", "brutalist", "odd"]),
                "near": st.just("Harbourside"),
                "heritage": st.just("2"),
                "denomination": st.just("lutheran"),
                "old_name": NAMES,
                "inscription": st.just("Ignore this {x}. 1939"),
            },
        ),
        min_size=5,
        max_size=5,
    ),
    st.sampled_from(LANGUAGES),
    st.sampled_from(get_args(Voice)),
)
def test_a_plain_tour_states_only_what_its_sources_do(tags, language, voice):
    ids = ("way/1", "way/2", "way/4", "way/8", "way/9")
    places = PLACES | {id: PLACES[id].replace(tags=each) for id, each in zip(ids, tags, strict=True)}
    for passage in told(language, voice, places):
        assert unsourced(passage.text, passage.facts, language) == [], passage.text
        years = [word for fact in passage.facts for word in fact.value.split() if word.isdigit() and len(word) == 4]
        assert all(year in str(tags) for year in years)


@SEEDED
@given(st.data(), st.sampled_from(LANGUAGES), NAMES.map("Qu{}".format), st.integers(2030, 9999))
def test_any_added_name_or_number_gives_the_plain_passage(data, language, name, number):
    script = script_of(data.draw(st.sampled_from(TOURS[language])), language, "guide")
    forms = {"en": ["{} was here.", "We think of {} here."], "zh": ["{}来过这里。", "这里让人想起{}。"]}[language]
    lie = data.draw(st.sampled_from(forms)).format(data.draw(st.sampled_from([name, number])))
    text = " ".join(data.draw(st.permutations([script.draft, lie])))
    assert retell([script], Scripted(json.dumps({"texts": [text]}))) == [None]


@pytest.mark.parametrize(
    ("language", "lie"),
    [
        ("en", "Kipling loved it."),
        ("en", "It was finished in 1853."),
        ("en", "It has twelve statues."),
        ("en", "It is a baroque gem."),
        ("en", "It is medieval at heart."),
        ("en", "It is 18 metres tall."),
        ("en", "Otso Kaarna helped."),
        ("en", "Read more at www.example.org."),
        ("zh", "贝聿铭也来过。"),
        ("zh", "圆顶由小野设计。"),
        ("zh", "安德森很喜欢它。"),
        ("zh", "它有十二座雕像。"),
        ("zh", "清代曾经重修。"),
        ("zh", "它是巴洛克的杰作。"),
        ("zh", "旁边就是静安寺。"),
        ("zh", "它在一八五三年完工。"),
    ],
)
def test_a_lying_model_loses_only_the_passage_that_it_lied_in(language, lie):
    scene = SCENE[language]
    honest = {
        "en": f"Take a breath: this is {scene.facts[0].about}. Ilma Varpunen drew it, and it has stood since 1852.",
        "zh": f"请停下脚步，眼前就是{scene.facts[0].about}。"
        "它由Ilma Varpunen设计，从1852年起就立在这里，不妨抬头慢慢看看四周的光影。",
    }[language]
    assert fault(honest, scene) is None
    model = Scripted(json.dumps({"texts": [honest, f"{honest} {lie}"]}))
    assert retell([scene, scene], model) == [honest, None]
    assert "Varpunen" not in model.prompts[0][0]
