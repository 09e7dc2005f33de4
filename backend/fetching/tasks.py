import uuid

from celery import shared_task

from backend.fetching import jobs


@shared_task
def fetch(fetch_id: str) -> None:
    jobs.run(fetch_id=uuid.UUID(fetch_id))


@shared_task
def recover() -> None:
    jobs.recover_all()
