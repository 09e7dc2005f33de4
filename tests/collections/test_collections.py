import pytest

from backend.accounts import belongings
from backend.accounts.travellers import Traveller
from backend.collections import services
from backend.collections.models import Collection
from backend.trips import jobs
from backend.trips.models import Trip
from planner.posts import MAX_POST
from tests.support.company import ok, public_token
from tests.support.trips import Visitor, refusal

POST = """My Alderby

Founder's Statue: rub its <b>shoe</b> for luck.
Golden Dragon Pagoda: lovely at dusk.
Alder Castle is a tourist trap.
Noodle House: the best dumplings.
"""


@pytest.fixture
def collection(owner):
    return ok(owner.api("POST", "collections/", {"text": POST}))


def at(collection, rest=""):
    return f"collections/{collection['id']}/{rest}"


def planned(someone, trip):
    jobs.run(job_id=Trip.objects.get(id=trip["id"]).job_id)
    trip = someone.reread(trip)
    return trip, {stop["place"]: stop for day in trip["plan"]["itinerary"]["days"] for stop in day["stops"]}


def test_a_post_becomes_a_collection_that_can_be_corrected(owner, collection):
    statue, pagoda, castle, _ = collection["clippings"]
    assert (collection["title"], collection["places"]) == ("My Alderby", 3)
    assert (statue["place"]["id"], statue["tip"]) == ("node/12", "rub its <b>shoe</b> for luck.")
    assert (pagoda["place"], pagoda["name"], castle["avoid"]) == (None, "Golden Dragon Pagoda", True)

    link = at(collection, f"clippings/{pagoda['id']}/")
    assert refusal(owner.api("PATCH", link, {"place": "way/999"})) == (400, "unknown_place")
    assert ok(owner.api("PATCH", link, {"place": "way/7"}))["clippings"][1]["place"]["name"] == "Water Tower"
    assert ok(owner.api("DELETE", at(collection, f"clippings/{castle['id']}/")))["places"] == 3
    ok(owner.api("PATCH", at(collection), {"title": "Spring"}))
    assert [(each["title"], each["places"]) for each in ok(owner.api("GET", "collections/"))] == [("Spring", 3)]


def test_a_trip_from_it_has_its_places_with_their_tips_which_a_link_does_not_show(owner, collection):
    trip, stops = planned(owner, ok(owner.api("POST", at(collection, "trips/"), {"days": 1})))
    assert trip["title"] == "My Alderby"
    assert "node/26" in stops and "way/4" not in stops
    assert "luck" in stops["node/12"]["note"]["text"]
    assert b"your collections" not in Visitor().api("GET", f"shared/{public_token(owner, trip)}/").content


def test_only_its_owners_plans_lean_on_it_and_only_while_they_want(owner, stranger, collection):
    def sees_the_castle(someone):
        return "way/4" in planned(someone, someone.request_trip())[1]

    assert not sees_the_castle(owner)
    assert sees_the_castle(stranger)
    ok(owner.api("PATCH", at(collection), {"in_plans": False}))
    assert sees_the_castle(owner)


def test_nobody_else_reaches_it(stranger, collection):
    clipping = f"clippings/{collection['clippings'][0]['id']}/"
    theirs = ok(stranger.api("POST", "collections/", {"text": "We saw Mill Park."}))
    asked = [(method, at(collection), {}) for method in ("GET", "PATCH", "DELETE")]
    asked += [(method, at(of, clipping), {}) for method in ("PATCH", "DELETE") for of in (collection, theirs)]
    asked += [(method, at(collection, "publication/"), {}) for method in ("PUT", "DELETE")]
    asked += [("POST", at(collection, "trips/"), {"days": 1})]
    assert {refusal(stranger.api(*each)) for each in asked} == {(404, "not_found")}
    assert ok(Visitor().api("GET", "collections/")) == []


def test_publishing_shows_no_tip_and_ends_with_the_collection(owner, stranger, collection):
    entry = f"library/{ok(owner.api('PUT', at(collection, 'publication/')))['published']}/"
    shown = stranger.api("GET", entry).content
    assert b"Noodle House" in shown and b"luck" not in shown and b"Alder Castle" not in shown
    ok(owner.api("DELETE", at(collection)))
    assert stranger.api("GET", entry).status_code == 404


def test_it_moves_to_an_account_and_is_exported_and_erased_with_it(owner, collection):
    ok(owner.sign("signup"))
    assert ok(owner.api("GET", at(collection))) == collection
    traveller = Traveller(user_id=Collection.objects.get().owner_id)
    assert dict(belongings.files_of(traveller=traveller))["collections.json"][0].title == "My Alderby"
    belongings.erase(traveller=traveller)
    assert not Collection.objects.exists()


def test_limits(owner, collection, monkeypatch):
    assert refusal(owner.api("POST", "collections/", {"text": "字" * (MAX_POST + 1)})) == (400, "invalid")
    assert refusal(owner.api("POST", "collections/", {"text": POST, "city": "atlantis"})) == (400, "unknown_city")
    monkeypatch.setattr(services, "MAX_COLLECTIONS", 1)
    assert refusal(owner.api("POST", "collections/", {"text": POST})) == (409, "too_many_collections")
