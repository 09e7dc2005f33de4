from celery import shared_task

from backend.knowledge import tellings


@shared_task
def retell_passages(ids: list[int]) -> None:
    tellings.write(ids=ids)
