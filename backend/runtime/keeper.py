"""The process that runs one private service for as long as any command uses it.

It belongs to no command, so the command that started a service can leave while another goes on, and a command that is
killed outright leaves nothing behind. `backend.runtime.services` describes the locks.
"""

import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from backend.runtime.folders import Lock, is_locked

SHORTEST_HEALTHY_LIFE = 3.0


@dataclass(frozen=True)
class Launch:
    """How to run a server program."""

    command: list[str]
    cwd: str
    user: tuple[int, int] | None = None

    def start(self, *, input: int = subprocess.DEVNULL, output: int | None = None) -> "subprocess.Popen[bytes]":
        uid, gid = self.user or (None, None)
        return subprocess.Popen(
            self.command,
            cwd=self.cwd,
            # The user's PG* variables and locale are meant for other servers.
            env={"PATH": os.defpath, "LC_ALL": "C"},
            user=uid,
            group=gid,
            extra_groups=[] if self.user else None,
            stdin=input,
            stdout=output,
            stderr=subprocess.STDOUT,
        )


def keep(folder: Path, launch: Launch) -> None:
    """Run the server until told to stop or left with no users, restarting it if it crashes."""
    stop_requests: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda number, frame: stop_requests.append(number))
    server, started, has_worked = launch.start(), time.monotonic(), False
    with Lock(folder / "gate.lock") as gate:
        while not stop_requests:
            time.sleep(0.1)
            if not folder.exists():
                break
            if gate.try_take():
                has_worked = True  # The command that started us holds the gate until the server answers.
                if not is_locked(folder / "users.lock"):
                    break
                gate.release()
            if server.poll() is not None:
                if not has_worked:
                    return
                if time.monotonic() - started > SHORTEST_HEALTHY_LIFE:
                    server, started = launch.start(), time.monotonic()
        server.send_signal(signal.SIGINT)  # A clean stop that waits for no client, in PostgreSQL and Redis alike.
        server.wait()
        os.close(int(sys.argv[3]))  # The keeper's lock must be free before the gate is.


if __name__ == "__main__":
    keep(Path(sys.argv[1]), Launch(**json.loads(sys.argv[2])))
