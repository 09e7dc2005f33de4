"""The private Redis. It only carries jobs and counters, so it saves nothing."""

import socket
from pathlib import Path

from backend.runtime import programs
from backend.runtime.folders import write_private
from backend.runtime.keeper import Launch
from backend.runtime.services import HOST, PrivateService


def install() -> Path:
    return programs.install("Redis", "redis-server 8.*")


class PrivateRedis(PrivateService):
    title = "Redis"
    name = "redis"

    def url(self, database: int = 0) -> str:
        return f"redis://:{self.password}@{HOST}:{self.port}/{database}"

    def prepare(self) -> Launch:
        binaries = install()
        # The password goes in a file because every user can read a command line.
        lines = [f"bind {HOST}", f"port {self.port}", f"requirepass {self.password}", 'save ""', "loglevel warning"]
        write_private(self.folder / "redis.conf", "\n".join(lines) + "\n")
        title = f"redis-server {self.label}"
        return Launch(
            [str(binaries / "redis-server"), "redis.conf", "--proc-title-template", title], cwd=str(self.folder)
        )

    def answers(self) -> bool:
        try:
            with socket.create_connection((HOST, self.port), timeout=5) as connection:
                connection.sendall(f"AUTH {self.password}\r\n".encode())
                return connection.recv(16).startswith(b"+OK")
        except OSError:
            return False
