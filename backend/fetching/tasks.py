import uuid

from celery import shared_task

from backend.fetching import jobs
from backend.trips.rounds import every_round


@shared_task
def fetch(fetch_id: str) -> None:
    jobs.run(fetch_id=uuid.UUID(fetch_id))


@every_round
def recover() -> None:
    jobs.recover_all()
