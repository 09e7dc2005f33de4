"""Every export, opened in a reader that did not write it."""

import csv
import datetime as dt
import io
import json
from zoneinfo import ZoneInfo

import geopandas
import gpxpy
import pandas
import pypdfium2
import pytest
import vobject

from backend.exchange.formats import MEDIA_TYPES
from geodata.exports import typesetting
from tests.exchange.files import exported, send
from tests.support.trips import refusal

FORMULA = "=1+1 <b>茶馆</b> #panic() $x$ & ]]>"
HELSINKI = ZoneInfo("Europe/Helsinki")
FLIGHT = {
    "kind": "flight",
    "title": "AY88",
    "start": {"time": "2027-03-02T01:10", "zone": "Asia/Shanghai"},
    "end": {"time": "2027-03-02T05:30"},
    "direction": "arrive",
    "reference": "K7XQ2P",
}


@pytest.fixture
def awkward(owner, trip):
    """With a flight that names no airport, a private note, and a title and a stop that look like code."""
    owner.api("PATCH", f"trips/{trip['id']}/", {"title": f'{FORMULA}"\r\n../x'})
    edits = [
        {"op": "add", "day": 1, "last": True, "place": {"name": FORMULA, "lat": 61.499, "lon": 25.507}},
        {"op": "set_note", "stop": "art", "text": "@door code 4711 <b>", "private": True},
        {"op": "add_bookings", "bookings": [FLIGHT]},
    ]
    return owner.edit(trip, op="batch", edits=edits)


def stops(trip):
    return [(day["date"], visit) for day in trip["plan"]["days"] for visit in day["stops"] if visit["number"]]


def events(data):
    return vobject.readOne(data.decode()).contents.get("vevent", [])


def timed(data):
    found = (event for event in events(data) if isinstance(event.dtstart.value, dt.datetime))
    return {event.summary.value.rpartition(": ")[2]: event for event in found}


def test_calendar_events_are_at_the_schedules_hours_on_both_sides_of_a_clock_change(owner, trip):
    moved = owner.edit(trip, op="set_dates", start="2027-03-27")
    read = timed(exported(owner, moved, "ics").content)
    assert len(read) == len(stops(moved))
    for date, visit in stops(moved):
        event = read[visit["name"]]
        span = [f"{each.value.astimezone(HELSINKI):%F %R}" for each in (event.dtstart, event.dtend)]
        assert span == [f"{date} {visit['start']}", f"{date} {visit['end']}"]


def test_an_event_keeps_its_id_through_edits_and_a_flight_its_instants(owner, awkward):
    before = timed(exported(owner, awkward, "ics").content)
    owner.edit(awkward, op="move", stop="art", day=1)
    after = timed(exported(owner, awkward, "ics").content)
    assert {name: event.uid.value for name, event in before.items()} == {n: e.uid.value for n, e in after.items()}
    assert int(after["Museum of Art"].sequence.value) > int(before["Museum of Art"].sequence.value)
    assert [f"{each.value:%d %R %Z}" for each in (after["AY88"].dtstart, after["AY88"].dtend)] == [
        "01 17:10 UTC",
        "02 03:30 UTC",
    ]
    assert FORMULA in after
    assert "<b>" not in after["Museum of Art"].description.value


def test_a_trip_with_no_dates_has_no_calendar_but_has_the_rest(owner, trip):
    owner.edit(trip, op="set_dates", start=None)
    assert refusal(owner.get(f"/api/v1/trips/{trip['id']}/export/ics/")) == (409, "no_dates")
    assert refusal(owner.api("POST", f"trips/{trip['id']}/subscription/")) == (409, "no_dates")
    assert all(b"Alder Castle" in exported(owner, trip, form).content for form in ("gpx", "kml", "csv"))


def test_a_subscription_follows_the_trip_hides_what_is_private_and_can_be_revoked(owner, stranger, awkward):
    route = f"trips/{awkward['id']}/subscription/"
    url = owner.api("POST", route).json()["url"]
    assert owner.api("POST", route).json() == owner.api("GET", route).json() == {"url": url}
    owner.edit(awkward, op="remove", stop="castle")
    feed = stranger.get(url)
    assert feed["Content-Type"].startswith("text/calendar")
    assert {"Alder Castle", "Museum of Art"} & timed(feed.content).keys() == {"Museum of Art"}
    text = feed.content.decode().replace("\r\n ", "")
    assert [secret for secret in ("K7XQ2P", "door code", awkward["id"]) if secret in text] == []
    assert stranger.api("DELETE", route).status_code == 404
    owner.api("DELETE", route)
    assert stranger.get(url).status_code == 404
    url = owner.api("POST", route).json()["url"]
    owner.api("DELETE", f"trips/{awkward['id']}/")
    assert stranger.get(url).status_code == 404


def test_someone_who_is_put_off_a_trip_loses_their_subscription(owner, stranger, trip):
    from backend.trips.models import Member

    stranger.request_trip()
    member = Member.objects.create(trip_id=trip["id"], visitor=stranger.session["visitor"], role="viewer", name="B")
    url = stranger.api("POST", f"trips/{trip['id']}/subscription/").json()["url"]
    assert owner.api("GET", f"trips/{trip['id']}/subscription/").json() == {"url": None}
    assert stranger.get(url).status_code == 200
    Member.objects.filter(id=member.id).update(left_at=dt.datetime.now(dt.UTC))
    assert stranger.get(url).status_code == 404


