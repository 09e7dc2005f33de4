"""A share of this process's time, for work that can be left undone."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Allowance:
    """Time accrues at `share` of the clock's pace, and up to `most_seconds` of it can be saved."""

    def __init__(self, *, share: float, most_seconds: float) -> None:
        self._share, self._most = share, most_seconds
        self._empty_at = float("-inf")
        self._lock = threading.Lock()

    @property
    def spent(self) -> bool:
        return time.monotonic() < self._empty_at

    @contextmanager
    def spending(self) -> Iterator[None]:
        """Charges by the clock, so the same work costs more when the processors are busy."""
        began = time.monotonic()
        try:
            yield
        finally:
            with self._lock:
                full = began - self._most / self._share
                self._empty_at = max(self._empty_at, full) + (time.monotonic() - began) / self._share
