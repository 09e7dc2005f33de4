"""Putting a backup in place of everything, in one transaction that also brings its tables up to date.

pg_restore only turns the dump into SQL. That runs on Django's connection, so that the migrations share its
transaction and a running server sees the old data or the new, and nothing between.
"""

import re
import tempfile
import time
from importlib.metadata import version
from itertools import takewhile
from typing import IO

import psycopg
import redis
from django.conf import settings
from django.contrib.postgres.operations import CreateExtension
from django.core.cache import cache
from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection, transaction
from django.db.migrations.loader import MigrationLoader

from backend.backups import archive, database, programs, sessions
from backend.backups.archive import Backup, Manifest
from backend.backups.database import quoted, rows
from backend.runtime.console import Refusal, first_line, is_disk_full, progress
from backend.runtime.folders import write_private
from backend.runtime.preparation import SETUP_LOCK

LOCK_PATIENCE_SECONDS = 60
# The first two are psql's own, and servers before 17 do not know the third.
_SKIPPED = (b"\\restrict ", b"\\unrestrict ", b"SET transaction_timeout ")
_SEQUENCES = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema()"


def require_known(manifest: Manifest) -> None:
    known = MigrationLoader(None).disk_migrations
    known_steps = {*known, *(tuple(old) for migration in known.values() for old in migration.replaces)}
    if _numbers(manifest.tripwright) > _numbers(version("tripwright")) or set(manifest.migrations) - known_steps:
        raise archive.too_new(manifest)


def restore(*, backup: Backup) -> None:
    manifest = backup.manifest
    if manifest.db_schema != database.schema():
        raise Refusal(f"This backup is of the schema {manifest.db_schema}; put that first in the search_path.")
    pg_restore = programs.find("pg_restore", at_least=manifest.pg_dump)
    options = ["--no-owner", "--no-privileges", "--no-tablespaces", "--no-comments", "--file=-"]
    with tempfile.NamedTemporaryFile(prefix="tripwright-restore-") as dump:
        backup.copy(archive.DUMP, dump.file)
        try:
            with transaction.atomic():
                rows("SELECT pg_advisory_xact_lock(%s)", SETUP_LOCK)
                _create_extensions(manifest)
                counters = _drop_tables()
                with pg_restore.output([*options, dump.name]) as script:
                    _run(script)
                call_command("migrate", interactive=False, verbosity=0)
                _keep_counting_from(counters)
                sessions.sign_again(old_key=backup.text(archive.SECRET_KEY))
                rows(f"ANALYZE {', '.join(map(quoted, database.tables()))}")
        except (DatabaseError, psycopg.Error) as error:
            cause = "its disk is full" if is_disk_full(error) else first_line(error)
            raise Refusal(f"The database did not take the backup ({cause}). Nothing was changed.") from error
    if password := backup.text(archive.CURATOR_PASSWORD):
        write_private(settings.DATA_DIR / archive.CURATOR_PASSWORD, password)
    _empty_cache()


def _numbers(release: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d{1,9}", release)[:3]]


def _create_extensions(manifest: Manifest) -> None:
    """A dump of tables names none."""
    known = MigrationLoader(None).disk_migrations
    steps = [step for key in manifest.migrations if key in known for step in known[key].operations]
    wanted = {"postgis", *(step.name for step in steps if isinstance(step, CreateExtension))}
    for name in sorted(wanted - {name for (name,) in rows("SELECT extname FROM pg_extension")}):
        rows(f"CREATE EXTENSION {quoted(name)}")


def _drop_tables() -> dict[str, int | None]:
    """Gives the last id that each of them had handed out."""
    if not (tables := ", ".join(map(quoted, database.tables()))):
        return {}
    deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
    while not _try_to_lock(tables):
        if time.monotonic() > deadline:
            raise Refusal("The database stays busy, as with an import or a backup; try later. Nothing was changed.")
        time.sleep(0.2)
    counters = dict(rows(_SEQUENCES))
    rows(f"DROP TABLE {tables}")
    return counters


def _try_to_lock(tables: str) -> bool:
    """Gives way before PostgreSQL would look for a deadlock, so that no traveller's request is its victim."""
    try:
        with transaction.atomic():
            rows("SET LOCAL statement_timeout = '700ms'")
            rows(f"LOCK TABLE {tables} IN ACCESS EXCLUSIVE MODE")
            rows("SET LOCAL statement_timeout = 0")
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", "") not in ("57014", "55P03", "40P01"):
            raise
        return False
    return True


def _run(script: IO[bytes]) -> None:
    ((search_path,),) = rows("SHOW search_path")
    statements: list[bytes] = []
    with connection.connection.cursor() as cursor:
        for line in script:
            if line.startswith(b"COPY ") and line.endswith(b" FROM stdin;\n"):
                cursor.execute(b"".join(statements))
                statements.clear()
                with cursor.copy(line) as copy:
                    for row in takewhile(lambda row: row != b"\\.\n", script):
                        copy.write(row)
            elif not line.startswith(_SKIPPED):
                statements.append(line)
        cursor.execute(b"".join(statements))
    rows("SELECT set_config('search_path', %s, false)", search_path)


def _keep_counting_from(counters: dict[str, int | None]) -> None:
    """A worker may still hold the id of a job from before, so no id is handed out twice."""
    for name, last in rows(_SEQUENCES):
        if (before := counters.get(name) or 0) > (last or 0):
            rows("SELECT setval(%s, %s)", quoted(name), before)


def _empty_cache() -> None:
    """What a process holds is keyed by versions in the database. `cache.clear()` would empty the queues too."""
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=10) as client:
            for key in client.scan_iter(cache.make_key("*"), count=1000):
                client.unlink(key)
    except redis.RedisError as error:
        progress(f"The data is restored, but Redis could not be emptied ({first_line(error)}); restart it empty.")
