"""What a request, a job or a command has done so far. A record holds figures and codes, never a traveller's words."""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from pydantic import Field

from backend.telemetry import spans, tallies
from planner.assisting import Cause, Role, fallback_notice
from planner.base import Language, Value
from planner.reviewing.concerns import Review

StageName = Literal["reading", "waiting", "ranking", "clustering", "ordering", "improving", "reviewing"]


class TimedStage(Value):
    name: StageName
    ms: int


class Call(Value):
    role: Role
    model: str
    ms: int
    prompt_tokens: int
    answer_tokens: int
    estimated: bool = Field(description="The server gave no count, so the tokens and the cost are estimates.")
    cost: Decimal | None = Field(description="None where the operator has set no prices.")
    fault: Cause | None


@dataclass
class Record:
    id: uuid.UUID = field(default_factory=spans.new_trace)
    stages: list[TimedStage] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    fallbacks: dict[Role, Cause] = field(default_factory=dict)
    """The roles whose work was done without their model."""
    review: Review | None = None

    def notices(self, language: Language) -> list[str]:
        return [fallback_notice(role, cause, language) for role, cause in self.fallbacks.items()]

    @contextmanager
    def timing(self) -> Iterator[Callable[[StageName], None]]:
        """Gives a function that begins a stage. The stage lasts until the next one begins, or the block ends."""
        marks: list[tuple[StageName, float]] = []
        try:
            yield lambda name: marks.append((name, time.monotonic()))
        finally:
            ends = [*(at for _, at in marks[1:]), time.monotonic()]
            self.stages += (
                TimedStage(name=n, ms=round(1000 * (end - at))) for (n, at), end in zip(marks, ends, strict=False)
            )


_current: ContextVar[Record | None] = ContextVar("record", default=None)


def current() -> Record:
    """Outside `recorded`, a record that nobody reads."""
    return _current.get() or Record()


@contextmanager
def recorded(id: uuid.UUID | None = None) -> Iterator[Record]:
    """Logs and spans take the record's id as their trace's, even where a job was queued from another trace."""
    record, span = Record(id or spans.new_trace()), spans.current()
    token = _current.set(record)
    try:
        with nullcontext() if span and span.trace == record.id else spans.span("resumed", trace=record.id):
            yield record
    finally:
        _current.reset(token)
        for stage in record.stages:
            tallies.STAGES.observe(stage.ms / 1000, stage.name)


def hand_over() -> Record:
    """The record so far, for a job to carry on. What comes after is recorded under another id."""
    record = current()
    if _current.get():
        _current.set(Record())
    return record
