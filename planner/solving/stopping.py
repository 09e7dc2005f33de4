"""Rules for when a search ends. Each is asked after every few iterations how far along the search is."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

# From the iterations done to the share of the search that is done. At 1 it ends.
StopRule = Callable[[int], float]


@dataclass(frozen=True)
class MaxIterations:
    """With a seed, this gives the same result on every run."""

    limit: int

    def __call__(self, iterations: int) -> float:
        return iterations / self.limit if self.limit else 1.0


@dataclass(frozen=True)
class MaxRuntime:
    """Counts from when the rule is made."""

    seconds: float
    clock: Callable[[], float] = time.perf_counter
    started: float = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "started", self.clock())

    def __call__(self, iterations: int) -> float:
        return (self.clock() - self.started) / self.seconds if self.seconds > 0 else 1.0
