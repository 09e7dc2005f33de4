import logging
from typing import Any

from celery import shared_task
from celery.signals import worker_ready
from django.db import DatabaseError, connection

from backend.llm import why_unused
from backend.trips import advising, jobs, narrations, services

logger = logging.getLogger(__name__)


@shared_task(soft_time_limit=180, time_limit=200)
def plan(job_id: int) -> None:
    jobs.run(job_id=job_id)


@shared_task(soft_time_limit=100, time_limit=110)
def advise(advice_id: int) -> None:
    advising.work(advice_id=advice_id)


@shared_task
def narrate(narration_id: int) -> None:
    narrations.write(narration_id=narration_id)


@shared_task
def empty_bins() -> None:
    services.empty_old_bins()


@shared_task
def recover() -> None:
    """Finds what a dead worker or an emptied Redis has left, whether or not anyone is looking at its trip."""
    jobs.JOBS.recover_all()
    narrations.NARRATIONS.recover_all()
    advising.ADVICE.recover_all()


@worker_ready.connect
def _resume(sender: Any, **kwargs: Any) -> None:
    try:
        queues = sender.app.amqp.queues.consume_from
        if "planning" in queues:
            jobs.JOBS.recover_all(at_once=True)
            advising.ADVICE.recover_all(at_once=True)
        if "narration" in queues:
            narrations.NARRATIONS.recover_all(at_once=True)
            if reason := why_unused():
                logger.warning("Narration is from templates: %s.", reason)
    except DatabaseError as error:
        logger.warning("Cannot look for unfinished jobs now; the scheduler's next round will. %s", error)
    finally:
        connection.close()  # Processes forked later must not share it.
