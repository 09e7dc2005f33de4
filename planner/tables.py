"""The data files that hold the planner's vocabulary and defaults."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def table(name: str, package: str = "planner") -> dict[str, Any]:
    """The contents of `<package>/data/<name>.toml`."""
    return tomllib.loads((files(package) / "data" / f"{name}.toml").read_text(encoding="utf-8"))
