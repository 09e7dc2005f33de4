"""Everything a command needs before it can touch a trip or a place."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import django
import django.db
import redis

from backend.runtime import environment
from backend.runtime.console import Refusal, disk_full, first_line, is_disk_full
from backend.runtime.private_postgres import PrivatePostgres
from backend.runtime.private_redis import PrivateRedis


@contextmanager
def services() -> Iterator[None]:
    """Run a private PostGIS and Redis, each unless the environment names a server of the user's own."""
    environment.validate()
    with ExitStack() as stack:
        if own_redis := environment.redis_url():
            _ping(own_redis)
        else:
            stack.enter_context(PrivateRedis().running())
        if not environment.database_url():
            stack.enter_context(PrivatePostgres().running())
        try:
            yield
        except django.db.OperationalError as error:
            raise _database_trouble(error) from error


@contextmanager
def connected() -> Iterator[None]:
    """Services running and Django set up, on the database as it is."""
    with services():
        os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
        django.setup()
        try:
            yield
        finally:
            django.db.connections.close_all()


@contextmanager
def application(*, demo: bool = True) -> Iterator[None]:
    """Connected, with the database migrated and, on first use, the demo loaded."""
    with connected():
        from backend.runtime import preparation

        preparation.migrate()
        if demo:
            preparation.load_demo()
        yield


def _ping(url: str) -> None:
    try:
        with redis.Redis.from_url(url, socket_connect_timeout=3, socket_timeout=3, retry=None) as client:
            client.ping()
    except (redis.RedisError, ValueError, TypeError) as error:
        raise Refusal(f"Cannot use Redis ({first_line(error)}); check REDIS_URL and that the server is up.") from error


def _database_trouble(error: Exception) -> Refusal:
    if is_disk_full(error):
        return disk_full("the database")
    if environment.database_url():
        return Refusal(f"Cannot use the database ({first_line(error)}); check DATABASE_URL and that the server is up.")
    postgres = PrivatePostgres()
    if is_disk_full(postgres.log.read_text(errors="replace")):
        return disk_full(postgres.folder.parent)
    return Refusal(f"The database failed ({first_line(error)}); its log is {postgres.log}.")
