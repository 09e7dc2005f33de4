"""Planning in the background: queued after commit, safe to run twice, and never pending for ever."""

import datetime as dt
import logging

from celery.exceptions import SoftTimeLimitExceeded
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from backend.traces import recording
from backend.traces import services as traces
from backend.trips import revisions
from backend.trips.errands import DATABASE_AWAY, Errands
from backend.trips.leanings import asker_of
from backend.trips.models import Job, Trip
from backend.trips.planning import plan_brief
from planner import itinerary
from planner.edits import Restore
from planner.relocating import with_what_was_written
from planner.solving import NoPlan

logger = logging.getLogger(__name__)

GIVE_UP_AFTER = dt.timedelta(minutes=2)

_FAILURES = {
    "no_worker": {
        "en": "No worker was free to plan this trip. Plan again in a moment.",
        "zh": "暂时没有空闲的规划进程。请稍后重新规划。",
    },
    "crashes": {
        "en": "Planning was interrupted several times. Plan again, perhaps with fewer days.",
        "zh": "规划多次中断。请重新规划，或减少天数。",
    },
    "slow": {
        "en": "Planning took too long. Plan again, perhaps with fewer days.",
        "zh": "规划用时过长。请重新规划，或减少天数。",
    },
    "bug": {
        "en": "Something went wrong while planning; the server's log has the details. Try changing the request.",
        "zh": "规划时出了问题，详情见服务器日志。请试着修改需求。",
    },
}


def queue(trip: Trip) -> None:
    """Plan the trip's brief once the caller's transaction commits."""
    trip.job = job = Job.objects.create(trip=trip, revision=trip.revision)
    trip.save(update_fields=["job"])
    traces.begin(job, recording.hand_over())
    transaction.on_commit(lambda: JOBS.send(job.id))


def run(*, job_id: int) -> None:
    with JOBS.claimed(job_id) as mine:
        if not mine or not (job := Job.objects.select_related("trip").filter(id=job_id).first()):
            return

        def report(stage: str) -> None:
            JOBS.pending(job_id).update(stage=stage)

        trace = traces.id_of(job)
        try:
            with recording.recorded(trace) as record:
                waited = (timezone.now() - job.queued_at) // dt.timedelta(milliseconds=1)
                record.stages.append(recording.TimedStage(name="waiting", ms=waited))
                try:
                    plan = plan_brief(
                        brief=job.trip.brief,
                        progress=report,
                        before=job.trip.plan,
                        seed=job.revision,
                        asker=asker_of(job.trip),
                    )
                finally:
                    traces.extend(record)
            _finish(job, plan)
        except NoPlan as error:
            JOBS.pending(job_id).update(state=Job.State.FAILED, error=str(error))
        except SoftTimeLimitExceeded:
            _fail(JOBS.pending(job_id), "slow")
        except DATABASE_AWAY:
            raise
        except Exception:
            logger.exception("Job %s failed (trace %s)", job_id, trace)
            _fail(JOBS.pending(job_id), "bug")


@transaction.atomic
def _finish(job: Job, plan: itinerary.Trip) -> None:
    trip = Trip.objects.select_for_update(no_key=True).filter(id=job.trip_id).first()
    if trip is None or trip.revision != job.revision:
        JOBS.pending(job.id).update(state=Job.State.SUPERSEDED)
    elif JOBS.pending(job.id).update(state=Job.State.DONE):
        before = trip.plan
        if before and before.city.id != plan.city.id:
            plan = with_what_was_written(plan, before)
        trip.set_plan(plan)
        if before:
            revisions.record_undoable(trip, edit={"op": "planned"}, inverse=Restore.between(plan, before))
        else:
            revisions.record(trip, edit={"op": "planned"}, inverse=None)
        Trip.objects.filter(id=trip.id).update(job=job)


def _fail(rows: QuerySet[Job], cause: str) -> None:
    if job := rows.select_related("trip").first():
        rows.update(state=Job.State.FAILED, error=_FAILURES[cause][job.trip.brief.language])


JOBS = Errands(Job, "plan", GIVE_UP_AFTER, _fail)
