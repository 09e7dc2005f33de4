import json

import pytest

from backend.accounts import belongings
from backend.accounts.models import User
from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError
from backend.library import services
from backend.library.leanings import leanings_for
from backend.library.limits import PUBLISHED_A_MINUTE
from backend.library.models import Entry
from backend.library.selectors import precedents_in
from backend.trips import models, planning
from backend.trips.leanings import NOBODY
from planner.brief import Brief
from planner.itinerary import Note, Stop
from tests.library.conftest import browse, publish
from tests.support import town
from tests.support.trips import TUESDAY, Visitor, refusal

BRIEF = Brief(city=town.ID, days=2, start=TUESDAY)
SOMEONE = Traveller(visitor="someone")


def library_leanings():
    return vars(leanings_for(task=planning.task_for(BRIEF, None), asker=NOBODY))


def planned():
    return planning.plan_brief(brief=BRIEF, progress=lambda stage: None)


def test_a_trip_shapes_other_plans_only_while_it_is_published(owner):
    alone, nothing = planned(), library_leanings()
    trip = owner.planned_trip()
    assert owner.api("POST", f"trips/{trip['id']}/share/", {}).status_code < 300
    assert library_leanings() == nothing and not any(nothing.values())
    publish(owner, trip)
    shaped = planned()
    assert shaped.itinerary != alone.itinerary
    assert [reason.en for reason in shaped.reasons["way/1"]] == ["A similar trip in the library goes here."]
    assert owner.api("DELETE", f"trips/{trip['id']}/publication/").json()["entries"] == []
    assert planned() == alone and not Entry.objects.exists()


def test_the_snapshot_has_nothing_private(owner, stranger):
    trip = owner.planned_trip("2 days in Alderby SECRET")
    row = models.Trip.objects.get(id=trip["id"])
    home, day = town.place("own/1", "SECRET flat", "sight", "park", 2, 2), row.plan.itinerary.days[0]
    stops = (day.stops[0].replace(note=Note(text="SECRET")), Stop(id="own", place=home.id, minutes=30), *day.stops[1:])
    row.set_plan(row.plan.with_place(home).with_day(0, day.replace(stops=stops, note=Note(text="SECRET"))))
    row.title = row.owner_name = "SECRET"
    row.save()
    entry = publish(owner, trip)
    assert [stop["id"] for stop in entry["days"][0]] == ["way/1", "way/2", "node/22", "way/4", "node/21"]
    seen = json.dumps([browse(stranger), list(Entry.objects.values("days_json", "search_text", "title"))])
    copied = json.dumps(stranger.api("POST", f"library/{entry['id']}/copy/", {}).json())
    for private in ("SECRET", "secret", "own/1", TUESDAY.isoformat(), trip["id"], row.visitor):
        assert private not in seen + copied
    assert "node/31" not in seen


def test_later_edits_stay_private_until_it_is_updated(owner, trip, stranger):
    first = publish(owner, trip)
    owner.edit(trip, op="remove", stop="castle")
    assert browse(stranger, "q=castle") and owner.api("GET", f"trips/{trip['id']}/publication/").json()["behind"]
    assert publish(owner, trip, title=" Our\nweekend ")["id"] == first["id"]
    assert not browse(stranger, "q=castle") and browse(stranger)[0]["title"] == "Our weekend"


def test_only_the_owner_publishes_or_withdraws(owner, trip, stranger):
    entry, path = publish(owner, trip), f"trips/{trip['id']}/publication/"
    assert entry["mine"] and not browse(stranger)[0]["mine"]
    assert {stranger.api(method, path, {}).status_code for method in ("GET", "PUT", "DELETE")} == {404}
    key = models.Trip.objects.get(id=stranger.request_trip()["id"]).visitor
    models.Member.objects.create(trip_id=trip["id"], visitor=key, name="Bo", role="editor")
    assert {stranger.api(method, path, {}).status_code for method in ("GET", "PUT", "DELETE")} == {403}
    assert stranger.api("DELETE", f"library/{entry['id']}/").status_code == 404
    assert owner.api("DELETE", f"library/{entry['id']}/").status_code == 204


@pytest.mark.parametrize("way", ["binned", "hidden", "erased"])
def test_it_is_gone_for_everyone_once(way, owner, trip, stranger):
    entry = publish(owner, trip)
    assert owner.sign("signup").status_code < 300
    traveller = Traveller(user_id=User.objects.get().pk)
    assert browse(owner)[0]["mine"] and "library.json" in dict(belongings.files_of(traveller=traveller))
    if way == "binned":
        owner.api("DELETE", f"trips/{trip['id']}/")
    elif way == "hidden":
        Entry.objects.update(hidden=True)
        assert owner.api("PUT", f"trips/{trip['id']}/publication/", {}).json()["hidden"]
    else:
        belongings.erase(traveller=traveller)
    assert browse(stranger) == precedents_in(city_id=town.ID) == []
    assert stranger.api("GET", f"library/{entry['id']}/").status_code == 404
    assert stranger.api("POST", f"library/{entry['id']}/copy/", {}).status_code == 404


def test_publishing_is_limited(owner, trip, monkeypatch):
    monkeypatch.setattr(services, "MAX_BY_ONE_AUTHOR", 1)
    publish(owner, trip)
    other = f"trips/{owner.planned_trip()['id']}/publication/"
    assert refusal(owner.api("PUT", other, {})) == (409, "too_many_published")
    for _ in range(PUBLISHED_A_MINUTE - 2):
        publish(owner, trip)
    assert owner.api("PUT", other, {}).status_code == 429


def test_visitors_are_one_author_however_many_cookies_they_have(owner):
    for visitor in (owner, Visitor()):
        publish(visitor, visitor.planned_trip())
    assert [route.author for route in precedents_in(city_id=town.ID)] == ["visitors"] * 2


def test_a_post_is_cut_into_days_replaced_and_withdrawn(owner):
    def post(*ids):
        return services.publish_post(traveller=SOMEONE, source="post:1", city=town.ID, title="Tips", days=[ids])

    ids = [f"way/{number}" for number in range(1, 11)]
    entry = post(*ids, "node/31", "nowhere")
    assert len(entry.days) == 2 and [call.place for day in entry.days for call in day] == ids
    assert post("way/2", "way/1").id == entry.id
    with pytest.raises(ApiError, match="at least 2"):
        post("way/1", "node/31")
    services.withdraw_post(source="post:1")
    assert browse(owner) == []
