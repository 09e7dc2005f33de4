"""Finding and running pg_dump and pg_restore."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from backend.runtime import environment, private_postgres, programs
from backend.runtime.console import Refusal
from backend.runtime.private_postgres import MAJOR, PrivatePostgres


@dataclass(frozen=True)
class Program:
    path: Path
    major: int

    @contextmanager
    def output(self, arguments: Sequence[str], variables: Mapping[str, str] | None = None) -> Iterator[IO[bytes]]:
        """Read it to its end. A failure is raised on leaving."""
        with (
            tempfile.TemporaryFile() as errors,
            subprocess.Popen(
                [self.path, *arguments],
                env={**os.environ, **(variables or {})},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
            ) as process,
        ):
            assert process.stdout
            try:
                yield process.stdout
            except BaseException:
                process.kill()
                raise
            if process.wait():
                errors.seek(0)
                cause = errors.readline().decode(errors="replace").strip() or f"status {process.returncode}"
                raise Refusal(f"{self.path.name} failed ({cause}). Nothing was changed.")


def find(name: str, *, at_least: int) -> Program:
    """The private server's where that is used; else the system's oldest that fits; else conda-forge's."""
    if not environment.database_url() and at_least <= MAJOR:
        return Program(private_postgres.install() / name, MAJOR)
    paths = [*Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), *map(Path, filter(None, [shutil.which(name)]))]
    found = [Program(path, _major_of(path)) for path in paths]
    if fitting := [program for program in found if program.major >= at_least]:
        return min(fitting, key=lambda program: program.major)
    try:
        if at_least <= MAJOR:
            return Program(private_postgres.install() / name, MAJOR)
        return Program(programs.install("PostgreSQL", f"postgresql {at_least}.*") / name, at_least)
    except Refusal as refusal:
        raise Refusal(f"Put {name} of PostgreSQL {at_least} or newer on the PATH. {refusal}") from refusal


def _major_of(path: Path) -> int:
    said = subprocess.run([path, "--version"], capture_output=True, text=True, check=False).stdout
    return int(match[1]) if (match := re.search(r"\(PostgreSQL\) (\d+)", said)) else 0


class AnyPrivatePostgres(PrivatePostgres):
    """Opens a cluster with the major version that made it, so that it can be backed up after an upgrade."""

    def binaries(self) -> Path:
        if self.major == MAJOR:
            return super().binaries()
        return programs.install("PostGIS", f"postgresql {self.major}.*", "postgis 3.*")
