"""How the kernel is compiled."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel allocates nothing, so it can do without reference counts, which would cost more than its arithmetic.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_INNER: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **_OPTIONS}


def compiled(function: Function) -> Function:
    """For a function that only the kernel calls."""
    return cast(Function, njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """For one that the innermost loops call."""
    return cast(Function, njit(forceinline=True, **_INNER)(function))


def entry(function: Function) -> Function:
    """For one that Python calls. Its machine code, with all that it calls, is cached on disk."""
    return cast(Function, njit(cache=True, **_OPTIONS)(function))


def source_digest() -> int:
    """Changes whenever any file of the kernel does."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return int.from_bytes(hashlib.sha256(sources).digest()[:7])
