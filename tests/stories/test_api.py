"""The routes of the graph and of stories."""

import json
from unittest import mock

from backend.knowledge import tasks, tellings
from backend.trips import jobs, models
from tests.stories.alderby import ARCHITECT, PLACES
from tests.support import town
from tests.support.model_server import completion
from tests.support.trips import refusal


def story(visitor, trip, query=""):
    return visitor.api("GET", f"trips/{trip['id']}/story/{query}").json()


def planned(visitor, trip):
    jobs.run(job_id=models.Trip.objects.get(id=trip["id"]).job_id)
    return visitor.reread(trip)


def test_a_place_has_links_related_places_and_answers_and_is_found_by_its_architect(owner):
    path = f"/api/v1/cities/{town.ID}/knowledge/"
    known = owner.get(path, {"place": "way/1", "q": "谁设计的"}, headers={"Accept-Language": "zh"}).json()
    assert [(link["label"], link["value"]) for link in known["links"]][-1] == ("年代", "1852年")
    assert [place["id"] for place in known["related"][0]["places"]] == ["way/2", "way/3"]
    assert "Ilma Varpunen" in known["answer"]["sentences"][0]["text"]
    found = owner.get(f"/api/v1/cities/{town.ID}/places/", {"q": "more by varpunen"}).json()
    assert {place["id"]: place["tags"]["topic"] for place in found} == {f"way/{n}": "Ilma Varpunen" for n in (1, 2, 3)}

    town.hide("way/3")
    assert len(owner.get(path, {"place": "way/1"}).json()["related"][0]["places"]) == 1
    assert owner.get(path, {"place": "way/3"}).status_code == 404
    assert owner.get("/api/v1/cities/nowhere/knowledge/", {"place": "way/1"}).status_code == 404
    assert owner.get(path, {"place": "way/1", "q": "x" * 201}).status_code == 400


def test_a_tour_asked_for_in_words_is_planned_around_its_theme(owner):
    trip = planned(owner, owner.request_trip("A Varpunen tour of Alderby"))
    tour = story(owner, trip)
    assert (tour["title"], len(trip["plan"]["days"])) == ("In the footsteps of Ilma Varpunen", 1)
    assert sum(passage["on_theme"] for passage in tour["passages"]) >= 2
    assert "architect" in [passage["link"] for passage in tour["passages"]]


def test_a_theme_is_picked_by_editors_only_and_the_story_follows_edits(owner, stranger):
    trip = owner.planned_trip()
    path, before = f"trips/{trip['id']}/story/", story(owner, trip)
    assert (before["theme"], before["themes"][0]["topic"]) == (None, ARCHITECT)
    assert story(owner, trip, "?voice=historian")["passages"][0]["text"] != before["passages"][0]["text"]
    assert owner.api("GET", f"{path}?voice=pirate").status_code == 400
    assert [stranger.api(method, path, {"topic": None}).status_code for method in ("GET", "PUT")] == [404, 404]

    name = PLACES["way/2"].name_in("en")
    assert name in json.dumps(before["passages"])
    owner.edit(trip, op="remove", stop="art")
    assert name not in json.dumps(story(owner, trip)["passages"])

    assert "no_theme" in refusal(owner.api("PUT", path, {"topic": "person/otso-kaarna"}))
    assert owner.api("PUT", path, {"topic": ARCHITECT}).status_code == 202
    trip = planned(owner, trip)
    assert story(owner, trip)["theme"] == ARCHITECT
    assert story(owner, owner.edit(trip, op="undo"))["theme"] is None


def test_a_model_retells_in_the_queue_and_only_what_an_edit_changed_is_asked_again(owner, request):
    trip = owner.planned_trip()
    plain = [passage["text"] for passage in story(owner, trip)["passages"]]
    model = request.getfixturevalue("model")
    with mock.patch.object(tasks.retell_passages, "apply_async") as queue:
        waiting = story(owner, trip)
        assert (waiting["pending"], [passage["text"] for passage in waiting["passages"]]) == (True, plain)
        texts = [f"{plain[0]} Enjoy it.", f"{plain[1]} Napoleon slept here in 1812.", *["Hm"] * 4]
        model.body = completion(json.dumps({"texts": texts}))
        for call in queue.call_args_list:
            tellings.write(ids=call.args[0][0])
            model.status = 500
        queue.reset_mock()
        done = story(owner, trip)
        assert [passage["text"] for passage in done["passages"]] == [texts[0], *plain[1:]]
        assert (done["pending"], done["passages"][0]["by"], queue.called) == (False, "model", False)
        story(owner, owner.edit(trip, op="remove", stop="science"))
        assert sum(len(call.args[0][0]) for call in queue.call_args_list) <= 1
