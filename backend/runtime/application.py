"""Everything a command needs before it can touch a trip or a place."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import django
from django.core.management import call_command
from django.db import connection, connections

from backend.runtime import environment
from backend.runtime.console import progress
from backend.runtime.folders import data_folder, locked
from backend.runtime.private_postgres import PrivatePostgres
from backend.runtime.private_redis import PrivateRedis


@contextmanager
def services() -> Iterator[None]:
    """Run a private PostGIS and Redis, each unless the environment names a server of the user's own."""
    own_database, own_redis = environment.database_url(), environment.redis_url()
    with ExitStack() as stack:
        if not own_database:
            stack.enter_context(PrivatePostgres().running())
        if not own_redis:
            stack.enter_context(PrivateRedis().running())
        yield


def set_up_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
    django.setup()


@contextmanager
def application(*, demo: bool = True) -> Iterator[None]:
    """Services running, Django set up, the database migrated and, on first use, the demo loaded."""
    with services():
        set_up_django()
        try:
            with locked(data_folder() / "setup.lock", waiting="Waiting for another command to finish setting up…"):
                _migrate()
            yield
        finally:
            connections.close_all()


def _migrate() -> None:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        progress("Bringing the database's tables up to date…")
        call_command("migrate", interactive=False, verbosity=0)
