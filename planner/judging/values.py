"""What is said of a plan that was judged."""

import datetime as dt
from typing import Literal

from pydantic import Field

from planner.base import Clock, Language, Value
from planner.findings import Severity, Topic

FactKind = Literal["hours", "price", "travel"]
Standing = Literal["sound", "unverified", "warning", "error", "repeated", "unknown"]
_LINE = "Of the text, counted from 1. None for a plan given as JSON."


class JudgedStop(Value):
    id: str
    day: int = Field(description="Counted from 0.")
    line: int | None = Field(description=_LINE)
    written: str = Field(description="Its name in the plan.")
    place: str | None = Field(default=None, description="The id of the place that it was taken for.")
    name: str | None = Field(default=None, description="That place's name.")
    start: Clock | None = None
    end: Clock | None = None
    timed: bool = Field(description="False where the plan gives no clock time, so that the times are ours.")
    standing: Standing = Field(description="`unknown` is not in our data, which does not mean that it does not exist.")


class Remark(Value):
    severity: Severity
    topic: Topic
    message: str
    day: int | None = None
    stop: str | None = Field(default=None, description="The id of the stop that it is about.")


class CheckedFact(Value):
    kind: FactKind
    stop: str
    line: int | None = Field(description=_LINE)
    stated: str
    agrees: bool | None = Field(description="None where we have nothing to compare it with.")
    message: str


class Scores(Value):
    feasibility: float = Field(ge=0, le=1, description="Whether full days could be followed as they are written.")
    agreement: float = Field(ge=0, le=1, description="Whether its names and figures are ours. Stating none gives 0.5.")


class Verdict(Value):
    city: str
    language: Language
    start: dt.date | None = Field(description="With none, hours that depend on the weekday are unverified.")
    days: int
    scores: Scores
    stops: tuple[JudgedStop, ...]
    findings: tuple[Remark, ...] = Field(description="The worst first.")
    facts: tuple[CheckedFact, ...]
    unread: tuple[str, ...] = Field(description="Wishes in the request that could not be checked.")
