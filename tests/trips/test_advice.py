import datetime as dt
from unittest import mock

import pytest
from django.utils import timezone

from backend.runtime.allowance import Allowance
from backend.trips import advising, errands, planning, remedies
from backend.trips.models import Advice, Trip
from planner.advice import Remedy, mending
from tests.support import town
from tests.support.trips import errors, refusal


@pytest.fixture(autouse=True)
def queue():
    with mock.patch.object(errands, "send", return_value=True) as send:
        yield send


def ask(visitor, trip, what):
    response = visitor.api("GET", f"trips/{trip['id']}/{what}/")
    assert response.status_code == 200, response.content
    return response.json()


def advised(visitor, trip, what):
    assert ask(visitor, trip, what)["state"] == "pending"
    advising.work(advice_id=Advice.objects.latest("id").id)
    return ask(visitor, trip, what)


@pytest.fixture
def poor(owner, trip):
    return owner.change(trip, field="budget", amount=10)


def test_a_trip_has_its_quality_and_a_split_of_its_budget(owner, trip):
    assert [part["aspect"] for part in trip["quality"]["parts"]] == [
        "interest",
        "compactness",
        "meals",
        "visits",
        "pace",
    ]
    assert trip["budget_split"] is None
    assert owner.edit(trip, op="remove", stop="dinner")["quality"]["score"] < trip["quality"]["score"]
    split = owner.change(trip, field="budget", amount=900)["budget_split"]
    assert sum(money["amount"] for money in split["by_kind"].values()) == 90000


def test_planning_and_editing_queue_no_advice(owner, trip, poor, queue):
    assert not Advice.objects.exists()
    assert ask(owner, owner.edit(poor, op="undo"), "conflict") == {"state": "done", "conflict": None}
    queue.assert_not_called()


def test_a_fix_is_one_revision_that_can_be_undone(owner, poor):
    conflict = advised(owner, poor, "conflict")["conflict"]
    assert conflict["proved"]
    assert [wish["label"] for wish in conflict["wishes"]] == ["Budget €10"]
    fixed = owner.edit(poor, op="choose", choice=conflict["fixes"][0]["id"])
    assert (fixed["revision"], fixed["job"], errors(fixed)) == (poor["revision"] + 1, None, [])
    assert "Budget €10" not in [chip["label"] for chip in fixed["chips"]]
    undone = owner.edit(fixed, op="undo")
    assert (undone["brief"], undone["plan"]) == (poor["brief"], poor["plan"])
    assert ask(owner, undone, "conflict")["conflict"] == conflict


def test_a_conflict_outlasts_an_edit_but_not_a_change_of_wishes_or_facts(owner, poor):
    choice = advised(owner, poor, "conflict")["conflict"]["fixes"][0]["id"]
    edited = owner.edit(poor, op="remove", stop="castle")
    assert ask(owner, edited, "conflict")["state"] == "done"
    assert refusal(owner.try_edit(poor, op="choose", choice=choice)) == (409, "changed")
    other = owner.change(edited, field="budget", amount=11)
    assert refusal(owner.try_edit(other, op="choose", choice=choice)) == (409, "changed")
    back = owner.edit(other, op="undo")
    town.hide("way/1")
    assert refusal(owner.try_edit(back, op="choose", choice=choice)) == (409, "changed")
    fresh = advised(owner, back, "conflict")["conflict"]["fixes"][0]["id"]
    assert errors(owner.edit(back, op="choose", choice=fresh)) == []


def test_a_choice_belongs_to_its_own_trip(owner, poor):
    choice = advised(owner, poor, "conflict")["conflict"]["fixes"][0]["id"]
    twin = owner.change(owner.planned_trip(), field="budget", amount=10)
    assert refusal(owner.try_edit(twin, op="choose", choice=choice)) == (409, "changed")
    assert refusal(owner.try_edit(poor, op="choose", choice=choice.split(".")[0] + ".99")) == (409, "changed")
    assert owner.try_edit(poor, op="choose", choice="first").status_code == 400


