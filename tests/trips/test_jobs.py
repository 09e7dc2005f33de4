import datetime as dt
from unittest import mock

import pytest
from django.db import connections
from django.db.models import F

from backend.trips import errands, jobs, tasks
from backend.trips.models import Job, Trip
from planner.solving import NoPlan
from tests.support.trips import errors, finish_job, refusal, sample_trip, stop_ids


@pytest.fixture
def sent(monkeypatch):
    """The ids of the jobs handed to Celery."""
    ids = []
    monkeypatch.setattr(tasks.plan, "apply_async", lambda args, **_: ids.extend(args))
    return ids


def age(seconds, **fields):
    delta = dt.timedelta(seconds=seconds)
    Job.objects.update(sent_at=F("sent_at") - delta, queued_at=F("queued_at") - delta, **fields)


def test_a_request_is_queued_after_commit_and_planned_by_the_solver(owner, sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        trip = owner.request_trip()
        assert (trip["plan"], trip["job"]["state"], sent) == (None, "queued", [])
    tasks.plan(*sent)
    planned = owner.reread(trip)
    assert planned["job"] == {"state": "done", "stage": None, "progress": 1, "error": None}
    assert all(len(day["stops"]) >= 4 and day["narration"]["text"] for day in planned["plan"]["days"])
    assert not errors(planned)
    assert not planned["can_undo"]
    tasks.plan(*sent)
    assert owner.reread(trip) == planned


@pytest.mark.parametrize("change", [{"field": "pace", "pace": "relaxed"}, {"field": "days", "days": 3}])
def test_replanning_keeps_a_pin(owner, trip, change):
    owner.change(owner.edit(trip, op="pin", stop="castle", time="14:30"), **change)
    tasks.plan(Job.objects.latest("id").id)
    visits = owner.reread(trip)["plan"]["days"][0]["stops"]
    assert [(visit["source_id"], visit["start"]) for visit in visits if visit["pinned"]] == [("way/4", "14:30")]


def test_an_unreadable_request_makes_no_trip(owner):
    response = owner.api("POST", "trips/", {"text": "3 days in Atlantis"})
    assert refusal(response) == (400, "unknown_city")
    assert "import osm" in response.json()["error"]["message"]
    assert owner.api("GET", "trips/").json() == []


def test_progress_shows_while_it_runs(owner, monkeypatch):
    trip, seen = owner.request_trip(), []

    def solver(*, brief, progress, **_):
        for stage in ("ranking", "improving"):
            progress(stage)
            seen.append(owner.reread(trip)["job"])
        return sample_trip(brief=brief)

    monkeypatch.setattr(jobs, "plan_brief", solver)
    jobs.run(job_id=Job.objects.get().id)
    assert [(job["state"], job["stage"]) for job in seen] == [("running", "ranking"), ("running", "improving")]
    assert 0 < seen[0]["progress"] < seen[1]["progress"] < 1


@pytest.mark.parametrize(("error", "said"), [(NoPlan("Nothing is open."), "Nothing is open."), (KeyError(), "log")])
def test_a_failure_is_recorded_and_the_trip_can_be_planned_again(owner, error, said):
    trip = owner.request_trip()
    with mock.patch.object(jobs, "plan_brief", side_effect=error):
        jobs.run(job_id=Job.objects.get().id)
    job = owner.reread(trip)["job"]
    assert job["state"] == "failed"
    assert said in job["error"]
    assert owner.api("POST", f"trips/{trip['id']}/replan/").status_code == 202
    finish_job(trip["id"])
    assert owner.reread(trip)["plan"]


def test_a_job_overtaken_while_it_runs_writes_nothing(owner):
    trip = owner.request_trip()

    def solver(*, brief, **_):
        owner.change(trip, field="days", days=1)
        return sample_trip(brief=brief)

    with mock.patch.object(jobs, "plan_brief", solver):
        jobs.run(job_id=Job.objects.get().id)
    assert owner.reread(trip)["plan"] is None
    finish_job(trip["id"])
    assert len(owner.reread(trip)["plan"]["days"]) == 1


def test_undo_calls_off_a_job(owner, trip):
    waiting = owner.change(trip, field="pace", pace="full")
    job = Job.objects.latest("id")
    undone = owner.edit(waiting, op="undo")
    jobs.run(job_id=job.id)
    assert owner.reread(trip) == undone
    assert (undone["job"], undone["brief"], undone["plan"]) == (None, trip["brief"], trip["plan"])


def test_a_job_whose_trip_is_erased_ends_quietly(owner):
    trip = owner.request_trip()

    def solver(*, brief, **_):
        Trip.objects.filter(id=trip["id"]).delete()
        return sample_trip(brief=brief)

    with mock.patch.object(jobs, "plan_brief", solver):
        jobs.run(job_id=Job.objects.get().id)
    assert not Job.objects.exists()


def test_a_job_lost_with_redis_is_sent_again_and_at_last_failed(owner, sent):
    trip = owner.request_trip()
    age(15)
    assert [owner.reread(trip)["job"]["state"] for _ in range(2)] == ["queued"] * 2
    assert len(sent) == 1
    age(600)
    assert "No worker" in owner.reread(trip)["job"]["error"]


def test_a_running_job_is_left_alone_until_its_worker_dies(owner, sent):
    trip = owner.request_trip()
    job = Job.objects.get()
    worker = connections.create_connection("default")
    with worker.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [f"tripwright.plan.{job.id}"])
        age(600, state="running", attempts=1)
        jobs.run(job_id=job.id)
        assert (owner.reread(trip)["job"]["state"], sent) == ("running", [])
        cursor.execute("SELECT pg_advisory_unlock_all()")
    worker.close()
    assert (owner.reread(trip)["job"]["state"], sent) == ("queued", [job.id])


def test_a_job_that_keeps_killing_its_worker_fails(owner, sent):
    trip = owner.request_trip()
    age(15, state="running", attempts=errands.MAX_ATTEMPTS)
    assert "interrupted" in owner.reread(trip)["job"]["error"]


def test_a_starting_worker_picks_up_unfinished_jobs(owner, trip, sent):
    owner.request_trip()
    jobs.JOBS.recover_all(at_once=True)
    assert sent == [Job.objects.get(state="queued").id]


def test_planning_for_another_city_keeps_the_notes_and_lists_the_bookings(owner, trip):
    flight = {"kind": "flight", "title": "AY1", "reference": "QX7", "start": {"time": "2027-03-02T08:00"}}
    trip = owner.edit(trip, op="set_note", text="Bring the adapter")
    trip = owner.edit(trip, op="set_note", day=1, text="Sleep in")
    trip = owner.edit(trip, op="set_note", stop=stop_ids(trip, 0)[0], text="Side door")
    trip = owner.edit(trip, op="add_bookings", bookings=[flight])
    owner.api("POST", f"trips/{trip['id']}/replan/")

    def solver(*, brief, **_):
        elsewhere = sample_trip(brief=brief)
        return elsewhere.replace(city=elsewhere.city.replace(id="elsewhere"))

    with mock.patch.object(jobs, "plan_brief", solver):
        jobs.run(job_id=Job.objects.latest("id").id)
    kept = Job.objects.latest("id").trip.plan.itinerary
    assert (kept.note.text, kept.days[1].note.text) == ("Bring the adapter", "Sleep in")
    left = kept.days[0].note
    assert left.private and "AY1 · 2027-03-02 08:00 · QX7" in left.text and "Side door" in left.text
