import datetime as dt
import io
import json
import zipfile

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from backend.accounts import expiry, models
from backend.accounts.travellers import Traveller
from backend.chat.models import Turn
from backend.exchange.models import Feed
from backend.pictures.models import KeptPicture
from backend.sharing.models import Share
from backend.trips.models import Member, Revision, Trip
from planner.brief import Brief
from tests.support import town
from tests.support.trips import PASSWORD, Visitor, refusal

LONG_AGO = timezone.now() - dt.timedelta(days=400)


def exported(client):
    response = client.api("GET", "account/export/")
    with zipfile.ZipFile(io.BytesIO(b"".join(response.streaming_content))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def join(trip, traveller, role="editor"):
    return Member.objects.create(trip=trip, user_id=traveller.user_id, visitor=traveller.visitor, role=role, name="Bo")


def test_the_export_holds_each_trip_whole_and_nothing_of_others(ada, visitor, trip_of):
    trip, theirs = trip_of(ada.traveller), trip_of(visitor.traveller)
    expense = {"title": "Tram", "amount": "3", "currency": "EUR", "payer": "Ada", "parts": [{"name": "Ada"}]}
    ada.api("POST", f"trips/{trip.id}/expenses/", expense)
    ada.api("POST", f"trips/{trip.id}/checklist/", {"group": "pack", "texts": ["Boots"]})
    Turn.objects.create(trip=trip, number=1, text="慢一点")
    KeptPicture.objects.create(trip=trip, jpeg=b"picture", digest="1")
    files = exported(ada)
    own = {name.split("/", 2)[2]: content for name, content in files.items() if name.startswith("trips/")}
    assert own["pictures/1.jpg"] == b"picture"
    assert (
        json.loads(own["expenses.json"])["expenses"][0]["title"],
        json.loads(own["checklist.json"])[0]["text"],
        json.loads(own["chat.json"])[0]["text"],
    ) == ("Tram", "Boots", "慢一点")
    assert own["trip.json"] == ada.api("GET", f"trips/{trip.id}/export/json/").content
    everything = b"".join(files.values()).decode()
    assert str(theirs.id) not in everything
    assert ada.user.password not in everything
    assert str(theirs.id).encode() in b"".join(exported(visitor).values())
    assert exported(Visitor()) == {}


def test_deletion_hands_a_trip_to_its_editor_and_takes_the_rest(ada, visitor, trip_of):
    edited, viewed, joined = trip_of(ada.traveller), trip_of(ada.traveller), trip_of(visitor.traveller)
    heir, guest = join(edited, visitor.traveller), join(joined, ada.traveller)
    join(viewed, visitor.traveller, "viewer")
    Revision.objects.create(trip=edited, number=9, edit={}, author=heir)
    Feed.objects.bulk_create([Feed(trip=edited), Feed(trip=joined, member=guest)])

    assert refusal(ada.api("POST", "account/delete/", {"confirm": True})) == (400, "wrong_password")
    assert ada.api("POST", "account/delete/", {"confirm": True, "password": PASSWORD}).json()["user"] is None
    assert not (models.User.objects.exists() or Feed.objects.exists())
    assert set(Trip.objects.values_list("id", flat=True)) == {edited.id, joined.id}
    assert visitor.api("GET", f"trips/{edited.id}/").json()["role"] == "owner"
    assert list(edited.revisions.order_by("number").values_list("author__name", flat=True)) == ["—", None]
    assert list(joined.members.values_list("name", "user")) == [("—", None)]

    assert visitor.api("POST", "account/delete/", {"confirm": True}).status_code == 200
    assert not (Trip.objects.exists() or models.Visitor.objects.exists())


def test_the_admin_deletes_an_account_the_same_way_but_not_the_last_of_its_own(ada, visitor, trip_of, admin_client):
    join(trip_of(ada.traveller), visitor.traveller)
    admin_client.post(f"/admin/accounts/user/{ada.user.pk}/delete/", {"post": "yes"})
    assert Trip.objects.get().visitor == "a-visitor"
    farewell = {"confirm": True, "password": "password"}
    assert refusal(admin_client.post("/api/v1/account/delete/", farewell, "application/json"))[0] == 409


@pytest.fixture
def old_trip(trip_of):
    def make(key, start=None):
        trip = trip_of(Traveller(visitor=key), brief=Brief(city=town.ID, days=2, start=start))
        Trip.objects.filter(id=trip.id).update(updated_at=LONG_AGO)
        models.Visitor.objects.update_or_create(key=key, defaults={"seen_on": LONG_AGO.date()})
        return trip

    return make


def test_only_what_everyone_has_abandoned_expires(ada, old_trip, settings):
    old_trip("gone")
    join(old_trip("gone", LONG_AGO.date()), Traveller(visitor="busy"))
    old_trip("busy")
    ahead = old_trip("busy", timezone.localdate() + dt.timedelta(days=5))
    joined, read, returned, unseen = map(old_trip, ("host", "author", "back", "unseen"))
    join(joined, ada.traveller, "viewer")
    assert Visitor().get(Share.objects.create(trip=read).url.replace(settings.SITE_URL, "")).status_code == 200
    models.Visitor.objects.filter(key="unseen").delete()
    session = (back := Visitor()).session
    session["visitor"] = "back"
    session.save()
    back.api("GET", "trips/")
    Session.objects.create(session_key="old", expire_date=LONG_AGO)

    settings.VISITOR_DAYS = 0
    expiry.expire()
    assert (Trip.objects.count(), Session.objects.filter(pk="old").exists()) == (8, False)
    settings.VISITOR_DAYS = 365
    expiry.expire()
    assert set(Trip.objects.all()) == {ahead, joined, read, returned, unseen}
    assert not models.Visitor.objects.filter(key="gone").exists()
