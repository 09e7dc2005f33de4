from celery import shared_task

from backend.accounts import expiry


@shared_task
def expire() -> None:
    expiry.expire()
