from celery import shared_task

from backend.places import uploading


@shared_task
def import_upload(key: str) -> None:
    uploading.work(key=key)
