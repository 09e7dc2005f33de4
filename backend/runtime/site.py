"""The processes of a running site: gunicorn, a Celery worker for each queue, and Celery beat."""

import gc
import os
import socket
import sys
import time
import warnings
from collections.abc import Callable, Collection
from contextlib import nullcontext, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from celery.exceptions import SecurityWarning
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.urls import get_resolver

from backend.config import celery_app
from backend.runtime import beat, environment, heartbeat, memory, solver, webserver
from backend.runtime.console import Refusal, progress
from backend.runtime.parts import BEAT, PARTS, PLANNING, THREADS, WEB
from backend.runtime.supervisor import Child, Supervisor
from backend.telemetry import logs

START_SECONDS = 120
# An edit goes before a plan, and a plan before an import. Nobody is waiting for a recheck.
NICENESS = {PLANNING: 10, "narration": 10, "fetching": 15, "watching": 19}
# A request makes thousands of short-lived values. At Python's own thresholds the collector would often stop a request
# to walk every cached place.
GC_THRESHOLDS = 50_000, 20, 100


def run(host: str, port: int, *, parts: Collection[str] = PARTS, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    wsgi = _load_everything(parts)
    with (
        webserver.listen(host, port) if WEB in parts else nullcontext() as listener,
        Supervisor(*(_child(part, wsgi, listener, alone=set(parts) != set(PARTS)) for part in parts)) as supervisor,
    ):
        for part in parts:
            heartbeat.mark(part).unlink(missing_ok=True)
        supervisor.tend()
        deadline = time.monotonic() + START_SECONDS
        while not all(_is_ready(part, host, port) for part in parts):
            supervisor.tend()
            if supervisor.exits or time.monotonic() > deadline:
                raise Refusal("The web server and its workers did not start; the lines above say why.")
            time.sleep(0.1)
        on_ready()
        while True:
            time.sleep(0.2)
            supervisor.tend()


def _is_ready(part: str, host: str, port: int) -> bool:
    if part == WEB:
        return set(webserver.missing_parts(host, port)) <= {"worker"}  # The worker may be on another machine.
    return heartbeat.mark(part).exists()


def _load_everything(parts: Collection[str]) -> Any:
    """Do before forking all that would otherwise make a first request wait."""
    from backend.trips import planning

    if plans := WEB in parts or PLANNING in parts:
        solver.prepare()
    progress(f"Starting {', '.join(parts)}…")
    wsgi = get_wsgi_application()
    if not settings.DEBUG:
        logs.capture_strays()
    if WEB in parts:
        get_resolver().check()
        import_module("pypinyin")  # Otherwise each process would come to load its own 50 MB of tables.
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # Each worker would run Django's checks, and so copy the pages they read.
    for shared in ("celery.apps.worker", "celery.worker.consumer", "kombu.transport.redis"):
        import_module(shared)
    celery_app.loader.import_default_modules()
    if plans:
        planning.warm_up()
    if settings.EXPORT_TRACES:
        import_module("backend.telemetry.exporting")
    connections.close_all()
    gc.set_threshold(*GC_THRESHOLDS)
    memory.prepare_to_fork()
    return wsgi


def _child(part: str, wsgi: Any, listener: socket.socket | None, *, alone: bool) -> Child:
    if part == WEB:
        assert listener
        return Child("web server", lambda: webserver.WebServer(wsgi, listener).run())

    def work() -> None:
        if listener:
            listener.close()
        if part == BEAT:
            beat.run()
        else:
            _work(part)

    child = Child("scheduler" if part == BEAT else f"{part} worker", work)
    if not alone:  # Otherwise the queue may well have other workers, and the heartbeat is theirs too.
        child.on_exit = partial(heartbeat.forget, part)
    return child


def _work(queue: str) -> None:
    os.nice(NICENESS[queue])
    with suppress(OSError):  # Linux may weigh sessions against each other, and each part has its own.
        Path("/proc/self/autogroup").write_text(str(NICENESS[queue]))
    warnings.filterwarnings("ignore", category=SecurityWarning)  # about being root, which the user has chosen
    sys.stdout = sys.__stdout__ = open(os.devnull, "w")  # type: ignore[misc]  # noqa: SIM115  (Celery's banners)
    celery_app.Worker(
        hostname=f"{queue}-{os.getpid()}@{socket.gethostname()}",
        queues=[queue],
        pool_cls="threads" if queue in THREADS else "prefork",
        concurrency=THREADS.get(queue) or environment.plan_workers(),
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()
