"""Does, while the image is built, all that a first start would download or compile. Then drops what never runs."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from django.conf import settings

from backend.embeddings import weights
from backend.runtime import demo, programs, solver
from backend.runtime.private_postgres import MAJOR

PACKAGES = Path(sysconfig.get_path("purelib"))


def add_backup_programs() -> None:
    """Debian's are of an older PostgreSQL, and would refuse a newer server."""
    binaries = programs.install("PostgreSQL", f"postgresql {MAJOR}.*")
    for name in ("pg_dump", "pg_restore", "psql"):
        Path(sys.prefix, "bin", name).symlink_to(binaries / name)
    for unused in ("include", "share", "man"):
        shutil.rmtree(binaries.parent / unused, ignore_errors=True)
    for archive in binaries.parent.glob("lib/*.a"):
        archive.unlink()


def drop_libraries_tests() -> None:
    for library in ("numba", "numpy", "pandas", "scipy", "shapely", "pyogrio", "geopandas"):
        for tests in sorted((PACKAGES / library).rglob("tests")):
            shutil.rmtree(tests, ignore_errors=True)


os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
demo.download()
if settings.EMBEDDING_MODEL:
    weights.fetch()
add_backup_programs()
drop_libraries_tests()
solver.prepare()
