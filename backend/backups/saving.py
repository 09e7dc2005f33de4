"""Making a backup. It reads one snapshot of the database and blocks no traveller."""

from importlib.metadata import version
from io import BytesIO
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from psycopg.conninfo import make_conninfo

from backend.backups import archive, database, programs, sessions
from backend.backups.archive import Manifest
from backend.runtime.console import Refusal, progress


def back_up(*, path: Path) -> Manifest:
    if not database.migrations():
        raise Refusal("There is nothing to back up here; check TRIPWRIGHT_DATA or DATABASE_URL.")
    pg_dump = programs.find("pg_dump", at_least=connection.pg_version // 10_000)  # type: ignore[attr-defined]
    with archive.writing(path) as writer, transaction.atomic():
        database.rows("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        database.rows("SET LOCAL idle_in_transaction_session_timeout = 0")
        ((snapshot,),) = database.rows("SELECT pg_export_snapshot()")
        manifest = Manifest(
            format=archive.FORMAT,
            tripwright=version("tripwright"),
            made_at=timezone.now(),
            pg_dump=pg_dump.major,
            db_schema=database.schema(),
            migrations=database.migrations(),
            counts=database.counts(),
        )
        address, variables = _address()
        options = ["--format=custom", "--compress=1", "--encoding=UTF8", "--no-password", f"--snapshot={snapshot}"]
        options += [f"--table={database.quoted(manifest.db_schema)}.{database.quoted(t)}" for t in database.tables()]
        with pg_dump.output([*options, f"--dbname={address}"], variables) as dump:
            writer.add(archive.DUMP, dump)
        writer.add(archive.SECRET_KEY, BytesIO(settings.SECRET_KEY.encode()))
        if (password := settings.DATA_DIR / archive.CURATOR_PASSWORD).exists():
            writer.add(archive.CURATOR_PASSWORD, BytesIO(password.read_bytes()))
        writer.finish(manifest)
        if not sessions.fit_our_key():
            progress(
                "Warning: the server signs sessions with another secret key than this command has. Set the same "
                "TRIPWRIGHT_SECRET_KEY and back up again, or visitors may lose the way to their trips."
            )
    return manifest


def _address() -> tuple[str, dict[str, str]]:
    """The password goes by the environment, since anyone can read a command line."""
    given = connection.get_connection_params()
    plain = {name: str(value) for name, value in given.items() if isinstance(value, str | int) and value != ""}
    password = plain.pop("password", None)
    return make_conninfo(**plain), {"PGPASSWORD": password} if password else {}
