"""Watching Celery's tasks, each in the trace of whatever queued it."""

import logging
import time
import uuid
from typing import Any

from celery import Task
from celery.signals import before_task_publish, worker_process_shutdown, worker_shutdown
from django.conf import settings

from backend.telemetry import spans, tallies
from backend.telemetry.wording import Plain

logger = logging.getLogger(__name__)


class WatchedTask(Task):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        sent = self.request.get("trace") or {}
        began, name, outcome = time.monotonic(), self.name.removeprefix("backend.").replace(".tasks.", "."), "failed"
        with spans.span(name, "consumer", trace=uuid.UUID(sent["id"]) if sent else None, parent=sent.get("parent")):
            try:
                result = self.run(*args, **kwargs)
                outcome = "done"
                return result
            finally:
                seconds = time.monotonic() - began
                tallies.TASKS.observe(seconds, name, outcome)
                figures = {"task": name, "outcome": outcome, "ms": round(1000 * seconds, 1)}
                log = logger.info if outcome == "done" else logger.exception
                log("Task %s %s", Plain(name), Plain(outcome), extra={"figures": figures})


@before_task_publish.connect
def _pass_on_trace(headers: dict[str, Any], **kwargs: Any) -> None:
    if span := spans.current():
        headers["trace"] = {"id": span.trace.hex, "parent": span.carrier}


@worker_shutdown.connect
@worker_process_shutdown.connect
def send_what_is_left(*args: Any, **kwargs: Any) -> None:
    """Forked processes end without running `atexit`."""
    tallies.send()
    if settings.EXPORT_TRACES:
        from backend.telemetry import exporting

        exporting.flush()
