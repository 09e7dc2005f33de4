"""What an outside routing service must offer."""

from typing import Protocol

from geodata.plane import LonLat
from planner.base import Value
from planner.money import Money
from planner.places import City
from planner.travel import Mode, Needs, Stage


class Quote(Value):
    """A provider's answer, as it gave it. The wait for a taxi and the locking of a bicycle are added later."""

    seconds: float
    metres: float
    shape: tuple[LonLat, ...] = ()
    stages: tuple[Stage, ...] = ()
    """The walks and rides of a journey by public transport."""
    fare: Money | None = None
    """For one ticket or one taxi."""


class RouteProvider(Protocol):
    @property
    def name(self) -> str: ...

    def serves(self, city: City, mode: Mode, step_free: bool) -> bool: ...

    def route(self, city: City, start: LonLat, end: LonLat, mode: Mode, step_free: bool) -> Quote | None:
        """None where it knows no way. It raises the HTTP layer's error where it fails. Only jobs call it."""


def question(start: LonLat, end: LonLat, mode: Mode, step_free: bool) -> str:
    """What an answer is filed under."""
    points = ";".join(f"{lon:.6f},{lat:.6f}" for lon, lat in (start, end))
    return f"{'step-free' if step_free else mode} {points}"


def avoids_steps(needs: Needs, mode: Mode) -> bool:
    return needs.step_free and mode in ("walk", "metro")
