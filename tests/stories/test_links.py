"""From tags, the map, Wikidata and curators to the stored graph."""

import pytest
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command

from backend.knowledge.graphs import graph_of
from backend.knowledge.models import Link
from backend.places.services import appoint_curator
from planner.stories.dating import period_of, read_date
from planner.stories.tagged import links_in
from tests.fetching.conftest import world
from tests.stories.alderby import ARCHITECT, PLACES
from tests.support import town
from tests.support.osm import Drawing, box
from tests.support.remote import Answer
from tests.support.wikimedia import claim

__all__ = ["world"]


def stated(links):
    return [(link.relation, link.detail or link.topic.name) for link in links if link.relation != "theme"]


def stored(place):
    return stated(graph_of(town.ID).links_of(place))


@pytest.mark.parametrize(
    ("text", "date", "century"),
    [
        ("1913-10-05", "1913", 20),
        ("1826-28, 1951/52", "1826", 19),
        (" １９００ ", "1900", 19),
        ("1900s", "1900s", 20),
        ("ca. 1750", "~1750", 18),
        ("late C18", "C18", 18),
        ("18th Century", "C18", 18),
        ("15世纪", "C15", 15),
        ("5.10.1913", "1913", 20),
        ("before 1815", "<1815", None),
        ("450 BC", None, None),
        ("rebuilt 1950", None, None),
        ("19520", None, None),
    ],
)
def test_a_date_is_no_more_exact_than_its_source(text, date, century):
    period = date and period_of(date)
    assert (read_date(text), period and period.id) == (date, century and f"period/{century}")


def test_tags_and_names_become_links():
    tags = {
        "architect": "Leo von Klenze, Josef Wiedemann; unknown",
        "artist_name": "Sammy Davis, Jr.",
        "heritage": "no",
    }
    place = PLACES["way/9"].replace(name="宋庆龄故居", tags=tags | {"building:architecture": "art_nouveau"})
    assert stated(links_in(place)) == [
        ("architect", "Leo von Klenze"),
        ("architect", "Josef Wiedemann"),
        ("artist", "Sammy Davis, Jr."),
        ("style", "Art Nouveau"),
        ("named_after", "宋庆龄"),
    ]


def test_the_map_gives_a_sight_its_district_and_its_buildings_architect(tmp_path):
    drawing = Drawing(tmp_path / "town.osm")
    ward = {
        "type": "boundary",
        "boundary": "administrative",
        "admin_level": "10",
        "wikidata": "Q5",
        "wikipedia": "de:A",
    }
    drawing.relation([drawing.way(box(-100, -100, 300))], name="Bezirksteil Au", **ward)
    drawing.way(box(0, 0, 30), building="yes", architect="Ilma Varpunen")
    drawing.node(10, 10, name="Clock Museum", tourism="museum")
    drawing.node(900, 0, name="Harbourside", place="suburb")
    drawing.node(700, 0, name="Rope Museum", tourism="museum")
    drawing.node(3000, 0, name="Far Museum", tourism="museum")
    assert {name: stated(links_in(place)) for name, place in drawing.places().items()} == {
        "Clock Museum": [("architect", "Ilma Varpunen"), ("district", "Au")],
        "Rope Museum": [("near", "Harbourside")],
        "Far Museum": [],
    }


def test_a_curators_links_and_removals_outlast_imports(owner, client):
    curator = get_user_model().objects.create_user("curator")
    appoint_curator(user=curator)
    client.force_login(curator)
    castle, wrong = town.stored("way/4"), Link.objects.get(place__source_id="way/1", relation="architect")
    form = {"place": castle.pk, "relation": "date", "value": "a while ago", "cited": "The town archive"}
    assert "Write it as 1852" in client.post("/admin/knowledge/link/add/", form).text
    assert client.post("/admin/knowledge/link/add/", form | {"value": "c. 1380"}).status_code == 302
    assert "Ilma Varpunen" in client.get(f"/admin/knowledge/link/{wrong.pk}/change/").text
    assert client.post(f"/admin/knowledge/link/{wrong.pk}/change/", {"removed": "on"}).status_code == 302
    assert "Date: ~1380" in client.get(f"/admin/places/place/{castle.pk}/change/").text
    assert "~1380" in client.get("/admin/knowledge/link/?q=1380").text

    town.import_town(tuple(place.replace(tags={}) for place in PLACES.values()))
    assert (stored("way/1"), stored("way/4")) == ([], [("date", "~1380")])
    town.import_town(tuple(PLACES.values()))
    assert stored("way/1") == [("style", "Neoclassical"), ("date", "1852")]
    assert stored("way/4")[:2] == [("date", "~1380"), ("date", "<1400")]
    assert graph_of(town.ID).links_of("way/4")[0].source.name == "The town archive"
    assert not town.import_town(tuple(PLACES.values())).changed
    assert owner.get("/admin/knowledge/link/").status_code == 302


def test_wikidata_adds_links_and_an_outage_takes_none_away(db, world, monkeypatch):
    monkeypatch.setattr("backend.knowledge.management.commands.wikidata.web", lambda: world.web)
    cathedral = PLACES["way/1"].replace(tags={"architect": "Ilma Varpunen", "wikidata": "Q1"})
    town.import_town(tuple((PLACES | {"way/1": cathedral}).values()))
    world.wiki.terms = {
        "Q2": ("Ilma Warpunen", "伊尔玛", "architect"),
        "Q3": ("Baroque architecture", "巴洛克建筑", ""),
    }
    world.wiki.claims["Q1"] = {
        "P84": [claim("Q2"), claim(), claim("Q4", rank="deprecated")],
        "P149": [claim("Q3")],
        "P571": [claim(1652), claim(1800, precision=7, rank="preferred")],
    }
    expected = [("architect", "Ilma Varpunen")] * 2 + [("style", "Baroque"), ("date", "C18")]
    call_command("wikidata", town.ID)
    graph = graph_of(town.ID)
    assert stored("way/1") == expected
    assert graph.links_of("way/1")[1].source.url == "https://www.wikidata.org/wiki/Q1"
    assert graph.topics[ARCHITECT].name_in("zh") == "伊尔玛"

    world.wikimedia.always = Answer(status=503)
    with pytest.raises(CommandError, match="Wikidata"):
        call_command("wikidata", town.ID)
    assert stored("way/1") == expected


def test_a_fetched_city_has_wikidatas_links(db, world):
    from backend.fetching import loading
    from backend.fetching.wanting import Wanted

    world.wiki.claims["Q1000"] = {"P571": [claim(645)], "P1435": [claim("Q9")]}
    graph = graph_of(loading.load(wanted=Wanted(name="Tokyo"), watcher=loading.Watcher()).city_id)
    (link,) = graph.members("period/7")
    assert stated(graph.links_of(link.place))[:2] == [("date", "645"), ("heritage", "protected heritage")]
