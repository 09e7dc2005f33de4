"""Giving memory back once a process has nothing to do. Neither Python nor the C library does so unasked."""

import ctypes
import gc
import os
import time
from threading import Thread

LOOK_SECONDS, QUIET_SECONDS = 5, 10
_QUIET_SHARE = 0.02  # of a processor: heartbeats and health checks take less
_WORK_SECONDS = 0.3  # of a processor, after which there may be something to give back
_M_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None)


def prepare_to_fork() -> None:
    _release()
    gc.freeze()  # The collector would otherwise touch, and so copy, the pages that the children share.
    if hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_ARENA_MAX, 1)  # Each thread would keep a heap of its own, though they take turns anyway.
    os.register_at_fork(after_in_child=lambda: Thread(target=_release_when_quiet, daemon=True).start())


def _release() -> None:
    gc.collect()
    if hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)


def _release_when_quiet() -> None:
    released, quiet_for = time.process_time(), 0
    while True:
        before = time.process_time()
        time.sleep(LOOK_SECONDS)
        now = time.process_time()
        quiet_for = quiet_for + LOOK_SECONDS if now - before < LOOK_SECONDS * _QUIET_SHARE else 0
        if quiet_for >= QUIET_SECONDS and now - released > _WORK_SECONDS:
            _release()
            released = time.process_time()
