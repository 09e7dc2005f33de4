"""What `bench faults` found."""

import datetime as dt
from unittest import mock

import pytest
from django.core.cache import cache
from django.db import OperationalError
from django.db.models import F
from redis import RedisError

from backend.trips import broker, errands, jobs, tasks
from backend.trips.models import Advice, Job, Narration


@pytest.fixture
def sent(db, monkeypatch):
    """What was handed to Celery. While `sent.error` is set, Redis is away."""

    class Sent(list):
        error = None

    def take(name):
        def apply_async(args, **_):
            if sent.error:
                raise sent.error
            sent.append((name, *args))

        return apply_async

    tasks.recover()
    sent = Sent()
    monkeypatch.setattr(broker, "REST_SECONDS", 0)
    for name in ("plan", "narrate", "advise"):
        monkeypatch.setattr(getattr(tasks, name), "apply_async", take(name))
    return sent


def age(model, seconds, **fields):
    delta = dt.timedelta(seconds=seconds)
    model.objects.update(sent_at=F("sent_at") - delta, queued_at=F("queued_at") - delta, **fields)


def test_work_of_a_dead_worker_is_taken_up_though_nobody_is_looking(model, owner, sent):
    trip = owner.planned_trip("1 day in Alderby")
    owner.api("GET", f"trips/{trip['id']}/alternatives/")
    for kind in (Job, Narration, Advice):
        age(kind, 5, state="running", attempts=1)
    sent.clear()
    tasks.recover()
    assert [name for name, _ in sent] == ["plan", "narrate", "advise"]


def test_a_plan_asked_for_while_redis_restarts_is_made_afterwards(owner, sent, django_capture_on_commit_callbacks):
    sent.error = RedisError()
    with django_capture_on_commit_callbacks(execute=True):
        owner.request_trip()
    age(Job, 15)
    tasks.recover()
    sent.error = None
    tasks.recover()
    assert sent == [("plan", Job.objects.get(state="queued").id)]


def test_an_emptied_redis_is_given_its_jobs_again_at_once(owner, sent):
    owner.request_trip()
    cache.clear()
    tasks.recover()
    tasks.recover()
    assert sent == [("plan", Job.objects.get().id)]


def test_a_job_in_a_long_queue_is_sent_ever_more_rarely(owner, sent):
    owner.request_trip()
    for _ in range(10):
        age(Job, 11)
        tasks.recover()
    assert 2 <= len(sent) <= 4


def test_losing_the_database_is_not_the_requests_fault(owner, sent):
    owner.request_trip()
    with mock.patch.object(jobs, "plan_brief", side_effect=OperationalError()):
        jobs.run(job_id=Job.objects.get().id)
    age(Job, 5)
    tasks.recover()
    assert (Job.objects.get().state, len(sent)) == ("queued", 1)


@pytest.mark.parametrize(("state", "cause"), [("running", "crashes"), ("queued", "no_worker")])
def test_a_narration_that_cannot_be_made_fails_with_its_cause(model, owner, sent, state, cause):
    trip = owner.planned_trip("1 day in Alderby")
    age(Narration, 600, state=state, attempts=errands.MAX_ATTEMPTS)
    tasks.recover()
    assert len(sent) == 1 + (state == "queued")  # However late it is noticed, it gets a second chance.
    age(Narration, 15)
    tasks.recover()
    tasks.narrate(Narration.objects.get(state="failed", cause=cause).id)
    assert not model.requests
    assert not owner.reread(trip)["plan"]["days"][0]["narration"]["pending"]


def test_a_redis_that_is_away_is_not_waited_for_again_at_once(model, owner, monkeypatch):
    monkeypatch.setattr(broker, "_failed_at", float("-inf"))
    with mock.patch.object(tasks.narrate, "apply_async", side_effect=RedisError()) as sending:
        trip = owner.planned_trip()
    assert sending.call_count == 1
    assert [day["narration"]["pending"] for day in trip["plan"]["days"]] == [True, True]


def test_without_the_database_a_share_page_asks_to_be_loaded_again(owner, trip):
    url = owner.api("POST", f"trips/{trip['id']}/share/", {}).json()["url"]
    with mock.patch("django.db.backends.utils.CursorWrapper.execute", side_effect=OperationalError()):
        page, read = owner.get(url), owner.api("GET", f"trips/{trip['id']}/")
    assert (page.status_code, page["Refresh"]) == (503, "2")
    assert (read.status_code, read["Retry-After"], read.json()["error"]["code"]) == (503, "2", "unavailable")
