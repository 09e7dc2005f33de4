import logging
import time

from kombu.exceptions import OperationalError
from redis import RedisError

from backend.telemetry.wording import Plain

logger = logging.getLogger(__name__)

# A request may have many rows to send, and should wait for a Redis that is away only once.
REST_SECONDS = 1
_failed_at = float("-inf")


def send(task: str, row_id: int) -> bool:
    """Hand a row's id to one of this app's tasks. False, without a long wait, where Redis is down."""
    from backend.trips import tasks  # The tasks import the modules that call this.

    global _failed_at
    if time.monotonic() - _failed_at < REST_SECONDS:
        return False
    try:
        getattr(tasks, task).apply_async([row_id])
    except (OperationalError, RedisError) as error:
        _failed_at = time.monotonic()
        logger.warning("Cannot queue %s %s: %s", Plain(task), row_id, error)
        return False
    return True
