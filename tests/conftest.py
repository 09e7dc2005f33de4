"""Every run gets a data folder of its own, so it meets neither the user's trips nor another run."""

import os
import shutil
import tempfile

import django
import pytest
from hypothesis import settings as hypothesis_settings

from backend.runtime import demo
from backend.runtime.folders import cache_folder
from tests.support import chromium
from tests.support.stack import Stack

KEPT_SETTINGS = {"TRIPWRIGHT_CACHE", "TRIPWRIGHT_CHROMIUM", "TRIPWRIGHT_CONDA_CHANNEL"}

os.environ["TRIPWRIGHT_CACHE"] = str(cache_folder())
for name in list(os.environ):
    if name not in KEPT_SETTINGS and name.startswith(("TRIPWRIGHT_", "OPENAI_", "DATABASE_URL", "REDIS_URL")):
        del os.environ[name]
DATA = tempfile.mkdtemp(prefix="tripwright-tests-")
os.environ["TRIPWRIGHT_EMBEDDING_MODEL"] = "off"
os.environ.update(TRIPWRIGHT_DATA=DATA, TRIPWRIGHT_OFFLINE="1", DJANGO_SETTINGS_MODULE="backend.config.settings")
# Playwright's synchronous API keeps an event loop running, which Django mistakes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
django.setup()
# A parallel worker that inherited this would load the settings before it got here, with this process's data folder.
del os.environ["DJANGO_SETTINGS_MODULE"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_unconfigure():
    shutil.rmtree(DATA, ignore_errors=True)


@pytest.fixture(scope="session")
def services():
    """The run's own PostGIS and Redis, started when a test first needs one."""
    from backend.runtime.application import services

    with services():
        yield


@pytest.fixture(scope="session")
def django_db_modify_db_settings(services):
    """pytest-django asks for this before it creates the test database."""


@pytest.fixture(autouse=True)
def _fresh_redis_and_quick_passwords(request):
    if request.node.get_closest_marker("django_db") or {"db", "transactional_db"} & set(request.fixturenames):
        from django.core.cache import cache

        request.getfixturevalue("services")
        request.getfixturevalue("settings").PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
        cache.clear()


@pytest.fixture(scope="session")
def helsinki_pbf():
    return demo.download()


@pytest.fixture(scope="session")
def chromium_path():
    return chromium.find() or pytest.fail("No Chromium was found; ./run test installs it.")


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """A real web server and workers, on a database of their own that has the demo and a curator.

    Its server fetches unknown cities from `.world`, which at first knows none.
    """
    from tests.support.atlas import atlas

    with atlas() as world, Stack(tmp_path_factory.mktemp("stack"), **world.environment).serving() as running:
        running.world = world
        for name in world.environment:
            del running.environment[name]
        yield running
