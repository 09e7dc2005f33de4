"""A site in a temporary folder, which shares no data, server or setting with the user's own."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import psutil

from backend.runtime import frontend
from backend.runtime.application import application, services
from backend.runtime.console import Refusal
from backend.runtime.folders import cache_folder
from backend.runtime.services import free_port

START_SECONDS = 600
_KEPT = {"TRIPWRIGHT_CACHE", "TRIPWRIGHT_CHROMIUM", "TRIPWRIGHT_CONDA_CHANNEL", "TRIPWRIGHT_OFFLINE"}

Found = TypeVar("Found")


class GaveUp(Refusal):
    pass


def wait_for(condition: Callable[[], Found | None], what: str, seconds: float = 60, every: float = 0.05) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise GaveUp(f"Waited {seconds:g} s in vain for {what}.")
        time.sleep(every)
    return found


class Site:
    def __init__(self, folder: Path) -> None:
        self.port, self.log = free_port(), folder / "serve.log"
        self.url = f"http://127.0.0.1:{self.port}"

    @contextmanager
    def serving(self, *parts: str, **variables: str) -> Iterator[None]:
        """`tripwright serve`, with all its parts or only these."""
        command = [sys.executable, "-P", "-m", "backend.cli", "serve", f"--port={self.port}"]
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), **variables}
        with self.log.open("w") as log:
            server = subprocess.Popen(
                [*command, *(f"--only={part}" for part in parts)], env=environment, stdout=log, stderr=log
            )
        try:
            wait_for(lambda: "Ctrl-C" in self.log.read_text() or server.poll() is not None, "the site", START_SECONDS)
            if server.poll() is not None:
                raise Refusal(f"The site did not start:\n{self.log.read_text()[-2000:]}")
            yield
        finally:
            server.send_signal(signal.SIGINT)
            server.wait()

    def processes(self, title: str = "") -> list[psutil.Process]:
        """Those whose command line has this title, the oldest first. All descend from this process."""
        found = []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if title in " ".join(process.cmdline()) and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return sorted(found, key=lambda process: process.create_time())


@contextmanager
def own_site(**variables: str) -> Iterator[Site]:
    """This process then has Django set up on the site's empty database."""
    os.environ["TRIPWRIGHT_CACHE"] = str(cache_folder())
    for name in os.environ.keys() - _KEPT:
        if name.startswith(("TRIPWRIGHT_", "OPENAI_", "OTEL_", "DATABASE_URL", "REDIS_URL")):
            del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="tripwright-bench-") as folder:
        # Each visitor names an address as a proxy would, so that the rate limits count them apart.
        os.environ.update(variables, TRIPWRIGHT_DATA=f"{folder}/data", TRIPWRIGHT_PROXIES="1")
        os.environ["TRIPWRIGHT_LOG_FORMAT"] = "plain"
        frontend.build()
        with services():
            os.environ["TRIPWRIGHT_OFFLINE"] = "1"  # From here on nothing leaves this machine.
            with application(demo=False):
                from backend.runtime.models import SetupStep

                SetupStep.objects.create(name="demo")
                yield Site(Path(folder))
