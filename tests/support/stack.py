"""Tripwright as a user runs it: the real command, in processes of its own, on a data folder of its own."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from backend.runtime.services import free_port

CHECKOUT = Path(__file__).parents[2]
PATIENCE = 300


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Stack:
    """An installation. `run` gives it a command; inside `serving` it also has a `url`, `curator` and `password`."""

    def __init__(self, folder, **variables):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.log = self.folder / "serve.log"
        self.command = [sys.executable, "-P", "-m", "backend.cli"]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {**os.environ, "TRIPWRIGHT_DATA": str(self.data), "PYTHONPATH": str(CHECKOUT), **variables}
        self.environment.setdefault("TRIPWRIGHT_EMBEDDING_MODEL", "off")
        self.environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)

    def run(self, *arguments, **options):
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE, **options
        )

    def start(self, *arguments, **options):
        return subprocess.Popen([*self.command, *map(str, arguments)], env=self.environment, text=True, **options)

    @contextmanager
    def serving(self):
        with self.log.open("w") as log:
            self.server = self.start("serve", "--port", self.port, stdout=log, stderr=log)
        try:
            wait_for(lambda: "Ctrl-C" in self.log.read_text() or self.server.poll() is not None, "serve", PATIENCE)
            assert self.server.poll() is None, self.log.read_text()
            self.curator, self.password = re.search(r" as (\S+) with the password (\S+)", self.log.read_text()).groups()
            yield self
        finally:
            self.server.send_signal(signal.SIGINT)
            self.server.wait(PATIENCE)

    def health(self):
        """The status of /healthz and the parts that it says are not ready."""
        try:
            response = build_opener(ProxyHandler({})).open(f"{self.url}/healthz", timeout=30)
        except HTTPError as error:
            response = error
        with response:
            return response.status, json.load(response)["not_ready"]
