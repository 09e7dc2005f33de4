"""Which streets each way of getting about may use."""

from functools import cache
from typing import Literal

import numpy as np

from geodata.arrays import Flags
from geodata.plane import Plane, Points
from geodata.streets.network import Edge, Network
from geodata.streets.router import Lengths, Router
from planner.travel import Mode

PUSHING_SLOWNESS = 3.0
# A door that is this much further from a step-free street than from any is taken to be reached by stairs.
STEP_FREE_GAP_METRES = 30


class Profiles:
    """A router for each mode, built when it is first needed."""

    def __init__(self, network: Network | None, plane: Plane) -> None:
        self._network, self._plane = network, plane
        self._router = cache(self._build)

    def lengths(self, starts: Points, ends: Points, mode: Mode, step_free: bool) -> Lengths | None:
        """None where the mode has no streets. A step-free walk takes stairs only where there is no other way."""
        if not (router := self._router(mode)):
            return None
        usual = router.lengths(starts, ends)
        if not (step_free and mode == "walk" and (level_router := self._router("level"))):
            return usual
        level = level_router.lengths(starts, ends)
        found = _reaches(level, usual)
        metres, effort = np.where(found, level.metres, usual.metres), np.where(found, level.effort, usual.effort)
        return Lengths(metres, effort, usual.steps & ~found, usual.gaps)

    def path(self, ends: Points, mode: Mode, step_free: bool) -> Points | None:
        if not (router := self._router(mode)):
            return None
        level = self._router("level") if step_free else None
        if level and _reaches(level.lengths(ends[:1], ends[1:]), router.lengths(ends[:1], ends[1:])).all():
            router = level
        return router.path(*ends)

    def _build(self, profile: Mode | Literal["level"]) -> Router | None:
        if (network := self._network) is None:
            return None

        def has(flags: Edge) -> Flags:
            return network.flags & flags > 0

        allowed, slowness = has(Edge.DRIVE if profile == "taxi" else Edge.WALK), None
        if profile == "level":
            allowed &= ~has(Edge.STEPS | Edge.NO_WHEELCHAIR)
        elif profile == "bike":
            allowed = has(Edge.WALK | Edge.CYCLE) & ~has(Edge.STEPS)
            slowness = np.where(has(Edge.CYCLE), 1.0, PUSHING_SLOWNESS)
        return Router(network, allowed, self._plane, slowness) if allowed.any() else None


def _reaches(level: Lengths, usual: Lengths) -> Flags:
    starts, ends = (own <= other + STEP_FREE_GAP_METRES for own, other in zip(level.gaps, usual.gaps, strict=True))
    return np.asarray(starts[:, None] & ends & ~np.isnan(level.metres))
