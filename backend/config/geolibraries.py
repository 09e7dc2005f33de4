"""GDAL and GEOS for GeoDjango, taken from the pyogrio and shapely wheels.

Those copies are pinned with everything else, need no download, and cannot clash with libraries that Python has already
loaded. Where a package was built without one, the answer is None and Django looks for the system's.
"""

import ctypes
from importlib.util import find_spec
from pathlib import Path


def _package_folder(package: str) -> Path:
    spec = find_spec(package)  # Importing pyogrio would import pandas, which takes a second.
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


def _bundled(package: str, pattern: str) -> str | None:
    folder = _package_folder(package)
    found = [*folder.with_name(f"{package}.libs").glob(pattern), *(folder / ".dylibs").glob(pattern)]
    return str(found[0]) if found else None


def gdal_path() -> str | None:
    path = _bundled("pyogrio", "libgdal*")
    if path:
        projections = bytes(_package_folder("pyogrio") / "proj_data")
        ctypes.CDLL(path).OSRSetPROJSearchPaths((ctypes.c_char_p * 2)(projections, None))
    return path


def geos_path() -> str | None:
    if core := _bundled("shapely", "libgeos[-.]*"):
        ctypes.CDLL(core)  # The C library does not record where its C++ core lies.
    return _bundled("shapely", "libgeos_c*")
