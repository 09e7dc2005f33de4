"""Random numbers from a state that the caller owns (Vigna's xorshift64*), so that a seed fixes a whole search."""

import numpy as np
from numpy.typing import NDArray

from planner.solving.kernel.compiler import inlined


@inlined
def uniform(state: NDArray[np.uint64]) -> float:
    """In [0, 1)."""
    x = state[0]
    x ^= x >> np.uint64(12)
    x ^= x << np.uint64(25)
    x ^= x >> np.uint64(27)
    state[0] = x
    return float(np.int64((x * np.uint64(0x2545F4914F6CDD1D)) >> np.uint64(11))) / 9007199254740992.0


@inlined
def below(state: NDArray[np.uint64], limit: int) -> int:
    return int(uniform(state) * limit)
