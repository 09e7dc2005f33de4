"""`plan` and `check`, in this process and on the test's database."""

import json
from contextlib import nullcontext

import pytest

from backend.cli import checking, planning
from backend.cli.main import tripwright
from backend.runtime.console import Refusal
from planner.brief import Brief
from tests.support import town
from tests.support.model_server import PASSAGE
from tests.support.trips import TUESDAY, sample_trip


@pytest.fixture
def run(db, monkeypatch, capfd, tmp_path):
    town.load_town()
    monkeypatch.chdir(tmp_path)
    for module in (planning, checking):
        monkeypatch.setattr(module, "application", nullcontext)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            tripwright(arguments)
        return ended.value.code, capfd.readouterr().out

    return run


@pytest.fixture
def fixed_plan(monkeypatch):
    monkeypatch.setattr("backend.trips.planning.plan_brief", lambda *, brief, progress: sample_trip(brief=brief))


def test_a_planned_file_checks_clean_until_a_hand_edit_breaks_it(run, tmp_path):
    assert run("plan", "2 days in Alderby", "--start", "2027-03-02", "--format", "json", "--out", "trip.json") == (
        0,
        "",
    )
    file = json.loads((tmp_path / "trip.json").read_text())
    code, printed = run("check", "trip.json")
    assert code == 0
    assert all(finding["message"] in printed for finding in file["findings"])
    file["days"][0]["stops"][1].update(name="Town Museum", source_id=None, lat=None, lon=None, start="05:00")
    (tmp_path / "trip.json").write_text(json.dumps(file))
    code, printed = run("check", "trip.json")
    assert code == 1
    assert "error: [Day 1] Town Museum opens at 11:00" in printed


def test_text_shows_what_was_understood_times_legs_costs_and_narration(run, fixed_plan):
    code, printed = run("plan", "2 days in Alderby", "--start", TUESDAY.isoformat())
    assert code == 0
    expected = ("Understood: Alderby · 2 days", "Day 1 · Tuesday 2 March 2027", "10:40–12:10", "Walk", "€15", "Total")
    assert all(words in printed for words in expected)


def test_a_plan_with_an_error_is_printed_and_exits_1(run, fixed_plan):
    code, printed = run("plan", "2 days in Alderby", "--start", "2027-03-01")
    assert code == 1
    assert "Museum of Art is closed on Monday" in printed


def test_a_models_text_follows_the_plan(run, fixed_plan, model):
    _, printed = run("plan", "2 days in Alderby")
    assert printed.index("Findings") < printed.index(PASSAGE)


def test_json_with_no_dates_has_null_dates(run, fixed_plan):
    file = json.loads(run("plan", "2 days in Alderby", "--format", "json")[1])
    assert [day["date"] for day in file["days"]] == [None, None]
    assert Brief.model_validate(file["brief"]).text == "2 days in Alderby"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("plan", "2 days in Atlantis"), "import osm"),
        (("plan", "Alderby", "--start", "2027-02-30"), "no date 2027-02-30"),
        (("plan", "Alderby", "--out", "missing/trip.json"), "no such folder"),
        (("plan", "Alderby\udcff"), "not valid text"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, arguments, cause):
    with pytest.raises(Refusal, match=cause):
        run(*arguments)


def test_a_trip_file_that_is_cut_off_is_refused(run, tmp_path):
    (file := tmp_path / "trip.json").write_text('{"days": [')
    with pytest.raises(Refusal, match="not valid JSON"):
        run("check", str(file))


def test_an_impossible_budget_is_explained_after_the_plan(run):
    code, printed = run("plan", "2 days in Alderby, budget €10")
    assert code == 1
    assert printed.index("error:") < printed.index("Proved impossible: “Budget €10” cannot be met.")
    assert "→ Raise the budget to €" in printed
    assert "Quality" not in printed


def test_each_fix_in_json_is_a_trip_file_that_checks_clean(run, tmp_path):
    assert run("plan", "2 days in Alderby, budget €10", "--out", "trip.json")[0] == 1
    assert run("check", "trip.json")[0] == 1
    conflict = json.loads((tmp_path / "trip.json").read_text())["conflict"]
    assert conflict["proved"]
    assert conflict["fixes"]
    for fix in conflict["fixes"]:
        (tmp_path / "fix.json").write_text(json.dumps(fix["plan"]))
        assert run("check", "fix.json")[0] == 0


def test_a_valid_plan_has_its_quality_its_budget_split_and_alternatives_on_request(run, fixed_plan):
    _, printed = run("plan", "2 days in Alderby, budget €900", "--alternatives")
    assert all(words in printed for words in ("Quality: ", "Meal timing", "A suggested split of €900", "Other plans"))
    file = json.loads(run("plan", "2 days in Alderby", "--format", "json", "--alternatives")[1])
    assert (file["conflict"], file["budget_split"], len(file["quality"]["parts"])) == (None, None, 5)
    assert file["alternatives"][0]["plan"]["days"]
