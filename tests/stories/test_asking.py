"""Questions, searches and requests for a theme, in words."""

import pytest

from planner.brief import Theme
from planner.stories.answers import answer
from planner.stories.requests import asked_in
from planner.stories.themes import leanings_of, themes_in
from tests.chat.talk import Talk
from tests.stories.alderby import ARCHITECT, PLACES, graph_of

GRAPH = graph_of()
CATHEDRAL, ART, THIRD, CASTLE = (PLACES[f"way/{number}"].name for number in (1, 2, 3, 4))


def talk():
    return Talk(graph=lambda: GRAPH)


@pytest.mark.parametrize(
    ("question", "language", "known", "words"),
    [
        ("Who built it?", "en", True, "was designed by Ilma Varpunen"),
        ("how old is it", "en", True, "dates from 1852"),
        ("这是什么风格？", "zh", True, "属于新古典主义风格"),
        ("Who is it named after?", "en", False, "My sources do not say where the name"),
        ("Who is buried here?", "en", False, "My sources do not say that."),
        ("有多高", "zh", False, "现有资料没有提到"),
    ],
)
def test_an_answer_is_cited_or_says_that_it_is_unknown(question, language, known, words):
    given = answer(question, PLACES["way/1"], GRAPH, language)
    assert (given.known, bool(given.sentences[0].sources)) == (known, known)
    assert words in given.sentences[0].text


def test_the_chat_answers_about_a_stop_and_offers_more_by_its_architect():
    chat = talk().say(f"Who built {CATHEDRAL}?")
    assert "designed by Ilma Varpunen" in chat.reply
    assert chat.last.lines[0].sources[0].url == "https://www.openstreetmap.org/way/1"
    assert "新古典主义" in chat.say("这是什么风格？").reply
    assert "1852" in chat.say("它是什么时候建的").reply
    assert THIRD in chat.say("这位建筑师还设计了什么？").reply or PLACES["way/3"].name_in("zh") in chat.reply
    assert "(in your plan)" in chat.say("more by this architect").reply
    assert THIRD in chat.choose("add").names(1) + chat.names(2)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (f"who designed {CASTLE}", "My sources do not say who made"),
        ("what else did Varpunen design?", "Ilma Varpunen: "),
        ("more by Gaudi", "no place here to “gaudi”"),
        (f"what is related to {CATHEDRAL}", "Architect: Ilma Varpunen. Also"),
        ("make it a tour about Gaudi", "too few sights"),
    ],
)
def test_the_chat_changes_nothing_for_a_question(message, words):
    chat = talk().say(message)
    assert words in chat.reply
    assert (chat.last.plan, chat.last.replan, chat.last.unread) == (None, False, [])


def test_the_chat_asks_which_stop_is_meant():
    assert "1887" in talk().say("when was it built?").choose(PLACES["way/2"].name_in("en")).reply


@pytest.mark.parametrize("message", ["make it a Varpunen tour", "改成Varpunen主题游"])
def test_the_chat_sets_and_drops_a_theme(message):
    chat = talk().say(message)
    assert (chat.brief.theme.topic, chat.last.replan) == (ARCHITECT, True)
    assert chat.say("no theme").brief.theme is None


@pytest.mark.parametrize(
    ("text", "topic", "words"),
    [
        ("An Ilma Varpunen tour of Alderby", ARCHITECT, "Ilma Varpunen "),
        ("Alderby in the footsteps of Varpunen for 2 days", ARCHITECT, "in the footsteps of Varpunen"),
        ("a 19th-century walking tour, Alderby", "period/19", "19th-century "),
        ("桤木镇19世纪主题一日游", "period/19", "19世纪主题"),
        ("a themed tour of Alderby", None, " themed tour"),
    ],
)
def test_a_theme_is_read_from_a_request(text, topic, words):
    asked = asked_in(text, GRAPH)
    assert (asked.topic and asked.topic.id, text[slice(*asked.span)]) == (topic, words)


@pytest.mark.parametrize("text", ["a museum tour", "Alderby, no themed tour", "a theme park day", "想去主题公园"])
def test_other_requests_have_no_theme(text):
    assert asked_in(text, GRAPH) is None


def test_a_theme_adds_worth_to_its_sights_and_to_linked_pairs():
    assert themes_in(GRAPH)[0].id == ARCHITECT
    leanings = leanings_of(Theme(topic=ARCHITECT), GRAPH, PLACES)
    gaining = {id for id, worth in leanings.worth.items() if worth > 0}
    assert gaining == leanings.reasons.keys() == {"way/1", "way/2", "way/3"}
    assert leanings.pairs["way/1", "way/2"] == max(leanings.pairs.values())
    assert ("way/1", "way/4") not in leanings.pairs
