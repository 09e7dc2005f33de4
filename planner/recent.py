"""The last few things that were dear to build, from arguments that are too large to hash."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Built = TypeVar("Built")


class Recent(Generic[Built]):
    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._kept: dict[Hashable, Built] = {}

    def get(self, key: Hashable, build: Callable[[], Built], still_good: Callable[[Built], bool]) -> Built:
        """Threads that want the same thing wait for one of them to build it."""
        with self._lock:
            kept = self._kept.pop(key, None)
            found = self._kept[key] = kept if kept is not None and still_good(kept) else build()
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
            return found
