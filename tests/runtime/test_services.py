"""Sharing and stopping the private PostGIS and Redis."""

import socket
import subprocess
import sys

import psycopg
import pytest
import redis

from backend.runtime.private_postgres import PrivatePostgres
from backend.runtime.private_redis import PrivateRedis
from tests.support.stack import Stack, wait_for

USE_UNTIL_TOLD = """
from backend.runtime.application import services
with services():
    print("using", flush=True)
    input()
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Too long a path for a socket, with spaces and Chinese in it, below a folder closed to other users."""
    closed = tmp_path_factory.mktemp("closed")
    closed.chmod(0o700)
    stack = Stack(closed / ("my trips 旅行 " * 8))
    stack.data.mkdir(parents=True, mode=0o700)
    return stack


@pytest.fixture
def postgres(home):
    return PrivatePostgres(home.data)


@pytest.fixture
def start_user(home):
    users = []

    def start():
        pipe = subprocess.PIPE
        users.append(
            subprocess.Popen([sys.executable, "-c", USE_UNTIL_TOLD], env=home.environment, stdin=pipe, stdout=pipe)
        )
        return users[-1]

    yield start
    for user in users:
        if user.poll() is None:
            leave(user)


def ready(user):
    assert user.stdout.readline() == b"using\n"
    return user


def leave(user):
    user.communicate(b"\n")
    assert user.returncode == 0


def query(postgres, sql):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchone()[0] if cursor.description else None


def test_commands_that_start_together_share_one_server(start_user, postgres, family):
    users = [ready(user) for user in [start_user() for _ in range(3)]]
    assert sum(len(family(user).named("/postgres -D")) for user in users) == 1
    assert query(postgres, "SELECT 1") == 1


def test_the_last_to_leave_stops_the_services_whoever_started_them(start_user, home, postgres, family):
    first = ready(start_user())
    started = family(first)
    second = ready(start_user())
    leave(first)
    assert postgres.answers() and PrivateRedis(home.data).answers()
    leave(second)
    assert started.living() == []


def test_a_killed_command_leaves_nothing_running(start_user, family):
    user = ready(start_user())
    started = family(user)
    user.kill()
    user.wait()
    wait_for(lambda: not started.living(), "the services to stop")


@pytest.mark.parametrize("killed", ["keeper", "tripwright-"], ids=["servers orphaned", "everything killed"])
def test_the_next_start_recovers_from_a_crash(start_user, postgres, family, killed):
    user = ready(start_user())
    query(postgres, "DROP TABLE IF EXISTS kept; CREATE TABLE kept AS SELECT 42")
    started = family(user)
    for process in [*started.named(killed), user]:
        process.kill()
    user.wait()
    ready(start_user())
    assert query(postgres, "TABLE kept") == 42
    assert started.living() == []


def test_a_server_that_crashes_is_started_again(start_user, home, family):
    [server] = [process for process in family(ready(start_user())).living() if process.name().startswith("redis")]
    server.kill()
    wait_for(lambda: not server.is_running(), "Redis to die")
    assert wait_for(PrivateRedis(home.data).answers, "Redis to come back")


def test_a_port_taken_since_the_last_run_is_replaced(start_user, postgres):
    with socket.create_server(("127.0.0.1", taken := postgres.port)):
        ready(start_user())
        assert postgres.port != taken
        assert postgres.answers()


def test_other_local_users_are_kept_out(start_user, home, postgres):
    ready(start_user())
    private_redis = PrivateRedis(home.data)
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(postgres.url(), password="a guess")
    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", private_redis.port, retry=None).ping()
    assert query(postgres, "SHOW listen_addresses") == "127.0.0.1"
    assert query(postgres, "SHOW unix_socket_directories") == ""
    assert redis.Redis.from_url(private_redis.url()).config_get("bind") == {"bind": "127.0.0.1"}
    for path in (home.folder.parent, home.data, postgres.folder, postgres.folder / "password"):
        assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("own", [["DATABASE_URL"], ["REDIS_URL"], ["DATABASE_URL", "REDIS_URL"]], ids=" and ".join)
def test_a_server_of_ones_own_replaces_the_private_one(services, home, own):
    urls = {"DATABASE_URL": PrivatePostgres().url(), "REDIS_URL": PrivateRedis().url(5)}
    script = (
        "from django.core.cache import cache; from django.db import connection; from django.conf import settings;"
        "cache.set('a', 1); connection.connect(); print(connection.connection.info.port, settings.REDIS_URL)"
    )
    result = Stack(home.folder, **{name: urls[name] for name in own}).run("manage", "shell", "-v0", "-c", script)
    database = PrivatePostgres() if "DATABASE_URL" in own else PrivatePostgres(home.data)
    redis_url = urls["REDIS_URL"] if "REDIS_URL" in own else PrivateRedis(home.data).url()
    assert result.stdout.split() == [str(database.port), redis_url], result.stderr
