import datetime as dt
import json

from backend.trips import jobs, models
from tests.exchange.files import send
from tests.profiles.test_review_files import takeout
from tests.support import town
from tests.support.company import call, joined, ok, public_token
from tests.support.trips import PLACES, Visitor


def profile_of(person):
    return ok(person.api("GET", "profile/"))


def remembered(person):
    return {each["name"]: (each["act"], each["stars"], each["been"]) for each in profile_of(person)["places"]}


def rate(person, place, stars):
    return person.api("PUT", "profile/rating/", {"city": town.ID, "place": place, "stars": stars})


def from_profile(trip):
    return [chip["label"] for chip in trip["chips"] if chip["origin"]["how"] == "profile"]


def test_the_owner_is_told_why_and_nobody_else_learns_the_profile(owner):
    stated = {"diets": ["vegetarian"], "mobility": ["step_free"], "companions": [{"name": "Zed", "likes": ["garden"]}]}
    ok(owner.api("PUT", "profile/", stated))
    trip = owner.request_trip("1 day in Alderby")
    jobs.run(job_id=models.Trip.objects.get(id=trip["id"]).job_id)
    trip = owner.reread(trip)
    assert "For Zed, who likes gardens." in ok(call(owner, "GET", trip, "card/?place=way/8"))["why"]
    assert "For Zed, who likes gardens." in trip["plan"]["days"][0]["narration"]["text"]

    member, token, copier = joined(owner, trip, "editor", "Ben"), public_token(owner, trip), Visitor()
    stop = trip["plan"]["itinerary"]["days"][0]["stops"][0]["id"]
    paths = ("", "card/?place=way/8", "card/?place=node/24", f"suggestions/?stop={stop}", "history/", "export/json/")
    seen = [call(member, "GET", trip, path) for path in paths]
    seen += [copier.api("GET", f"shared/{token}/"), copier.api("POST", f"shared/{token}/copy/", {"title": ""})]
    for response in seen:
        text = json.dumps(ok(response))
        assert [word for word in ("Zed", '"profile"', "step_free", "Vegetarian", "gardens") if word in text] == []
    assert ok(seen[0])["plan"]["itinerary"] == trip["plan"]["itinerary"]


def test_edits_are_learned_afterwards_and_an_undo_takes_them_back(owner):
    trip = owner.planned_trip()
    assert remembered(owner) == {}
    trip = owner.edit(trip, op="add", place="way/5", day=1, last=True)
    trip = owner.edit(trip, op="remove", stop="art")
    member = joined(owner, trip, "editor", "Ben")
    trip = member.edit(trip, op="remove", stop="science")
    acts = {name: act for name, (act, _, _) in remembered(owner).items()}
    assert (acts["Mill Park"], acts["Museum of Art"], acts["Alder Castle"]) == ("added", "removed", "kept")
    assert "Science Centre" not in acts and remembered(member)["Science Centre"][0] == "removed"
    owner.edit(trip, op="undo")
    assert "Museum of Art" not in remembered(owner)


def test_a_trip_that_has_ended_counts_as_seen(owner):
    trip, today = owner.planned_trip(), dt.date.today()
    row = models.Trip.objects.get(id=trip["id"])
    row.brief_json["start"] = str(today - dt.timedelta(days=5))
    row.save()
    assert remembered(owner) == {}  # It was made after its dates.
    models.Trip.objects.update(created_at=row.created_at - dt.timedelta(days=30))
    assert remembered(owner)["Alder Castle"] == ("kept", None, True)


def test_what_was_learned_can_be_corrected_exported_and_erased(owner, stranger):
    owner.edit(owner.planned_trip(), op="remove", stop="art")
    for place in ("way/1", "way/10"):
        ok(rate(owner, place, 5))
    assert from_profile(owner.request_trip()) == ["Churches"]
    ok(owner.api("PUT", "profile/", {"muted": ["church"]}))
    assert from_profile(owner.request_trip()) == []

    id = next(each["id"] for each in profile_of(owner)["places"] if each["name"] == "St Olaf's Church")
    ok(stranger.api("PUT", "profile/", {}))
    assert stranger.api("PUT", f"profile/places/{id}/", {"stars": 1, "been": False}).status_code == 404
    assert stranger.api("DELETE", f"profile/places/{id}/").status_code == 404
    assert ok(stranger.api("GET", "profile/export/"))["places"] == []
    ok(owner.api("PUT", f"profile/places/{id}/", {"stars": 2, "been": False}))
    assert {each["place"]: each["stars"] for each in ok(owner.api("GET", "profile/export/"))["places"]}["way/10"] == 2
    ok(owner.api("DELETE", "profile/places/"))
    assert remembered(owner) == {}


def test_nothing_is_learned_from_the_time_when_learning_was_off(owner):
    ok(owner.api("PUT", "profile/", {"learning": False}))
    owner.edit(owner.planned_trip(), op="remove", stop="art")
    assert rate(owner, "way/1", 5).status_code == send(owner, "profile/reviews/", b"Mill Park 5/5").status_code == 409
    ok(owner.api("PUT", "profile/", {"learning": True}))
    assert remembered(owner) == {}


def test_reviews_are_linked_where_that_is_sure_and_teach_either_way(owner):
    art = PLACES["way/2"]
    file = takeout((art.name, 5, art.lat, art.lon), ("Louvre Museum", 5, 48.86, 2.34), ("Mill Park", 1, 51.5, -0.1))
    outcome = ok(send(owner, "profile/reviews/", file.encode()))
    assert outcome == {"linked": 1, "unlinked": ["Louvre Museum", "Mill Park"], "unrated": []}
    assert from_profile(owner.request_trip()) == ["Museums"]
    assert ok(send(owner, "profile/reviews/", b"Museum of Art 2/5\nWater Tower"))["unrated"] == ["Water Tower"]
    assert remembered(owner)["Museum of Art"] == (None, 2, True)


def test_a_visitors_profile_joins_their_account(owner):
    ok(owner.api("PUT", "profile/", {"likes": ["art"], "pace": "full"}))
    ok(owner.sign("signup"))
    elsewhere = Visitor()
    ok(
        elsewhere.api(
            "PUT", "profile/", {"likes": ["park"], "dislikes": ["art"], "pace": "relaxed", "diets": ["halal"]}
        )
    )
    ok(rate(elsewhere, "way/1", 4))
    ok(elsewhere.sign("login"))
    merged = profile_of(owner)["profile"]
    assert [merged[name] for name in ("likes", "dislikes", "pace", "diets")] == [["art", "park"], [], "full", ["halal"]]
    assert list(remembered(owner)) == ["Alderby Cathedral"]


def test_a_bad_profile_is_refused_with_its_cause_and_the_old_one_stays(owner):
    ok(owner.api("PUT", "profile/", {"likes": ["art"]}))
    for bad, said in (
        ({"likes": ["zorbing"]}, "zorbing"),
        ({"likes": ["art"], "dislikes": ["art"]}, "both liked and disliked"),
        ({"home": "atlantis"}, "home city"),
        ({"budget": {"amount": 50, "currency": "XXZ"}}, "XXZ"),
        ({"liks": []}, "liks"),
    ):
        response = owner.api("PUT", "profile/", bad)
        assert response.status_code == 400 and said in response.json()["error"]["message"]
    assert profile_of(owner)["profile"]["likes"] == ["art"]
    assert rate(owner, "way/404", 3).status_code == 404
