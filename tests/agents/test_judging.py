import pytest

from backend.trips import jobs
from backend.trips.models import Trip
from tests.support.company import ok
from tests.support.trips import refusal

GOOD = """Alderby, Tuesday 2 March 2027
09:00-10:00 Alderby Cathedral (free entry)
10:00-12:00 Museum of Art (€15, open 10:00-17:00)
12:15-13:15 Lunch at Trattoria Sole
14:00-16:00 Alder Castle"""
FAULTY = """Two days in Alderby
Day 1 (2027-03-01)
09:00-09:45 Alderby Cathedral, €9
10:00-11:30 Museum of Art
Day 2
10:00-12:00 Alder Castle, open 8:00-20:00
12:00-12:10 Mill Park
12:10-14:00 Science Centre (3 min walk)
15:00 Dragon Gate"""


@pytest.fixture
def judge(owner):
    return lambda text=None, **more: ok(owner.api("POST", "check/", {"text": text, "city": "Alderby"} | more))


def test_a_full_and_true_plan_scores_in_full_as_text_and_as_json(judge):
    stops = [
        {"place": "way/1", "start": "09:00", "end": "10:00", "price": 0},
        {"place": "Museum of Art", "start": "10:00", "end": "12:00", "price": 15, "opens": "10:00", "closes": "17:00"},
        {"place": "Trattoria Sole", "start": "12:15", "end": "13:15"},
        {"place": "Alder Castle", "start": "14:00", "end": "16:00"},
    ]
    for verdict in (judge(GOOD, city=None), judge(plan={"start": "2027-03-02", "days": [{"stops": stops}]})):
        assert (verdict["scores"], verdict["findings"]) == ({"feasibility": 1, "agreement": 1}, [])


def test_what_is_closed_unreachable_unknown_or_untrue_is_said_of_its_line(judge):
    verdict = judge(FAULTY)
    lines = {stop["id"]: stop["line"] for stop in verdict["stops"]}
    errors = [(lines[each["stop"]], each["topic"]) for each in verdict["findings"] if each["severity"] == "error"]
    assert errors == [(4, "hours"), (8, "travel")]
    assert [(fact["line"], fact["kind"], fact["agrees"]) for fact in verdict["facts"]] == [
        (3, "price", False),
        (6, "hours", False),
        (8, "travel", False),
    ]
    assert (verdict["stops"][-1]["standing"], verdict["stops"][-1]["place"]) == ("unknown", None)
    assert "may well exist" in verdict["findings"][-1]["message"]
    assert judge(FAULTY) == verdict


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("Relax, and enjoy the local food.", (0, 0)),
        ("09:00-17:00 Alder Castle (€12, open 10:00-18:00)".replace("09:00", "10:00"), (0.34, 0.34)),
        ("Morning: Alderby Cathedral, Museum of Art\nLunch at The Pike\nAfternoon: Alder Castle", (0.8, 0.5)),
        (
            "10:00-11:00 Alder Castle €12\n11:30-12:00 Mill Park\n12:30-13:30 Alder Castle €12\n14:00 Mill Park",
            (0.34, 0.5),
        ),
        ("9:00-12:00 Founder's Statue\n13:00-16:00 Harbour View\n17:00-20:00 Mill Park", (0.5, 0.5)),
        ("10:00 Alder Castle €1-100\n13:00 Museum of Art €1-100\n15:00 Town Museum €1-100", (1, 0.5)),
        (GOOD + "\n16:30 Dragon Gate\n17:00 Unicorn Tower", (0.67, 0.67)),
    ],
    ids=["vague", "one stop", "untimed", "repeated", "padded", "hedged", "invented"],
)
def test_saying_less_or_saying_it_twice_does_not_pay(judge, text, most):
    scores = judge(text, start="2027-03-02")["scores"]
    assert scores["feasibility"] <= most[0] and scores["agreement"] <= most[1]


def test_a_plan_is_held_to_the_request(judge):
    assert judge(GOOD, request="one day, we must see Alder Castle")["scores"]["feasibility"] == 1
    assert judge(GOOD, request="two days")["scores"]["feasibility"] == 0.5
    broken = judge(GOOD, request="no castles")
    assert (broken["scores"]["feasibility"], broken["findings"][0]["topic"]) == (0.5, "wish")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": " \n"}, "empty"),
        ({"text": "Alder Castle " * 1300}, "too_long"),
        ({"text": "Day 1\nAlder Castle\nDay 31\nMill Park", "city": "Alderby"}, "too_many"),
        ({"text": "Alder Castle\nMill Park\n" * 21, "city": "Alderby"}, "too_many"),
        ({"text": "3 days in Paris\nMorning: Market Hall, Botanic Garden"}, "unknown_city"),
        ({"text": "Grand Old Temple " * 50}, "too_many_names"),
        ({"text": "Somewhere nice"}, "no_city"),
        ({"plan": {"days": [{"stops": [{"place": "way/1", "start": "11:00", "end": "10:00"}]}]}}, "invalid"),
        ({}, "invalid"),
    ],
)
def test_refusals(owner, body, code):
    assert refusal(owner.api("POST", "check/", body)) == (400, code)


def test_checks_count_as_plans(owner, settings):
    settings.PLANS_A_MINUTE = 1
    assert [owner.api("POST", path, {"text": GOOD}).status_code for path in ("check/", "check/repair/")] == [200, 429]


def test_a_repair_keeps_every_known_stop_and_says_what_changed(owner, stranger):
    id = ok(owner.api("POST", "check/repair/", {"text": FAULTY}))["trip"]
    jobs.run(job_id=Trip.objects.get(id=id).job_id)
    repair = ok(owner.api("GET", f"trips/{id}/check/"))
    assert (repair["state"], repair["kept"], repair["stops"], repair["errors"]) == ("done", 5, 5, [])
    assert "Museum of Art moves from day 1 to day 2." in [change["message"] for change in repair["changes"]]
    days = owner.reread({"id": id})["plan"]["itinerary"]["days"]
    assert ("way/1", "09:00") in [(stop["place"], stop["pinned"]) for stop in days[0]["stops"]]
    assert "Dragon Gate" in days[1]["note"]["text"]
    assert stranger.api("GET", f"trips/{id}/check/").status_code == 404
    unknown = owner.api("POST", "check/repair/", {"text": "Dragon Gate", "city": "Alderby"})
    assert refusal(unknown) == (400, "nothing_known")


def test_a_repair_keeps_a_sound_stop_near_its_time_on_a_day_that_does_not_work(owner):
    text = "Alderby, 2027-03-02\n10:00-10:20 Alder Castle\n10:20-12:00 Science Centre\n17:15-17:45 Sunset at Mill Park"
    id = ok(owner.api("POST", "check/repair/", {"text": text}))["trip"]
    jobs.run(job_id=Trip.objects.get(id=id).job_id)
    (day,) = owner.reread({"id": id})["plan"]["days"]
    assert "16:30" <= next(visit["start"] for visit in day["stops"] if visit["name"] == "Mill Park") <= "18:00"
