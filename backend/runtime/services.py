"""Starting, sharing and stopping a private service.

Three locks in the service's folder order everything. Each command that uses the service holds `users.lock` shared.
The keeper holds `keeper.lock` while it lives. Joining and leaving happen one at a time, behind `gate.lock`.
"""

import hashlib
import json
import secrets
import socket
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from signal import SIGINT

import psutil

from backend.runtime.console import Refusal, disk_full, is_disk_full
from backend.runtime.folders import Lock, data_folder, is_locked, kept, locked, write_private
from backend.runtime.keeper import Launch

HOST = "127.0.0.1"
KEEPER = "backend.runtime.keeper"
START_SECONDS = 180
STOP_SECONDS = 30


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError:
            return False
    return True


def free_port() -> int:
    # Below the range that the system hands to outgoing connections, so it stays free between runs.
    for _ in range(200):
        if _is_free(port := 20_000 + secrets.randbelow(12_000)):
            return port
    raise Refusal(f"No port on {HOST} can be opened; check that the loopback interface is up.")


class PrivateService(ABC):
    """A server of our own on a loopback port, behind a generated password."""

    title: str
    name: str

    def __init__(self, data: Path | None = None) -> None:
        self.folder = (data or data_folder()) / self.name
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self.log = self.folder / "log"
        # The server shows this in its command line, which is how it is found: a stored pid may have been reused.
        self.label = f"tripwright-{hashlib.sha256(bytes(self.folder)).hexdigest()[:12]}"

    @property
    def port(self) -> int:
        return int(kept(self.folder / "port", lambda: str(free_port())))

    @property
    def password(self) -> str:
        return kept(self.folder / "password", lambda: secrets.token_hex(24))

    @abstractmethod
    def prepare(self) -> Launch:
        """Install and configure the server, and say how to run it."""

    @abstractmethod
    def answers(self) -> bool: ...

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start the service or share the running one; the last user to leave stops it."""
        with Lock(self.folder / "users.lock") as users:
            try:
                with locked(self.folder / "gate.lock"):
                    users.take(shared=True)
                    if not is_locked(self.folder / "keeper.lock"):
                        self._start()
                    self._await_answer()
                yield
            finally:
                with suppress(FileNotFoundError), locked(self.folder / "gate.lock"):
                    users.release()
                    if not is_locked(self.folder / "users.lock"):
                        self._stop()

    def failure(self, output: str) -> Refusal:
        if is_disk_full(output) or psutil.disk_usage(str(self.folder)).free < 1_000_000:
            return disk_full(self.folder.parent)
        lines = output.strip().splitlines() or ["no output"]
        cause = next((line for line in lines if "FATAL" in line or "error" in line), lines[-1])
        return Refusal(f"The private {self.title} did not start ({cause.strip()}); its log is {self.log}.")

    def _start(self) -> None:
        self._stop()
        if not _is_free(self.port):
            write_private(self.folder / "port", str(free_port()))
        launch = json.dumps(asdict(self.prepare()))
        with Lock(self.folder / "keeper.lock") as alive, self.log.open("w") as log:
            alive.take()
            subprocess.Popen(
                [sys.executable, "-m", KEEPER, str(self.folder), launch, str(alive.descriptor)],
                cwd=Path(__file__).parents[2],
                pass_fds=[alive.descriptor],
                start_new_session=True,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def _await_answer(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not self.answers():
            if not is_locked(self.folder / "keeper.lock") or time.monotonic() > deadline:
                raise self.failure(self.log.read_text(errors="replace"))
            time.sleep(0.05)

    def _stop(self) -> None:
        """Stop the keeper and the server, or whatever a crash has left of them."""
        processes = self._processes()
        keepers = [process for process in processes if KEEPER in process.info["cmdline"]]
        for process in keepers or processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(SIGINT)
        deadline = time.monotonic() + STOP_SECONDS
        while processes := [process for process in processes if _is_alive(process)]:
            if time.monotonic() > deadline:
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
            time.sleep(0.02)

    def _processes(self) -> list[psutil.Process]:
        return [
            process
            for process in psutil.process_iter(["name", "cmdline"])
            if self.label in " ".join(command := process.info["cmdline"] or [])
            and (KEEPER in command or process.info["name"] in ("postgres", "redis-server"))
        ]


def _is_alive(process: psutil.Process) -> bool:
    try:
        process.wait(timeout=0)
    except psutil.TimeoutExpired:
        with suppress(psutil.NoSuchProcess):
            return bool(process.status() != psutil.STATUS_ZOMBIE)
    return False
