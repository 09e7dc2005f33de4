"""Sending spans to an OpenTelemetry collector. Imported only where one is set."""

import os
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import cache

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator
from opentelemetry.trace import Link, SpanKind, StatusCode, get_current_span, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from backend.telemetry.spans import Kind, Span

_HEADERS = TraceContextTextMapPropagator()
_trace_id: ContextVar[int] = ContextVar("trace_id")


class _OurIds(RandomIdGenerator):
    def generate_trace_id(self) -> int:
        return _trace_id.get()


@cache
def _provider() -> TracerProvider:
    """Not made the global one, since libraries would then add spans with their own idea of what may be told."""
    resource = Resource.create()
    if str(resource.attributes["service.name"]).startswith("unknown_service"):
        resource = resource.merge(Resource({"service.name": "tripwright"}))
    provider = TracerProvider(resource=resource, id_generator=_OurIds())
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    return provider


def begin(span: Span, kind: Kind, parent: Mapping[str, str], cause: Span | None) -> Callable[[], None]:
    """Gives the function that ends it. `cause` is a span of another trace that led to this one."""
    _trace_id.set(span.trace.int)
    tracer = _provider().get_tracer("tripwright")
    links = [Link(get_current_span(_HEADERS.extract(cause.carrier, Context())).get_span_context())] if cause else []
    sent = tracer.start_span(span.name, _HEADERS.extract(parent, Context()), SpanKind[kind.upper()], links=links)
    _HEADERS.inject(span.carrier, set_span_in_context(sent))

    def finish() -> None:
        sent.update_name(span.name)
        sent.set_attributes({**span.attributes, "process.pid": os.getpid()})
        if span.error:
            sent.set_attribute("error.type", span.error)
            sent.set_status(StatusCode.ERROR)
        sent.end()

    return finish


def flush() -> None:
    _provider().force_flush(1000)
