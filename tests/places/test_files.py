import subprocess
import sys

import pytest

from backend.places import models, selectors, services
from backend.places.rows import place_value
from geodata.placefiles import write_places_file
from tests.support.town import ID, PLACES, correct, import_town, stored

LIST = "name,lat,lon,hours\nOld Mill,61.51,25.52,9-17\nBoat Yard,61.49,25.48,\n"


def named(name):
    (place,) = [place for place in selectors.city_places(ID) if place.name == name]
    return place


def export(extension="csv"):
    return write_places_file(map(place_value, models.Place.objects.all()), extension)


def test_a_file_makes_a_new_city(import_file):
    outcome = import_file("名称,纬度,经度,门票\n古塔,25.6,100.2,40\n", city="桐木")
    city = selectors.get_city(outcome.city_id)
    assert (city.name, city.timezone) == ("桐木", "Asia/Shanghai")
    assert selectors.city_places(city.id)[0].price.text("zh") == "¥40"


def test_repeating_a_file_under_any_name_writes_nothing(town, import_file, everything):
    import_file(LIST)
    before = everything()
    assert not import_file(LIST).changed
    assert not import_file(LIST.encode("utf-16"), "list (1).csv").changed
    assert everything() == before


def test_a_row_with_no_id_keeps_its_place_when_it_moves(town, import_file):
    import_file(LIST)
    mill = named("Old Mill")
    correct(mill.id, hours="10:00-12:00")
    outcome = import_file("name,lat,lon,hours\nOld Mill,61.53,25.52,9-18\n")
    assert (outcome.added, outcome.updated, outcome.retired) == (0, 1, 1)
    assert (named("Old Mill").id, named("Old Mill").lat, named("Old Mill").hours) == (mill.id, 61.53, "10:00-12:00")


def test_branches_of_one_name_are_separate_places(town, import_file):
    assert import_file("name,lat,lon\nKiosk,61.5,25.5\nKiosk,61.5005,25.5\n").added == 2


def test_two_files_that_both_count_from_one(town, import_file):
    files = {
        "sights.csv": "id,name,lat,lon\n1,Old Mill,61.51,25.52\n",
        "food.csv": "id,name,lat,lon\n1,Inn,61.5,25.5\n",
    }
    assert [import_file(text, name).added for name, text in [*files.items()] * 2] == [1, 1, 0, 0]
    assert (named("Old Mill").id, named("Inn").id) == ("1", "food/1")


def test_a_newer_file_under_another_name_updates_its_places(town, import_file):
    import_file(LIST)
    assert import_file(LIST.replace("9-17", "9-20"), "list-v2.csv").updated == 1
    assert (named("Old Mill").hours, named("Old Mill").corrected) == ("09:00-20:00", {})


def test_a_row_about_a_known_place_corrects_it(town, import_file):
    import_file("name,lat,lon,hours,category\n桤木镇美术馆,61.5028,25.5039,10-20,museum\n")
    import_town()
    museum = named("Museum of Art")
    assert museum.replace(corrected={}) == PLACES[1].replace(hours="10:00-20:00")
    assert museum.corrected["hours"].name == "list.csv"


def test_bad_rows_stop_the_import_unless_skipped(town, import_file, everything):
    import_file(LIST)
    before, newer = everything(), "name,lat,lon\nOld Mill,25.52,61.51\nNew Pier,61.5,25.53\n"
    with pytest.raises(services.BadRows) as refusal:
        import_file(newer)
    assert refusal.value.lines[0].startswith("Row 2: ")
    assert everything() == before
    outcome = import_file(newer, skip_bad_rows=True)
    assert (outcome.added, outcome.retired, len(outcome.skipped)) == (1, 0, 1)


@pytest.mark.parametrize("name", ["export.csv", "export.xlsx", "export.geojson", "export.gpkg", "list.csv"])
def test_an_export_imports_back_with_no_change(town, import_file, everything, name):
    import_town([PLACES[0].replace(name="=1+1  x", lat=61.500000049, hours="9:00-5:00 or so"), *PLACES[1:]])
    import_file(LIST)
    correct("way/2", hours="9:00-12:00")
    correct(named("Old Mill").id, hours="10:00-12:00")
    before = everything()
    assert not import_file(export(name.split(".")[1]), name).changed
    assert everything() == before


def test_an_edited_export_corrects_all_but_what_a_curator_has(town, import_file):
    edited = export().replace(b"Tu-Su 10:00-17:00", b"8-16").replace(b"Tu-Su 11:00-18:00", b"8-16")
    correct("way/2", hours="10:00-12:00")
    outcome = import_file(edited, "export.csv")
    assert (outcome.updated, outcome.corrections_kept) == (1, 1)
    assert (stored("way/2").hours, stored("way/3").hours) == ("10:00-12:00", "08:00-16:00")


@pytest.mark.usefixtures("services")
def test_the_command(tmp_path):
    def run(*options):
        command = [sys.executable, "-m", "backend.cli", "import", "places", path, "--city", "Millby", *options]
        return subprocess.run(command, capture_output=True, text=True)

    path = tmp_path / "list.csv"
    path.write_text(LIST + "Lost,,25.5,\n")
    refused = run()
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "Row 4: the latitude is missing." in refused.stderr and "--skip-bad-rows" in refused.stderr
    assert run("--skip-bad-rows").stdout == "Millby: 2 places added, 1 bad row skipped.\n"