def test_an_alternative_is_one_revision_that_can_be_undone(owner, trip):
    first = advised(owner, trip, "alternatives")["alternatives"][0]
    chosen = owner.edit(trip, op="choose", choice=first["id"])
    assert (chosen["revision"], errors(chosen)) == (trip["revision"] + 1, [])
    assert chosen["plan"]["itinerary"] != trip["plan"]["itinerary"]
    assert owner.edit(chosen, op="undo")["plan"] == trip["plan"]


def test_a_remedy_is_an_ordinary_edit(owner, trip):
    broken = owner.edit(trip, op="move", stop="art", day=0)
    answer = ask(owner, broken, "remedies")
    assert (answer["revision"], answer["findings"][0]["finding"]) == (broken["revision"], errors(broken)[0])
    assert errors(owner.edit(broken, **answer["findings"][0]["remedies"][0]["edit"])) == []


def test_remedies_are_worked_out_once_for_the_same_stops(owner, trip):
    broken = owner.edit(trip, op="move", stop="art", day=0)
    first = ask(owner, broken, "remedies")
    noted = owner.edit(broken, op="set_note", stop="art", text="Side door")
    with mock.patch.object(planning, "remedies_for", return_value={}):
        assert ask(owner, noted, "remedies") == first | {"revision": noted["revision"]}
        assert ask(owner, owner.edit(noted, op="set_length", stop="art", minutes=91), "remedies")["findings"] == []


def test_remedies_for_a_day_that_an_edit_left_alone_are_only_tried_again(owner, trip):
    broken = owner.edit(trip, op="move", stop="art", day=0)
    first = ask(owner, broken, "remedies")["findings"][0]
    later = owner.edit(broken, op="set_day_start", day=1, time="09:05")
    with mock.patch.object(mending, "Proposals", wraps=mending.Proposals) as searches:
        assert ask(owner, later, "remedies")["findings"][0] == first
    assert all(call.args[0].message != first["finding"]["message"] for call in searches.call_args_list)


def test_a_kept_remedy_that_no_longer_works_is_not_offered(owner, trip):
    plan = Trip.objects.get(id=owner.edit(trip, op="move", stop="art", day=0)["id"]).plan
    fault = planning.findings_of(plan, planning.schedule_of(plan))[0]
    useless = Remedy(label="Stay longer", edit={"op": "set_length", "stop": "art", "minutes": 200})
    assert planning.remedies_for(plan, [fault], {fault: [useless]}) == planning.remedies_for(plan, [fault]) != {}


def test_a_busy_server_skips_only_the_remedies_that_nobody_asked_for(owner, trip, monkeypatch):
    monkeypatch.setattr(remedies, "UNBIDDEN", Allowance(share=1e-9, most_seconds=1e-6))
    broken = owner.edit(trip, op="move", stop="art", day=0)
    first, second = (owner.api("GET", f"trips/{trip['id']}/remedies/?optional=true").json() for _ in range(2))
    assert (first["skipped"], second["skipped"], second["findings"]) == (False, True, [])
    assert ask(owner, broken, "remedies") == first


def test_advice_that_fails_says_so_and_is_tried_again_when_asked(owner, poor):
    with mock.patch.object(planning, "conflict_in", side_effect=RuntimeError):
        assert advised(owner, poor, "conflict") == {"state": "failed", "conflict": None}
    assert advised(owner, poor, "conflict")["conflict"]


def test_lost_advice_is_sent_again_and_then_given_up(owner, trip, queue):
    ask(owner, trip, "alternatives")
    Advice.objects.update(sent_at=timezone.now() - dt.timedelta(seconds=30))
    assert ask(owner, trip, "alternatives")["state"] == "pending"
    assert queue.call_count == 2
    minute = dt.timedelta(minutes=1)
    Advice.objects.update(queued_at=timezone.now() - 5 * minute, sent_at=timezone.now() - minute)
    assert ask(owner, trip, "alternatives")["state"] == "failed"
    assert ask(owner, trip, "alternatives")["state"] == "pending"
