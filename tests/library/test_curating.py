import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from backend.accounts.models import User
from backend.library.models import Entry
from backend.places.services import appoint_curator
from geodata.records import BadInput
from geodata.routefiles import MAX_BYTES, read_routes_file
from tests.library.conftest import ROUTES, browse, load_routes, publish
from tests.support import town

ADMIN = "/admin/library/entry/"


def stops(content):
    return [(r.title, s.day, s.name, s.start, s.minutes) for r in read_routes_file(content, "f") for s in r.stops]


def workbook(text):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append(line.split(","))
    book.save(saved)
    return saved.getvalue()


@pytest.fixture
def curator(owner):
    appoint_curator(user=(user := User.objects.create(username="curator", email="curator@example.org")))
    client = Client()
    client.force_login(user)
    return client


@pytest.mark.parametrize(
    "content",
    [
        ("Our routes\r\n\r\n" + ROUTES.replace(",", ";").replace("\n", "\r\n")).encode("utf-16"),
        ROUTES.replace("route,day,place,start,duration", "路线,第几天,地点,时间,时长")
        .replace(",2,", ",第二天,")
        .encode("gbk"),
        ROUTES.replace("\nGreen Alderby,1,Green", "\n,,Green").replace("13:30", "1:30 PM").encode(),
        workbook(ROUTES),
    ],
    ids=["semicolons", "chinese", "merged cells", "workbook"],
)
def test_a_file_reads_the_same_however_it_is_saved(content):
    assert stops(content) == stops(ROUTES.encode())
    assert stops(content)[2] == ("Green Alderby", 1, "Harbour View", 13 * 60 + 30, 40)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROUTES.replace("Town Museum", "Town"), r"Row 7: .* called 'Town'. Did you mean Town Museum \[way/3\]"),
        (ROUTES.replace("14:00", "noonish"), "Row 7: the start 'noonish' is not a time"),
        (ROUTES.replace("Town Museum", "Museum of Art"), "Row 6: a route needs at least 2 places"),
        (ROUTES.replace("route,", "colour,"), "no column for the routes' names"),
        (ROUTES + " " * MAX_BYTES, "over 1 MB"),
    ],
    ids=["unknown", "time", "short", "header", "large"],
)
def test_a_bad_file_names_its_fault_and_changes_nothing(owner, text, cause):
    with pytest.raises(BadInput, match=cause):
        load_routes(text)
    assert not Entry.objects.exists()


def test_a_name_that_fits_two_places_is_not_guessed(owner):
    town.import_town((*town.PLACES, town.place("way/99", "Mill Park", "sight", "park", -9, -9, prominence=0.5)))
    with pytest.raises(BadInput, match=r"could be Mill Park \[way/5\] or Mill Park \[way/99\]"):
        load_routes()


def test_importing_again_replaces_routes_by_name(curator):
    sent = {"city": town.ID, "file": SimpleUploadedFile("routes.csv", ROUTES.encode())}
    assert "2 added" in curator.post(f"{ADMIN}import/", sent, follow=True).text
    assert load_routes(ROUTES.replace("2 h", "3 h")) == "Routes: 0 added, 1 changed, 1 as before."
    assert Client().get(f"{ADMIN}import/").status_code == 302


def test_a_curator_writes_a_route_and_saves_it_again_unchanged(curator):
    text = "Alder Castle | 10:00 | 2 h\n桤木镇大教堂 | 45 min\n\nDay 2\nMill Park | 9:30\nWater Tower"
    route = {"city": town.ID, "title": "<b>Walls</b>", "stops": text}
    assert "Line 2: the city lists no" in curator.post(f"{ADMIN}add/", route | {"stops": "Mill Park\nAtlantis"}).text
    assert curator.post(f"{ADMIN}add/", route).status_code == 302
    entry = Entry.objects.get()
    assert [[(c.place, c.start, c.minutes) for c in day] for day in entry.days] == [
        [("way/4", 600, 120), ("way/1", None, 45)],
        [("way/5", 570, None), ("way/7", None, None)],
    ]
    page = curator.get(f"{ADMIN}{entry.id}/change/")
    assert "<b>Walls" not in page.text
    again = route | {"stops": page.context["adminform"].form.initial["stops"]}
    assert curator.post(f"{ADMIN}{entry.id}/change/", again).status_code == 302
    assert Entry.objects.get().days == entry.days
    assert "of that name already" in curator.post(f"{ADMIN}add/", route).text


def test_a_curator_hides_a_published_trip_but_cannot_rewrite_or_trace_it(curator, owner, trip):
    address = f"{ADMIN}{publish(owner, trip)['id']}/"
    page = curator.get(f"{address}change/").text
    assert "Alder Castle" in page and trip["id"] not in page
    assert curator.post(f"{address}change/", {"hidden": "on", "title": "Mine now"}).status_code == 302
    assert browse(owner) == [] and Entry.objects.get().title == ""
    assert curator.post(f"{address}delete/", {"post": "yes"}).status_code == 403
    curator.post(ADMIN, {"action": "show", "_selected_action": Entry.objects.get().id})
    assert len(browse(owner)) == 1
