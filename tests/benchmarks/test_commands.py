import json

import pytest
from click.testing import CliRunner

from benchmarks.chinatravel.travel import SandboxTravel
from benchmarks.cli import command
from benchmarks.toptw.instances import read_instance
from tests.support.rowton import PLACES
from tests.support.sandbox import write_sandbox

INSTANCE = (
    "4 1 3 1\n0 0\n0 0 0 0 0 0 0 0 100\n1 3 4.09 10 5 1 1 1 0 20\n2 30 40 10 9 1 1 1 0 90\n3 6 8 10 7 1 1 1 30 40\n"
)
BUDGET = "paid = 0\nfor a in allactivities(plan):\n  paid += activity_cost(a)\nresult = paid <= {}"


def bench(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)))


def query(uid, *logic):
    cities = {"start_city": "杭州", "target_city": "北京"}
    return json.dumps({"uid": uid, **cities, "days": 2, "people_number": 2, "hard_logic_py": logic})


def test_each_query_gets_a_plan_or_its_reason(tmp_path):
    queries, out = tmp_path / "queries.jsonl", tmp_path / "out"
    queries.write_text("\r\n".join([query("fine", BUDGET.format(9000)), "", query("poor", BUDGET.format(100))]))
    result = bench("chinatravel", "--sandbox", write_sandbox(tmp_path / "box"), "--queries", queries, "--out", out)
    assert json.loads(result.stdout)["planned"] == 1
    assert json.loads((out / "timings.json").read_text()).keys() == {"fine", "poor"}
    assert json.loads((out / "poor.why.json").read_text())["verdict"] == "proved impossible"
    activities = [act for day in json.loads((out / "fine.json").read_text())["itinerary"] for act in day["activities"]]
    assert (activities[0]["TrainID"], activities[0]["cost"], activities[-1]["TrainID"]) == ("G1", 1001, "G7")
    assert {"attraction", "accommodation", "lunch", "dinner"} <= {act["type"] for act in activities}


@pytest.mark.parametrize("reading", ["text", "text-en"])
def test_a_query_s_words_alone_are_enough(tmp_path, reading):
    words = {
        "nature_language": "两个人从杭州去北京玩两天",
        "nature_language_en": "2 of us, 2 days, Hangzhou to Beijing",
    }
    queries, out = tmp_path / "queries.jsonl", tmp_path / "out"
    queries.write_text("\n".join(map(json.dumps, [{"uid": "fine", **words}, {"uid": "mute"}])))
    sandbox = write_sandbox(tmp_path / "box")
    bench("chinatravel", "--sandbox", sandbox, "--queries", queries, "--read", reading, "--out", out)
    plan = json.loads((out / "fine.json").read_text())
    assert (plan["start_city"], plan["target_city"], plan["people_number"]) == ("杭州", "北京", 2)
    assert json.loads((out / "mute.why.json").read_text())["verdict"] == "not understood"


@pytest.mark.parametrize("line", ["{", query("../elsewhere")])
def test_a_bad_query_is_refused_by_its_line(tmp_path, line):
    (tmp_path / "queries.jsonl").write_text(f"{query('fine')}\n{line}")
    result = bench("chinatravel", "--sandbox", tmp_path, "--queries", tmp_path / "queries.jsonl", "--out", tmp_path)
    assert "line 2" in str(result.exception) + result.stderr


def test_the_sandbox_s_travel_model():
    start, end = PLACES["inn"], PLACES["castle"]
    travel = SandboxTravel([("Near", PLACES["museum"].lat, 25), ("Far", end.lat, 25)])
    routes = [travel.route(start, end, mode) for mode in travel.modes]
    assert [(route.minutes, round(route.fare.amount, -1)) for route in routes] == [(96, 0), (21, 300), (12, 3270)]
    assert travel.route(start, PLACES["park"], "metro") is None


def test_orienteering_writes_routes_and_gaps(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "c1.txt").write_text(INSTANCE)
    (tmp_path / "best_known.csv").write_text("instance,m,best_known\nc1,1,16\n")
    result = bench(
        "toptw", "--instances", tmp_path / "in", "--routes", 1, "--seconds", 0.05, "--out", tmp_path, "--no-peers"
    )
    assert json.loads((tmp_path / "c1-1.json").read_text()) == [[1, 3]]
    assert json.loads(result.stdout)["mean gap %"]["all"] == {"cases": 1, "tripwright": 25}


def test_distances_are_cut_as_each_family_of_instances_has_it(tmp_path):
    for name, hundredths in (("c1.txt", 500), ("pr01.txt", 507)):
        (tmp_path / name).write_text(INSTANCE)
        assert read_instance(tmp_path / name).travel[0, 1] == hundredths


def test_a_file_that_is_no_instance_is_named(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    result = bench("toptw", "--instances", tmp_path, "--routes", 1, "--out", tmp_path / "out", "--no-peers")
    assert "notes.txt is not an orienteering instance" in str(result.exception) + result.stderr
