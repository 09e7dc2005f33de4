"""Watching calls to language models and outside services."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from backend.telemetry import spans, tallies
from geodata.web.remote import Remote, Unavailable


@contextmanager
def to_model(role: str, model: str) -> Iterator[spans.Span]:
    with _timed(f"model {role}", tallies.MODEL_CALLS, role) as span:
        span.attributes["gen_ai.request.model"] = model
        yield span


def count_tokens(span: spans.Span, role: str, tokens: tuple[int, int]) -> None:
    for kind, count in zip(("input", "output"), tokens, strict=True):
        span.attributes[f"gen_ai.usage.{kind}_tokens"] = count
        tallies.MODEL_TOKENS.add(count, role, kind)


@contextmanager
def to_provider(remote: Remote) -> Iterator[None]:
    with _timed(f"provider {remote.name}", tallies.PROVIDER_CALLS, remote.name) as span:
        try:
            yield
        except Unavailable as error:
            span.error = error.cause
            raise


@contextmanager
def _timed(name: str, histogram: tallies.Histogram, label: str) -> Iterator[spans.Span]:
    began = time.monotonic()
    with spans.span(name, "client") as span:
        try:
            yield span
        finally:
            histogram.observe(time.monotonic() - began, label, span.error or "ok")
