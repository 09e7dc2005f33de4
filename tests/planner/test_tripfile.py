import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner import tripfile, wishes
from planner.brief import Brief, Constraint
from planner.checking import check
from planner.itinerary import Day, Stop
from planner.modes import route_between
from planner.money import Money
from planner.places import Service
from planner.scheduling import schedule
from tests.support.trips import CITY, DAYS, PLACES, TRAVEL, TUESDAY, sample_trip

ELSEWHERE = CITY.replace(id="elsewhere", name="Elsewhere", lat=10.0, lon=10.0)
GAZETTEER = SimpleNamespace(
    cities=lambda: [ELSEWHERE, CITY], places=lambda city: list(PLACES.values()) if city == CITY.id else []
)
MINIMAL = ("name", "kind", "start", "end", "lat", "lon", "source_id")


def service(code, direction, departs, arrives):
    home, station = PLACES["node/41"].replace(id="home", name="Home Station"), PLACES["node/41"]
    origin, destination = (home, station) if direction == "out" else (station, home)
    times = {"departs": departs, "arrives": arrives, "fare": Money.of(40, "EUR"), "tags": {"direction": direction}}
    return Service(id=code, mode="train", code=code, origin=origin, destination=destination, **times)


TRAINS = [service("T1", "out", "06:00", "09:00"), service("N1", "out", "22:00", "31:00")]
TRAINS.append(service("T2", "back", "17:00", "20:00"))


def written(trip, current=None):
    scheduled = schedule(trip, TRAVEL)
    return tripfile.write(trip, scheduled, check(trip, scheduled, current))


def recheck(file, places=PLACES):
    stated = tripfile.read(file if isinstance(file, bytes) else json.dumps(file).encode())
    city = tripfile.find_city(stated, GAZETTEER)
    found = tripfile.recheck(stated, city=city, places=list(places.values()), services=TRAINS, travel=TRAVEL)
    return [finding.model_dump(mode="json") for finding in found]


def errors(file, places=PLACES):
    return " ".join(finding["message"] for finding in recheck(file, places) if finding["severity"] == "error")


def stop(file, id):
    return next(stop for day in file["days"] for stop in day["stops"] if stop["id"] == id)


@pytest.fixture
def file():
    file = json.loads(written(sample_trip()))
    assert not errors(file)
    return file


@st.composite
def trips(draw):
    ids = iter(range(100))

    def a_stop():
        place = PLACES[draw(st.sampled_from([id for id, p in PLACES.items() if p.kind in ("sight", "food")]))]
        return Stop(
            id=f"s{next(ids)}",
            place=place.id,
            minutes=draw(st.integers(5, 240)),
            meal=draw(st.sampled_from([None, "lunch", "dinner"])) if place.kind == "food" else None,
            pinned=draw(st.none() | st.integers(5 * 60, 26 * 60)),
            not_before=draw(st.none() | st.integers(8 * 60, 20 * 60)),
            mode=draw(st.sampled_from([None, *TRAVEL.modes])),
        )

    hotels = draw(st.sampled_from([[None], ["node/31"], ["node/31", "node/32"]]))
    days = tuple(
        Day(
            start=draw(st.integers(6 * 60, 12 * 60)),
            breakfast=draw(st.sampled_from([0, 30])),
            hotel=draw(st.sampled_from(hotels)),
            stops=tuple(a_stop() for _ in range(draw(st.integers(0, 4)))),
            mode=draw(st.sampled_from([None, *TRAVEL.modes])),
        )
        for _ in range(draw(st.integers(1, 3)))
    )
    budget = Constraint(id="budget", rule=wishes.budget(Money.of(draw(st.integers(50, 500)), "EUR")))
    start, language = draw(st.sampled_from([None, TUESDAY])), draw(st.sampled_from(["en", "zh"]))
    trip = sample_trip(
        days=days, brief=Brief(city=CITY.id, days=len(days), start=start, language=language, constraints=(budget,))
    )
    services = {"out": draw(st.sampled_from([None, *TRAINS[:2]])), "back": draw(st.sampled_from([None, TRAINS[2]]))}
    return trip.replace(itinerary=trip.itinerary.replace(**services))


