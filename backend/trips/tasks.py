import logging
from contextlib import suppress
from typing import Any

from celery import shared_task
from celery.signals import worker_ready
from django.core.cache import cache
from django.db import DatabaseError, connection
from redis import RedisError

from backend.llm import why_unused
from backend.trips import advising, jobs, narrations, services
from backend.trips.rounds import every_round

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


@every_round
def recover() -> None:
    emptied = False
    with suppress(RedisError):  # The mark is missing where Redis has lost everything, its queues too.
        emptied = cache.add("queues-kept", True, None)
    jobs.JOBS.recover_all(at_once=emptied)
    narrations.NARRATIONS.recover_all(at_once=emptied)
    advising.ADVICE.recover_all(at_once=emptied)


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
