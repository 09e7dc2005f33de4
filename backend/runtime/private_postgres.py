"""The private PostgreSQL with PostGIS."""

import os
import pwd
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg

from backend.runtime import programs
from backend.runtime.console import Refusal, progress
from backend.runtime.keeper import Launch
from backend.runtime.services import HOST, PrivateService

USER = "tripwright"
MAJOR = 18


def install() -> Path:
    return programs.install("PostGIS", f"postgresql {MAJOR}.*", "postgis 3.6.*")


class PrivatePostgres(PrivateService):
    title = "PostgreSQL"
    name = "postgres"

    def url(self, database: str = "tripwright") -> str:
        return f"postgres://{USER}:{self.password}@{HOST}:{self.port}/{database}?sslmode=disable"

    @property
    def major(self) -> int:
        """The major version of PostgreSQL that made the cluster, which no other can open."""
        stamp = self.folder / "cluster/PG_VERSION"
        return int(stamp.read_text()) if stamp.exists() else MAJOR

    def binaries(self) -> Path:
        if self.major != MAJOR:
            raise Refusal(
                f"The database in {self.folder} was made by PostgreSQL {self.major}, and this Tripwright runs {MAJOR}. "
                "Run `tripwright backup FILE`, move that folder aside, and run `tripwright restore FILE`."
            )
        return install()

    def prepare(self) -> Launch:
        binaries = self.binaries()
        cluster = self.folder / "cluster"
        try:
            if not cluster.exists():
                self._create(binaries, cluster)
        except PermissionError as error:
            raise Refusal(
                f"PostgreSQL's programs in {binaries} cannot be run by its unprivileged user; "
                "set TRIPWRIGHT_CACHE to a folder that every user can enter."
            ) from error
        # No server of this cluster is running, and after a crash the pid in here may be another program's.
        (cluster / "postmaster.pid").unlink(missing_ok=True)
        options = {
            "cluster_name": self.label,
            "port": self.port,
            "listen_addresses": HOST,
            "unix_socket_directories": "",
            "jit": "off",
            "log_checkpoints": "off",
            "log_min_error_statement": "panic",  # Statements hold travellers' words.
            "log_error_verbosity": "terse",  # So do the details of errors.
            "max_wal_size": "256MB",
        }
        return _launch(binaries / "postgres", cluster, *(f"--{name}={value}" for name, value in options.items()))

    def answers(self) -> bool:
        try:
            with psycopg.connect(self.url("postgres"), connect_timeout=5, autocommit=True) as connection:
                if not connection.execute("SELECT FROM pg_database WHERE datname = 'tripwright'").rowcount:
                    connection.execute("CREATE DATABASE tripwright")
        except psycopg.OperationalError as error:
            if error.sqlstate == "53100" or "password authentication failed" in str(error):
                raise self.failure(str(error)) from error
            return False
        return True

    def _create(self, binaries: Path, cluster: Path) -> None:
        progress("Creating the database…")
        draft = self.folder / "new-cluster"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        options = [f"--username={USER}", "--pwfile=/dev/stdin", "--auth=scram-sha-256", "--encoding=UTF8"]
        options += ["--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
        launch = _launch(binaries / "initdb", draft, *options)
        reader, writer = os.pipe()
        os.write(writer, f"{self.password}\n".encode())
        os.close(writer)
        if launch.user:
            os.fchown(reader, *launch.user)
        with launch.start(input=reader, output=subprocess.PIPE) as initdb:
            os.close(reader)
            output = initdb.communicate()[0].decode(errors="replace")
        if initdb.returncode:
            shutil.rmtree(draft, ignore_errors=True)
            self.log.write_text(output)
            raise self.failure(output)
        draft.rename(cluster)


def _launch(program: Path, cluster: Path, *options: str) -> Launch:
    """Run a PostgreSQL program on a cluster; as `nobody` when we are root, which PostgreSQL refuses to be."""
    user, path = None, str(cluster)
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        user = (nobody.pw_uid, nobody.pw_gid)
        if cluster.stat().st_uid != nobody.pw_uid:
            for entry in [*cluster.rglob("*"), cluster]:
                os.chown(entry, *user, follow_symlinks=False)
    if sys.platform == "linux":
        # The program enters the cluster before it gives up root. Named this way, the cluster is reached without
        # passing through the folders above it, so they can stay closed to other users.
        path = "/proc/self/cwd"
    cluster.chmod(0o700)
    return Launch([str(program), "-D", path, *options], cwd=str(cluster), user=user)
