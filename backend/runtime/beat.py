"""Celery beat, which sends the tasks of CELERY_BEAT_SCHEDULE."""

from typing import Any

from celery.beat import Scheduler, Service

from backend.config import celery_app
from backend.runtime import heartbeat
from backend.runtime.parts import BEAT


class _Scheduler(Scheduler):
    """Keeps no file: each task finds in the database what is due, so one sent late or twice does no harm."""

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        heartbeat.renew(BEAT)
        return super().tick(*args, **kwargs)


def run() -> None:
    Service(celery_app, max_interval=heartbeat.BEAT_SECONDS, scheduler_cls=_Scheduler).start()
