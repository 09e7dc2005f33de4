"""The data files that hold tag maps, weights and typical prices."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    """The contents of `geodata/data/<name>.toml`."""
    return tomllib.loads((files("geodata") / "data" / f"{name}.toml").read_text(encoding="utf-8"))
