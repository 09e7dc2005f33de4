import time

from backend.runtime.queueing import queued

# A request may have many rows to send, and should wait for a Redis that is away only once.
REST_SECONDS = 1
_failed_at = float("-inf")


def send(task: str, row_id: int) -> bool:
    """Hand a row's id to one of this app's tasks. False, without a long wait, where Redis is down."""
    from backend.trips import tasks  # The tasks import the modules that call this.

    global _failed_at
    if time.monotonic() - _failed_at < REST_SECONDS:
        return False
    if not (sent := queued(getattr(tasks, task), row_id)):
        _failed_at = time.monotonic()
    return sent
