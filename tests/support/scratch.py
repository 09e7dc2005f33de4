"""An empty installation for a script, which shares no data, server or setting with the user's own."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from backend.runtime.application import application
from backend.runtime.folders import cache_folder

_KEPT = {"TRIPWRIGHT_CACHE", "TRIPWRIGHT_CONDA_CHANNEL"}


@contextmanager
def scratch_installation(**variables):
    """Django is set up on its database, and test clients may call it. Gives its folder, as `Stack` takes it."""
    os.environ["TRIPWRIGHT_CACHE"] = str(cache_folder())
    for name in os.environ.keys() - _KEPT:
        if name.startswith(("TRIPWRIGHT_", "OPENAI_", "OTEL_", "DATABASE_URL", "REDIS_URL")):
            del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="tripwright-scratch-") as folder:
        os.environ.update(variables, TRIPWRIGHT_DATA=f"{folder}/data")
        os.environ.update(TRIPWRIGHT_OFFLINE="1", TRIPWRIGHT_EMBEDDING_MODEL="off")
        with application(demo=False):
            from django.conf import settings

            from backend.runtime.models import SetupStep

            SetupStep.objects.create(name="demo")
            settings.ALLOWED_HOSTS.append("testserver")
            yield Path(folder)
