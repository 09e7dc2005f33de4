import io
import os
from unittest import mock

import pytest
from django.core.cache import cache
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from backend.accounts import tokens
from backend.accounts.models import User
from backend.backups import archive, database, restoring
from backend.backups.saving import back_up
from backend.runtime.console import Refusal
from backend.runtime.private_postgres import PrivatePostgres
from tests.support import town
from tests.support.stack import Stack
from tests.support.trips import Visitor

AWKWARD = "\\. 北京\t'\\N"


def contents():
    tables = [table for table in database.tables() if table != "django_session"]
    return {table: sorted(database.rows(f"SELECT t::text FROM {table} t")) for table in tables}


def restore(path):
    with archive.reading(path) as backup:
        restoring.require_known(backup.manifest)
        restoring.restore(backup=backup)


@pytest.mark.django_db(transaction=True)
def test_everything_comes_back_under_another_secret_key(tmp_path, settings):
    town.load_town()
    visitor, ada, stale = Visitor(), Visitor(), Visitor()
    trip = visitor.planned_trip()
    trip = visitor.api("PATCH", f"trips/{trip['id']}/", {"title": AWKWARD}).json()
    ada.sign("signup")
    stale.sign("signup", "grace@example.org")
    User.objects.filter(username="grace@example.org").update(password="changed")
    _, secret = tokens.create_token(user=User.objects.get(username="ada@example.org"), name=AWKWARD)
    before, path = contents(), tmp_path / "site.backup"
    back_up(path=path)
    assert (path.stat().st_mode & 0o777, os.listdir(tmp_path)) == (0o600, [path.name])

    Visitor().planned_trip()
    latest = User.objects.create(username="later").pk
    cache.set("stale", 1)
    settings.SECRET_KEY = "the key of the site that the backup moves to"
    site = Stack(
        tmp_path,
        DATABASE_URL=PrivatePostgres().url(connection.settings_dict["NAME"]),
        REDIS_URL=settings.REDIS_URL,
        TRIPWRIGHT_SECRET_KEY=settings.SECRET_KEY,
    )
    done = site.run("restore", path, input="yes\n")
    assert done.returncode == 0, done.stderr
    assert "This replaces 2 trips, 3 accounts, 1 city with 1 trip, 2 accounts" in done.stderr
    assert (contents(), cache.get("stale")) == (before, None)
    assert visitor.reread(trip) == trip
    assert [bool(client.api("GET", "account/").json()["user"]) for client in (ada, stale)] == [True, False]
    assert tokens.user_for_token(secret)
    assert User.objects.create(username="next").pk > latest


@pytest.mark.django_db(transaction=True)
def test_an_older_backup_is_migrated_and_a_failure_changes_nothing(tmp_path):
    executor = MigrationExecutor(connection)
    latest, path = database.migrations(), tmp_path / "old.backup"
    executor.migrate([("sharing", "0002_invitations")])
    try:
        back_up(path=path)
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    User.objects.create(username="since")
    failing = mock.patch.object(restoring.sessions, "sign_again", lambda old_key: database.rows("SELECT 1 / 0"))
    with failing, pytest.raises(Refusal, match="division by zero"):
        restore(path)
    assert User.objects.exists()
    restore(path)
    assert (database.migrations(), User.objects.exists()) == (latest, False)


def written(path, **changes):
    facts = {"format": 1, "tripwright": "0.0", "made_at": 0, "pg_dump": 18, "db_schema": "public", "counts": {}}
    with archive.writing(path) as writer:
        for name in (archive.DUMP, archive.SECRET_KEY):
            writer.add(name, io.BytesIO(b"content"))
        writer.finish(archive.Manifest(**facts | {"migrations": []} | changes))
    return path


def test_a_file_with_a_byte_changed_or_missing_is_refused(tmp_path):
    path = written(tmp_path / "backup")
    whole = path.read_bytes()
    with archive.reading(path) as backup:
        assert backup.text(archive.SECRET_KEY) == "content"
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(0, len(whole), 7)]
    for content in (*flipped, *(whole[:end] for end in range(0, len(whole), 7)), whole + b"\n", b"a letter"):
        path.write_bytes(content)
        with pytest.raises(Refusal, match=r"damaged|not a Tripwright backup"), archive.reading(path):
            pass


@pytest.mark.parametrize("newer", [{"format": 2}, {"tripwright": "999.0"}, {"migrations": [("trips", "9999_later")]}])
def test_a_newer_backup_is_refused(tmp_path, newer):
    with pytest.raises(Refusal, match="newer Tripwright"):
        restore(written(tmp_path / "backup", **newer))


def test_a_backup_that_fails_leaves_the_last_one(tmp_path):
    before = (path := written(tmp_path / "backup")).read_bytes()
    with pytest.raises(KeyboardInterrupt), archive.writing(path):
        raise KeyboardInterrupt
    assert (path.read_bytes(), os.listdir(tmp_path)) == (before, ["backup"])


def test_a_data_folder_of_another_major_version_says_what_to_do(tmp_path):
    (cluster := tmp_path / "postgres/cluster").mkdir(parents=True)
    (cluster / "PG_VERSION").write_text("17\n")
    with pytest.raises(Refusal, match=r"PostgreSQL 17.*tripwright backup"):
        PrivatePostgres(tmp_path).prepare()
