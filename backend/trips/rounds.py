"""Looking for lost work, whether or not anyone is looking at its trip.

It runs in the scheduler's own process. As a task it would wait for the very Redis and workers that it is to mend.
"""

import logging
import threading
import time
from collections.abc import Callable

from celery.signals import beat_init
from django.db import close_old_connections

from backend.trips.errands import DATABASE_AWAY

logger = logging.getLogger(__name__)

ROUND_SECONDS = 3


def every_round(look: Callable[[], None]) -> Callable[[], None]:
    def start(**details: object) -> None:
        threading.Thread(target=_keep_looking, args=(look,), daemon=True).start()

    beat_init.connect(start, weak=False)
    return look


def _keep_looking(look: Callable[[], None]) -> None:
    while True:
        time.sleep(ROUND_SECONDS)
        try:
            close_old_connections()
            look()
        except DATABASE_AWAY as error:
            logger.warning("Cannot look for lost work: %s", error)
        except Exception:
            logger.exception("Looking for lost work failed")
