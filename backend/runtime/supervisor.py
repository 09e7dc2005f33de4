"""Keeping the web server and the workers running, and making sure that none of them outlives us."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess

from setproctitle import setproctitle

from backend.runtime.console import progress

RESTART_SECONDS = 3
STOP_SECONDS = 4


@dataclass
class Child:
    title: str
    run: Callable[[], None]
    on_exit: Callable[[], None] = lambda: None
    process: BaseProcess | None = None
    start_at: float = 0.0


class Supervisor:
    """Children are forked, so the imports and the compiled solver are loaded once and their memory is shared."""

    def __init__(self, *children: Child) -> None:
        self.children = children
        self.exits = 0
        self._lifeline, self._our_end = os.pipe()

    def __enter__(self) -> "Supervisor":
        return self

    def __exit__(self, *details: object) -> None:
        running = [child.process for child in self.children if child.process]
        for process in running:
            process.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for process in running:
            process.join(max(0.0, deadline - time.monotonic()))
        for child in self.children:
            self._bury(child)
        os.close(self._our_end)
        os.close(self._lifeline)

    def tend(self) -> None:
        """Start every child that is due, and notice any that has ended."""
        for child in self.children:
            if child.process is None:
                if time.monotonic() >= child.start_at:
                    process = multiprocessing.get_context("fork").Process(target=self._live, args=(child,))
                    process.start()
                    child.process = process
            elif (status := child.process.exitcode) is not None:
                progress(f"The {child.title} ended (status {status}); starting it again.", level="warning")
                self._bury(child)
                self.exits += 1
                child.start_at = time.monotonic() + RESTART_SECONDS

    def _bury(self, child: Child) -> None:
        if child.process and child.process.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.process.pid, signal.SIGKILL)
            child.process.kill()
            child.process.join()
            child.process = None
            child.on_exit()

    def _live(self, child: Child) -> None:
        os.setsid()  # Ctrl-C reaches the supervisor alone, which stops things in order.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        os.close(self._our_end)
        setproctitle(f"tripwright {child.title}")
        threading.Thread(target=self._die_with_supervisor, daemon=True).start()
        child.run()

    def _die_with_supervisor(self) -> None:
        os.read(self._lifeline, 1)  # Nothing is ever written: this returns when the supervisor is gone.
        os.killpg(0, signal.SIGKILL)