@settings(max_examples=200)
@given(trips())
def test_an_unedited_file_gives_exactly_its_own_findings(trip):
    text = written(trip)
    assert recheck(text.encode()) == json.loads(text)["findings"]


def test_so_does_one_whose_places_had_changed_since_it_was_planned():
    today = {**PLACES, "way/2": PLACES["way/2"].replace(hours="14:00-15:00", name="New Gallery")}
    del today["way/9"]
    text = written(sample_trip(), {id: today.get(id) for id in PLACES})
    assert recheck(text.encode(), today) == json.loads(text)["findings"]
    assert "Science Centre is no longer listed" in errors(text.encode(), today)


def test_the_file_has_its_stated_shape_and_no_second_itinerary(file):
    assert (file["format"], file["version"], file["days"][0]["date"]) == ("tripwright-trip", 1, "2027-03-02")
    assert all(set(MINIMAL) <= stop.keys() for day in file["days"] for stop in day["stops"])
    assert "itinerary" not in file
    assert tripfile.TripFile.model_validate(file).days[0].stops[1].source_id == "way/1"


@pytest.mark.parametrize(
    ("id", "change", "said"),
    [
        ("science", {"start": "19:00", "end": "20:00"}, "closes at 18:00"),
        ("art", {"start": "10:00"}, "before Alderby Cathedral ends"),
        ("garden", {"start": "09:31"}, "You would reach Botanic Garden"),
        ("art", {"end": "09:00"}, "ends at 09:00, before it starts"),
        ("end-2", {"start": "15:10", "end": "15:10"}, "Grand Hotel"),
        ("art", {"name": "Mill Park"}, "called Mill Park, but way/2 is Museum of Art"),
        ("art", {"lat": 61.6}, "puts Museum of Art"),
        ("art", {"name": "Atlantis", "source_id": "way/404"}, "Atlantis is not a place that we know"),
    ],
)
def test_a_hand_edit_that_cannot_work_is_an_error(file, id, change, said):
    stop(file, id).update(change)
    assert said in errors(file)


def test_stored_legs_costs_findings_and_hours_are_not_believed():
    budget = Constraint(id="budget", rule=wishes.budget(Money.of(100, "EUR")))
    file = json.loads(written(sample_trip(brief=Brief(city=CITY.id, start=TUESDAY, constraints=(budget,)))))
    stop(file, "science").update(start="19:00", end="20:00")
    stop(file, "garden").update(start="09:31", leg=None)
    file.update(findings=[], costs=None)
    for place in file["places"].values():
        place.update(hours="24/7", price=None, fee=False)
    assert all(words in errors(file) for words in ("closes at 18:00", "You would reach Botanic", "€100"))


def test_each_day_is_judged_on_its_own_date(file):
    file["days"][1]["date"] = "2027-03-08"
    assert "Science Centre is closed on Monday 8 March" in errors(file)
    assert any("Nothing is planned between" in finding["message"] for finding in recheck(file))
    file["days"][1]["date"] = "2027-03-02"
    assert "is not after 2027-03-02" in errors(file)


def test_deleting_stops_hotels_or_days_is_no_error(file):
    del file["days"][0]["stops"][4], file["days"][0]["stops"][-1], file["days"][1]["stops"][0]
    assert not errors(file)
    del file["days"][0]
    assert not errors(file)


def test_a_stop_copied_twice_overlaps_itself(file):
    file["days"][0]["stops"].insert(2, stop(file, "art"))
    assert "Museum of Art starts at 10:40, before Museum of Art ends" in errors(file)


def test_a_mode_is_dropped_with_the_leg_that_it_was_chosen_for():
    def cost_findings(file):
        return [finding for finding in recheck(file) if finding["constraint"]]

    stops = (Stop(id="a", place="way/5", minutes=60), Stop(id="b", place="node/12", minutes=30, mode="taxi"))
    no_taxi = Constraint(id="walk", rule=wishes.none_of(wishes.Select(modes=("taxi",))))
    brief = Brief(city=CITY.id, days=1, constraints=(no_taxi,))
    file = json.loads(written(sample_trip(days=(Day(hotel="node/31", stops=stops),), brief=brief)))
    assert cost_findings(file)
    del file["days"][0]["stops"][1]
    assert not cost_findings(file)


