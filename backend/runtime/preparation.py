"""Bringing a database up to date: its tables, the demo city and the curator's account."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from backend.places.models import City
from backend.runtime import demo
from backend.runtime.console import Refusal, first_line, is_disk_full, progress
from backend.runtime.folders import kept
from backend.runtime.models import SetupStep

SETUP_LOCK = 0x7472_6970  # Any number will do for an advisory lock; this one spells "trip".
CURATOR = "curator"


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """The lock is the database's, because commands with different data folders can share one database."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [SETUP_LOCK])
        if not cursor.fetchone()[0]:
            progress("Waiting for another command to finish setting up…")
            cursor.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK])
    try:
        yield
    finally:
        with suppress(DatabaseError):
            connection.close()  # which releases the lock


def _has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate() -> None:
    if not _has_pending_migrations():
        return
    with _one_at_a_time():
        progress("Bringing the database's tables up to date…")
        try:
            connection.prepare_database()
        except DatabaseError as error:
            if is_disk_full(error):
                raise
            raise Refusal(
                f"The database has no PostGIS ({first_line(error)}); install it on the server and run "
                "CREATE EXTENSION postgis in that database as its administrator."
            ) from error
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            if is_disk_full(error):
                raise
            raise Refusal(
                f"Could not update the database's tables ({first_line(error)}); "
                "give Tripwright a database of its own, in which its user may create tables."
            ) from error


def load_demo() -> None:
    done = SetupStep.objects.filter(name="demo")
    if done.exists() or (settings.OFFLINE and City.objects.exists() and not demo.is_downloaded()):
        return
    with _one_at_a_time():
        if not done.exists() and not City.objects.filter(name__iexact=demo.CITY).exists():
            try:
                path = demo.extract_file()
            except Refusal as refusal:
                if not City.objects.exists():
                    raise
                progress(str(refusal))  # The user's own cities work without it.
                return
            progress(f"Loading the {demo.CITY} demo…")
            from backend.places.services import import_osm  # The readers are slow to import, and rarely needed.

            import_osm(path=path, city_name=demo.CITY)
        SetupStep.objects.get_or_create(name="demo")


def curator_sign_in() -> str:
    """Make the curator's account if there is no staff account yet, and say how to sign in."""
    users = get_user_model().objects
    password = kept(settings.DATA_DIR / "curator-password", lambda: secrets.token_hex(10))
    if not users.filter(is_staff=True).exists():
        with _one_at_a_time():
            if not users.filter(username=CURATOR).exists():
                users.create_superuser(username=CURATOR, password=password)
    # Anyone may have registered the name since the curator gave it up, so an ordinary account is never promoted.
    curator = users.filter(username=CURATOR, is_staff=True).first()
    if curator is None:
        return "with your staff account (`tripwright manage createsuperuser` makes one)"
    if curator.check_password(password):
        return f"as {CURATOR} with the password {password}"
    return f"as {CURATOR} with the password you chose (`tripwright manage changepassword {CURATOR}` resets it)"
