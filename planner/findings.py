"""What the validators say about a schedule."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from planner.base import Value

Severity = Literal["error", "warning", "unverified"]
Topic = Literal[
    "hours", "travel", "overlap", "meal", "day", "visit", "bed", "wish", "place", "changed", "booking", "weather"
]


class Finding(Value):
    severity: Severity
    topic: Topic
    message: str = Field(description="Plain words, in the language of the brief.")
    day: int | None = Field(default=None, description="Counted from 0. None where it concerns the whole trip.")
    stops: tuple[str, ...] = Field(default=(), description="The ids of the visits that it concerns, the chief first.")
    constraint: str | None = Field(default=None, description="The id of the wish that it concerns.")
    miss: int | None = Field(default=None, description="By how much: minutes, metres, minor units or items.")


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """Those of one severity keep their order."""
    order = get_args(Severity)
    return sorted(findings, key=lambda finding: order.index(finding.severity))