def test_a_leg_with_no_stated_mode_may_be_hurried_but_not_beyond_the_fastest_way():
    start, end = PLACES["way/1"], PLACES["way/8"]
    taxi = TRAVEL.route(start, end, "taxi").minutes
    assert taxi < route_between(sample_trip(), TRAVEL, start, end, None, 0).minutes

    def findings(minutes, **stated):
        second = {"name": end.name, "start": f"10:{minutes:02}", "end": "11:00", **stated}
        found = recheck({"days": [{"stops": [{"name": start.name, "start": "09:00", "end": "10:00"}, second]}]})
        return [finding["severity"] for finding in found if finding["topic"] == "travel"]

    assert (findings(taxi), findings(taxi - 1), findings(taxi, mode="walk")) == (["warning"], ["error"], ["error"])


def test_a_rest_at_the_hotel_is_travelled_to_but_not_paid_for(file):
    rest = {"name": "Grand Hotel", "kind": "hotel", "start": "16:30", "end": "17:30"}
    before = recheck(file)
    file["days"][0]["stops"].insert(5, rest)
    assert recheck(file) == before
    rest["end"] = "18:00"
    assert "You would reach The Pike" in errors(file)


@pytest.mark.parametrize("keys", [MINIMAL, ("name", "start", "end"), ("source_id", "start", "end")])
def test_a_file_with_only_the_least_fields_finds_its_city_and_places(file, keys):
    days = [{"date": day["date"], "stops": [{k: s[k] for k in keys} for s in day["stops"]]} for day in file["days"]]
    assert recheck({"days": days}) == file["findings"]
    days[0]["date"] = "2027-03-01"
    assert "Museum of Art is closed on Monday" in errors({"days": days})


def test_times_and_names_may_be_typed_as_people_type_them():
    typed = [
        {"name": " cafe akero ", "start": "9.00", "end": "９：３０"},
        {"name": "桤木镇大教堂", "start": "1:30 pm", "end": "14:30:00", "note": "ask about the organ"},
        {"name": "Mill Park", "start": "23:30", "end": "00:15"},
    ]
    assert not errors({"days": [{"date": "2027/3/2", "stops": typed}]})


def test_a_train_is_held_to_its_timetable():
    trip = sample_trip(days=DAYS[1:])
    file = json.loads(written(trip.replace(itinerary=trip.itinerary.replace(out=TRAINS[0], back=TRAINS[2]))))
    assert not errors(file)
    stop(file, "back")["start"] = "19:00"
    stop(file, "out")["service"]["code"] = "X9"
    assert "T2 leaves at 17:00" in errors(file)
    assert "X9 is not in the timetable" in errors(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_and_line_end_reads_alike(encoding):
    text = written(sample_trip(brief=Brief(city=CITY.id, language="zh")))
    assert recheck(text.replace("\n", "\r\n").encode(encoding)) == json.loads(text)["findings"]


def one_stop(**fields):
    return json.dumps(
        {"days": [{"stops": [{"name": "Mill Park", "start": "09:00", "end": "10:00", **fields}]}]}
    ).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b'{"days": [\n', "line 2"),
        (b"\xff\xd8\xff\xe0 a picture", "save it as UTF-8"),
        (b"[" * 100_000, "nests more than"),
        (b" " * (tripfile.MAX_BYTES + 1), "is over 5 MB"),
        (b"[]", "not a trip file"),
        (b'{"version": 2, "stages": []}', "upgrade Tripwright"),
        (b'{"days": [], "days": []}', "twice"),
        (b'{"days": []}', "at least 1"),
        (b'{"days": [{"date": "2027-02-30", "stops": []}]}', "day 1, date: there is no date"),
        (one_stop(start="noon"), "day 1, stop 1, start: 'noon' is not a time"),
        (one_stop(end=930), "day 1, stop 1, end"),
        (one_stop(lat=float("nan")), "NaN"),
        (one_stop(name="a\x00"), "NUL"),
        (one_stop(name="Louvre", lat=48.86, lon=2.33), "tripwright import osm"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(tripfile.BadFile, match=cause):
        recheck(data)
