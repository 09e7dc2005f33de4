"""The trace that this thread is working for. Its id is always known; spans are made only for a collector."""

import secrets
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Literal

from django.conf import settings

Kind = Literal["server", "consumer", "client", "internal"]
Attribute = str | int | float


@dataclass
class Span:
    """Its name and attributes come from our code and the settings, never from a request."""

    name: str
    trace: uuid.UUID
    attributes: dict[str, Attribute] = field(default_factory=dict)
    error: str | None = None
    carrier: dict[str, str] = field(default_factory=dict)
    """The W3C headers that make another span this one's child."""


_current: ContextVar[Span | None] = ContextVar("span", default=None)


def current() -> Span | None:
    return _current.get()


def new_trace() -> uuid.UUID:
    return uuid.UUID(bytes=secrets.token_bytes(16))  # Not uuid4, whose fixed bits are the ones that samplers go by.


@contextmanager
def span(
    name: str, kind: Kind = "internal", *, trace: uuid.UUID | None = None, parent: Mapping[str, str] | None = None
) -> Iterator[Span]:
    """A child of the current span, unless it is of another trace."""
    outer = current()
    if outer and trace in (None, outer.trace):
        trace, parent = outer.trace, outer.carrier
    this = Span(name, trace or new_trace())
    finish = None
    if settings.EXPORT_TRACES:
        from backend.telemetry import exporting

        finish = exporting.begin(this, kind, parent or {}, outer if outer and outer.trace != trace else None)
    token = _current.set(this)
    try:
        yield this
    except Exception as error:
        this.error = this.error or type(error).__name__
        raise
    finally:
        _current.reset(token)
        if finish:
            finish()
