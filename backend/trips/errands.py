"""What keeps work in the background from being lost, done twice, or pending for ever.

The row is the work, and Redis only carries its id. A worker holds an advisory lock on the row while it runs it. The
lock keeps a second delivery out, and goes when the worker dies, so a running row whose lock is free has been lost.
"""

import datetime as dt
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from django.db import InterfaceError, OperationalError
from django.db.models import F, QuerySet
from django.utils import timezone

from backend.runtime.locks import locked
from backend.telemetry.wording import Plain
from backend.trips.broker import send
from backend.trips.models import Advice, Job, Narration

logger = logging.getLogger(__name__)

LOOK_AFTER = dt.timedelta(seconds=2)
RESEND_AFTER = dt.timedelta(seconds=10)
MAX_ATTEMPTS = 3
DATABASE_AWAY = (OperationalError, InterfaceError)
_QUEUED, _RUNNING = Job.PENDING

Row = TypeVar("Row", Job, Narration, Advice)
Loss = Literal["no_worker", "crashes"]


@dataclass(frozen=True)
class Errands(Generic[Row]):
    model: type[Row]
    task: str
    give_up_after: dt.timedelta
    """Of waiting for a worker."""
    fail: Callable[[QuerySet[Row], Loss], object]

    def pending(self, row_id: int) -> QuerySet[Row]:
        """Every ending is an update of this, so only the first counts."""
        return self.model.objects.filter(id=row_id, state__in=Job.PENDING)

    def send(self, row_id: int) -> bool:
        """Where Redis is away the row stays queued, and `recover` sends it later."""
        return send(self.task, row_id)

    @contextmanager
    def claimed(self, row_id: int) -> Iterator[bool]:
        """Gives whether the row is this worker's to run. If the database goes meanwhile, it is left to `recover`."""
        with locked(f"{self.task}.{row_id}", wait=False) as held:
            mine = held and bool(self.pending(row_id).update(state=_RUNNING, attempts=F("attempts") + 1))
            try:
                yield mine
            except DATABASE_AWAY as error:
                logger.warning("The database went away during %s %s: %s", Plain(self.task), row_id, error)

    def recover(self, row: Row, *, at_once: bool = False) -> bool:
        """Send a row again, or fail it, if it seems lost. True where that may have changed it."""
        now = timezone.now()
        # Of several who notice at once, one acts.
        unchanged = self.model.objects.filter(id=row.id, state=row.state, attempts=row.attempts, sent_at=row.sent_at)
        if row.state == _RUNNING and (at_once or now - row.sent_at > LOOK_AFTER):
            with locked(f"{self.task}.{row.id}", wait=False) as abandoned:
                if not abandoned:
                    return False
                if row.attempts >= MAX_ATTEMPTS:
                    self.fail(unchanged, "crashes")
                    return True
                requeued = unchanged.update(state=_QUEUED, queued_at=now, sent_at=now)
            if requeued:
                self.send(row.id)
            return True
        return row.state == _QUEUED and self._resend(row, unchanged, at_once=at_once)

    def _resend(self, row: Row, unchanged: QuerySet[Row], *, at_once: bool) -> bool:
        now, resent_after = timezone.now(), row.sent_at - row.queued_at
        overdue = not at_once and now - row.queued_at > self.give_up_after
        # It may only be in a long queue, which sending ever more rarely keeps from growing much longer.
        if not at_once and now - row.sent_at < (RESEND_AFTER if overdue else max(RESEND_AFTER, resent_after)):
            return False
        # However late it is noticed, a row is sent a second time before it is given up.
        if not (overdue and resent_after > RESEND_AFTER) and self.send(row.id):
            unchanged.update(sent_at=now)
            return False
        if overdue:
            self.fail(unchanged, "no_worker")
        return overdue

    def recover_all(self, *, at_once: bool = False) -> None:
        """`at_once` is for when messages are known to be gone, with an emptied Redis or a worker's forerunner."""
        for row in self.model.objects.filter(state__in=Job.PENDING).order_by("id"):
            self.recover(row, at_once=at_once)