def test_map_files_have_each_stop_where_it_is_and_each_days_route(owner, awkward, tmp_path):
    expected = [(visit["name"], visit["lat"], visit["lon"]) for _, visit in stops(awkward)]
    gpx = gpxpy.parse(exported(owner, awkward, "gpx").content.decode())
    read = {"gpx": ([(point.name, point.latitude, point.longitude) for point in gpx.waypoints], len(gpx.tracks))}
    for form in ("kml", "geojson"):
        (path := tmp_path / f"trip.{form}").write_bytes(exported(owner, awkward, form).content)
        layers = pandas.concat(geopandas.read_file(path, layer=name) for name in geopandas.list_layers(path).name)
        points = layers[layers.geom_type == "Point"].rename(columns=str.lower)
        read[form] = (
            list(zip(points.name, points.geometry.y, points.geometry.x, strict=True)),
            len(layers) - len(points),
        )
        if form == "kml":
            assert not any("<b>" in text for text in points.description)
    for points, routes in read.values():
        assert [point for point in points if point[0] != "Grand Hotel"] == expected
        assert routes == 2


def test_a_spreadsheet_has_the_timeline_and_no_formula(owner, awkward):
    rows = list(csv.DictReader(io.StringIO(exported(owner, awkward, "csv").content.decode("utf-8-sig"))))
    listed = [(row["date"], row["start"], row["name"].removeprefix("'")) for row in rows if row["number"]]
    assert listed == [(date, visit["start"], visit["name"]) for date, visit in stops(awkward)]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(("=", "@", "+"))]
    total = sum(float(row[column] or 0) for row in rows for column in ("cost", "travel_cost"))
    assert round(total * 100) == awkward["plan"]["costs"]["total"]["amount"]


def test_a_pdf_has_a_map_for_each_day_and_its_chinese_with_none_of_the_machines_fonts(owner, awkward, monkeypatch):
    monkeypatch.setattr(
        typesetting, "_PROGRAM", typesetting._PROGRAM.replace("root=", "ignore_system_fonts=True, root=")
    )
    data = owner.get(f"/api/v1/trips/{awkward['id']}/export/pdf/", headers={"Accept-Language": "zh"}).content
    pages = list(pypdfium2.PdfDocument(data))
    texts = ["".join(page.get_textpage().get_text_bounded().split()) for page in pages]
    assert [len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) for page in pages] == [1, 1, 1]
    assert "K7XQ2P" in texts[0]
    assert all(words in texts[1] for words in ("第1天", "桤木镇大教堂", "@doorcode4711<b>"))
    assert "".join(FORMULA.split()) in texts[2]
    assert b"NotoSansCJK" in data


@pytest.mark.parametrize("form", [form for form in MEDIA_TYPES if form != "pdf"])
def test_private_things_can_be_left_out_and_a_files_name_is_only_words(owner, awkward, form):
    response = exported(owner, awkward, form, private="false")
    assert [secret for secret in (b"K7XQ2P", b"door code") if secret in response.content] == []
    assert b"door code" in exported(owner, awkward, form).content.replace(b"\r\n ", b"")
    assert (
        response["Content-Disposition"] == f"attachment; filename*=utf-8''1-1-b-%E8%8C%B6%E9%A6%86-b-panic-x-x.{form}"
    )


def test_a_blank_trip_can_be_written_in_every_form(owner):
    blank = owner.api("POST", "trips/blank/", {"city": "alderby", "days": 2, "start": "2027-03-02"}).json()
    files = {form: exported(owner, blank, form).content for form in MEDIA_TYPES}
    assert events(files["ics"]) == []
    assert "Nothing is planned" in pypdfium2.PdfDocument(files["pdf"])[1].get_textpage().get_text_bounded()
    assert send(owner, "trips/import/", files["json"]).json()["plan"] == blank["plan"]


def test_a_trip_file_comes_back_whole_as_someone_elses_trip(owner, stranger, awkward):
    edits = [
        {"op": "add_ideas", "ideas": [{"place": "way/7", "note": "If dry"}]},
        {"op": "set_note", "day": 1, "text": "Pack first"},
        {"op": "lock", "stop": "castle", "locked": True},
        {"op": "pin", "stop": "science", "time": "14:00"},
    ]
    before = owner.edit(awkward, op="batch", edits=edits)
    response = send(stranger, "trips/import/", exported(owner, before, "json").content)
    assert response.status_code == 201, response.content
    after = stranger.reread(response.json())
    assert after["id"] != before["id"]
    assert [after[part] for part in ("title", "brief", "plan")] == [before[part] for part in ("title", "brief", "plan")]


def test_a_trip_file_for_a_city_that_is_not_loaded_makes_no_trip(owner, stranger):
    stops = [{"name": "Louvre", "lat": 48.86, "lon": 2.34, "start": "10:00", "end": "12:00"}]
    response = send(stranger, "trips/import/", json.dumps({"city": "Paris", "days": [{"stops": stops}]}), name="a.json")
    assert refusal(response) == (400, "bad_file")
    assert "Paris" in response.json()["error"]["message"]
    assert stranger.api("GET", "trips/").json() == []
