"""PostgreSQL's advisory locks, which go when their holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import InterfaceError, OperationalError, connection


@contextmanager
def locked(name: str, *, wait: bool = True) -> Iterator[bool]:
    """Gives whether the lock is held, which it always is after waiting."""
    held = _call("pg_advisory_lock" if wait else "pg_try_advisory_lock", name) is not False
    try:
        yield held
    finally:
        if held:
            with suppress(OperationalError, InterfaceError):  # It has gone with the connection.
                _call("pg_advisory_unlock", name)


def lock_until_commit(name: str) -> None:
    """Waits for it. Call it inside a transaction."""
    _call("pg_advisory_xact_lock", name)


def _call(function: str, name: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(hashtextextended(%s, 0))", [f"tripwright.{name}"])
        return cursor.fetchone()[0]
