"""The kinds of array that routing works on, and the form in which arrays are stored."""

import gzip
import io
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Whole = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def packed(header: bytes, arrays: Iterable[NDArray[Any]], *, compression: int) -> bytes:
    """The same arrays give the same bytes."""
    buffer = io.BytesIO()
    for array in arrays:
        np.save(buffer, array)
    return header + gzip.compress(buffer.getvalue(), compresslevel=compression, mtime=0)


def unpacked(header: bytes, data: bytes | memoryview, count: int) -> list[NDArray[Any]] | None:
    """None where the data has another header."""
    if bytes(data[: len(header)]) != header:
        return None
    buffer = io.BytesIO(gzip.decompress(data[len(header) :]))
    return [np.load(buffer) for _ in range(count)]
