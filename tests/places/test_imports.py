from dataclasses import replace

import pytest
from django.db import IntegrityError

from backend.places import models, selectors, services
from backend.places.services import storing
from geodata.records import BadInput
from planner.money import Money
from tests.support.sandbox import write_sandbox
from tests.support.town import ID, PLACES, correct, hide, import_town, stored, town_data

pytestmark = pytest.mark.django_db


def current(place_id):
    return selectors.current_places(ID, [place_id])[place_id]


def survey_with(place_id, **changes):
    return [place.replace(**changes) if place.id == place_id else place for place in PLACES]


def test_places_come_back_as_they_went_in(town):
    assert current("way/2") == PLACES[1]
    assert (town.timezone, town.currency, town.name_in("zh")) == ("Europe/Helsinki", "EUR", "桤木镇")


def test_repeating_an_import_writes_nothing(town, everything):
    correct("way/2", hours="10:00-12:00")
    hide("way/3")
    before = everything()
    outcome = import_town()
    assert everything() == before
    assert outcome.sentence() == "Alderby: nothing changed (22 places already up to date), 1 correction kept."


def test_a_newer_file_updates_all_but_the_corrections(town):
    correct("way/2", hours="10:00-12:00")
    assert import_town(survey_with("way/2", hours="09:00-21:00", price=Money.of(20, "EUR"))).updated == 1
    museum = current("way/2")
    assert (museum.hours, museum.price, list(museum.corrected)) == ("10:00-12:00", Money.of(20, "EUR"), ["hours"])

    services.drop_corrections(row=stored("way/2"), facts=["hours"])
    assert (current("way/2").hours, current("way/2").corrected) == ("09:00-21:00", {})


def test_a_hidden_place_stays_hidden(town):
    hide("way/2")
    import_town(survey_with("way/2", name="New Museum"))
    assert current("way/2") is None


def test_a_place_that_goes_is_retired_and_may_return(town, import_file):
    import_file("id,name,lat,lon\n1,Our Bench,61.5,25.51\n")
    correct("way/1", prominence=0.5)
    assert import_town(PLACES[1:]).retired == 1
    assert current("way/1") is None
    assert current("1").name == "Our Bench"
    import_town()
    assert current("way/1").prominence == 0.5


def test_a_failure_part_way_leaves_nothing(town, everything, monkeypatch):
    before = everything()
    monkeypatch.setattr(storing, "close_city", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_town(survey_with("way/2", name="New Museum")[1:])
    assert everything() == before


def test_the_database_refuses_nonsense(town):
    with pytest.raises(IntegrityError, match="place_prominence"):
        models.Place.objects.update(prominence=2)


def load(name, lat=48.1, **names):
    data = town_data([place.replace(lat=lat) for place in PLACES[:1]])
    data = replace(data, facts=replace(data.facts, lat=lat, names=names))
    return services.import_city(data=data, city_name=name, feed="survey").city_id


@pytest.mark.parametrize("first", ["München", "慕尼黑", "munich"])
def test_one_city_by_any_of_its_names(first):
    assert {load(name) for name in (first, "MUNICH", "munchen", " München ", "慕尼黑")} == {"munich"}


def test_a_translation_does_not_capture_another_city():
    load("Munich", it="Monaco")
    assert load("Monaco", lat=43.7) == "monaco"


def test_names_in_other_scripts_give_usable_ids():
    assert [load(name) for name in ("桐木", "同木", "Ünïville")] == ["tongmu", "tongmu-2", "univille"]


@pytest.mark.parametrize("name", ["", " ?! ", "x" * 61, "a\0b"])
def test_a_city_needs_a_name(name):
    with pytest.raises(BadInput, match="Give the city a name"):
        load(name)


def test_another_citys_file_does_not_replace_this_one(town):
    with pytest.raises(BadInput, match="km from Alderby"):
        load("Alderby")


def test_helsinki(helsinki_pbf):
    assert services.import_osm(path=helsinki_pbf, city_name="赫尔辛基").city_id == "helsinki"
    assert not services.import_osm(path=helsinki_pbf, city_name="helsinki").changed
    museum, church = (selectors.search_places("helsinki", text=text)[0] for text in ("ateneum", "tuomiokirkko"))
    walk = selectors.travel_in("helsinki").route(museum, church, "walk")
    assert not walk.estimated and 400 < walk.metres < 1200


def test_chinatravel(tmp_path, everything):
    services.import_chinatravel(folder=write_sandbox(tmp_path))
    before = everything()
    assert not any(outcome.changed for outcome in services.import_chinatravel(folder=tmp_path))
    assert everything() == before

    found = selectors.services_between("hangzhou", "beijing")
    assert [(s.code, s.origin.name) for s in found if s.tags["direction"] == "back"] == [("G7", "北京站")]
    assert [s.code for s in found if s.tags["direction"] == "out"] == ["G5", "K3", "G1", "Z2", "D4", "FL1"]
    temple, zoo = (selectors.search_places("hangzhou", text=text)[0] for text in ("yunqi", "动物园"))
    assert selectors.travel_in("hangzhou").route(temple, zoo, "metro").stages[1].start == "第0街"
