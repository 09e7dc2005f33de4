"""Every release's database and trip files still open, whole."""

import datetime as dt
import json

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from backend.backups import archive, restoring
from backend.exchange.formats import MEDIA_TYPES
from backend.sharing.models import Invitation
from tests.exchange.files import exported, send
from tests.release.furnishing import client_of
from tests.release.stored import RELEASES, as_then, recorded, row_counts, value_at
from tests.support.company import call, ok
from tests.support.trips import Visitor

# All but what is worked out again when a file is read.
DECIDED = ("brief", "places", "bookings", "ideas", "note", "days.date", "days.stops.name", "days.stops.id")


def restore(release):
    connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")  # A restore has no test's transaction around it.
    with archive.reading(release / "database.backup") as backup:
        restoring.require_known(backup.manifest)
        restoring.restore(backup=backup)
    tomorrow = timezone.now() + dt.timedelta(days=1)
    Session.objects.update(expire_date=tomorrow)
    Invitation.objects.update(expires_at=tomorrow)


def decisions(trip):
    return trip["brief"], trip["plan"]["itinerary"]


def test_a_release_is_recorded():
    assert RELEASES


@pytest.mark.django_db
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_database_and_trip_files_from(release, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    restore(release)
    then = recorded(release, "database.json")
    people = then["people"]
    assert as_then(row_counts(), then["rows"]) == then["rows"]
    for asked, fields in then["answers"].items():
        who, path = asked.split()
        answer = ok(client_of(people[who]).api("GET", path))
        assert as_then({field: value_at(answer, field) for field in fields}, fields) == fields, asked
    every_way_in_still_works(people["account"])
    edits_are_undone_and_redone(people["account"])
    for name in ("city", "tour", "walk"):
        the_file_is_read_whole(recorded(release, f"trip-{name}.json"))


def every_way_in_still_works(person):
    ids, trip = person["ids"], {"id": person["ids"]["trips"]}
    program, by_password, invited = (
        Visitor(headers={"Authorization": f"Bearer {person['secret']}"}),
        Visitor(),
        Visitor(),
    )
    ok(by_password.sign("login", person["email"], person["password"]))
    ok(invited.api("POST", f"invitations/{ids['invitations']}/", {"name": "Eve"}))
    roles = [each.reread(trip)["role"] for each in (program, by_password, client_of(person["editor"]), invited)]
    assert roles == ["owner", "owner", "editor", "viewer"]
    assert b"AY101" in Visitor().get(f"/api/v1/calendars/{ids['calendars']}.ics").content
    assert call(program, "GET", trip, f"pictures/{ids['pictures']}/").content.startswith(b"\xff\xd8")
    for path in ("traces/", "outlook/", "chat/versions/1/"):
        assert ok(call(program, "GET", trip, path))
    assert by_password.api("GET", "account/export/").status_code == 200
    for form in MEDIA_TYPES.keys() - {"pdf", "html"}:  # Those two are slow, and are drawn from the same rows.
        assert b"Alder Castle" in exported(program, trip, form).content, form


def edits_are_undone_and_redone(person):
    owner, ids = client_of(person), person["ids"]
    for name in ("tour", "walk", "theme", "trips"):
        found = trip = owner.reread({"id": ids[name]})
        trip = owner.edit(trip, op="set_note", text="Years later") if name != "trips" else owner.edit(trip, op="redo")
        assert decisions(trip) != decisions(found)
        trip = owner.edit(trip, op="undo")
        assert decisions(trip) == decisions(found)
    undone = 0
    while trip["can_undo"]:
        trip, undone = owner.edit(trip, op="undo"), undone + 1
    assert (undone, trip["plan"]["itinerary"]["bookings"]) == (8, [])
    for _ in range(undone):
        trip = owner.edit(trip, op="redo")
    assert decisions(trip) == decisions(found)


def the_file_is_read_whole(file):
    reader = Visitor()
    trip = ok(send(reader, "trips/import/", json.dumps(file).encode()))
    again = json.loads(exported(reader, trip, "json").content)
    then = {field: value_at(file, field) for field in DECIDED}
    assert as_then({field: value_at(again, field) for field in DECIDED}, then) == then
