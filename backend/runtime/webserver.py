"""gunicorn, on a socket that is opened before it starts and so stays open while it restarts."""

import errno
import gc
import http.client
import json
import logging
import os
import socket
import sys
import threading
import time
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from backend.runtime import environment
from backend.runtime.console import Refusal
from backend.runtime.supervisor import STOP_SECONDS
from backend.telemetry.workers import send_what_is_left

WEB_THREADS = 8
FULL_COLLECTION_EVERY = 5000  # partial ones
# A quick request gives up the GIL at every query, and beside a long one would wait 5 ms each time to get it back.
# Much shorter turns cost more than they save, since every waiting thread wakes that often.
SWITCH_SECONDS = 0.003

_answering: set[int] = set()  # The threads that have a request.


def local_address(host: str) -> str:
    """Where this machine reaches a server that listens on `host`."""
    return {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + 1  # A server that was just killed takes a moment to let go.
    while True:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
                raise Refusal(f"Cannot listen on {host}:{port} ({cause}); choose another --host or --port.") from error
            if time.monotonic() > deadline:
                raise Refusal(f"Port {port} is already in use; stop what uses it or pass another --port.") from error
            time.sleep(0.1)


def _collect_garbage(worker: Any, request: Any, environ: Any, response: Any) -> None:
    """Between requests. Left to pile up, the garbage of ten edits would stall the next for 30 ms.

    A collection during another request would take that one's values for lasting ones, and keep them until a full one.
    """
    _answering.discard(threading.get_ident())
    if not _answering:
        gc.collect(1 if gc.get_count()[2] < FULL_COLLECTION_EVERY else 2)


class _Log(Logger):
    def setup(self, cfg: Any) -> None:
        """Its own handler would print the address of a request that fails."""
        self.loglevel = logging.ERROR
        self.error_log.setLevel(self.loglevel)
        self.error_log.propagate = True


class WebServer(BaseApplication):
    def __init__(self, wsgi: Any, listener: socket.socket) -> None:
        self._wsgi, self._descriptor = wsgi, listener.detach()
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self._descriptor}",
            "workers": environment.web_workers(),
            "worker_class": "gthread",
            "threads": WEB_THREADS,
            "graceful_timeout": STOP_SECONDS - 2,
            "proc_name": "tripwright",
            "logger_class": _Log,
            "control_socket_disable": True,
            "pre_request": lambda worker, request: _answering.add(threading.get_ident()),
            "post_request": _collect_garbage,
            "worker_exit": lambda server, worker: send_what_is_left(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        sys.setswitchinterval(SWITCH_SECONDS)
        return self._wsgi


def missing_parts(host: str, port: int) -> list[str]:
    """What /healthz says is not ready, or `web` where it does not answer."""
    connection = http.client.HTTPConnection(local_address(host), port, timeout=5)
    try:
        connection.request("GET", "/healthz", headers={"Host": "localhost"})
        return list(json.load(connection.getresponse())["not_ready"])
    except (OSError, ValueError, http.client.HTTPException):
        return ["web"]
    finally:
        connection.close()
