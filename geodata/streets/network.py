"""A city's streets as edges between junctions, and their stored form."""

from dataclasses import dataclass, fields
from enum import IntFlag
from typing import Self

import numpy as np
from numpy.typing import NDArray

from geodata.arrays import packed, unpacked

UNITS_A_DEGREE = 10**6
_HEADER = b"tripwright streets 1\n"


class Edge(IntFlag):
    WALK = 1
    DRIVE = 2
    STEPS = 4
    NO_WHEELCHAIR = 8
    OFF_GROUND = 16
    CYCLE = 32


@dataclass(frozen=True, eq=False)
class Network:
    ends: NDArray[np.int32]
    """Each edge's two junctions, which differ."""
    flags: NDArray[np.uint8]
    sizes: NDArray[np.int32]
    """How many of `points` belong to each edge."""
    points: NDArray[np.int32]
    """Longitudes and latitudes in millionths of a degree, edge after edge."""

    def to_bytes(self) -> bytes:
        return packed(_HEADER, (getattr(self, field.name) for field in fields(self)), compression=6)

    @classmethod
    def from_bytes(cls, data: bytes | memoryview) -> Self:
        if (arrays := unpacked(_HEADER, data, len(fields(cls)))) is None:
            raise ValueError(
                "These streets were stored in a form that this version cannot read. Import the city again."
            )
        return cls(*arrays)
