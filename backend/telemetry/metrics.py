"""The whole installation's figures, in Prometheus's text format."""

import datetime as dt
from collections.abc import Iterator
from itertools import accumulate

import redis
from django.conf import settings
from django.db import DatabaseError
from django.db.models import Count, Sum
from django.utils import timezone
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from backend.runtime import heartbeat
from backend.runtime.parts import BEAT, QUEUES
from backend.telemetry import tallies
from backend.traces.models import Spend
from backend.trips.models import Job


def exposition() -> bytes:
    tallies.send()
    return generate_latest(_Installation())


class _Installation(Collector):
    def collect(self) -> Iterator[Metric]:
        """A store that is down takes only its own figures with it."""
        stores = GaugeMetricFamily("tripwright_store_up", "Whether the store answered.", labels=["store"])
        for store, read in (("redis", _from_redis), ("database", _from_database)):
            try:
                yield from list(read())
                stores.add_metric([store], 1)
            except (redis.RedisError, DatabaseError):
                stores.add_metric([store], 0)
        yield stores


def _from_redis() -> Iterator[Metric]:
    totals = tallies.totals()
    for metric in tallies.ALL:
        yield _family(metric, totals[metric.name])
    prefix = settings.CELERY_BROKER_TRANSPORT_OPTIONS["global_keyprefix"]
    depths = {queue: heartbeat.client().llen(f"{prefix}{queue}") for queue in QUEUES}
    yield _gauge("tripwright_queue_depth", "Tasks that no worker has taken yet.", "queue", depths)
    running = {part: heartbeat.has_worker(part) for part in (*QUEUES, BEAT)}
    yield _gauge("tripwright_part_up", "Whether at least one of this part is running.", "part", running)


def _from_database() -> Iterator[Metric]:
    now = timezone.now()
    recent = Job.objects.filter(queued_at__gt=now - dt.timedelta(hours=1)).values_list("state").annotate(Count("id"))
    states = dict.fromkeys(Job.State.values, 0) | dict(recent)
    yield _gauge("tripwright_recent_plans", "Plans queued in the last hour.", "state", states)
    spent = {
        period: Spend.objects.filter(day__gte=start).aggregate(sum=Sum("amount", default=0))["sum"]
        for period, start in (("day", now.date()), ("month", now.date().replace(day=1)))
    }
    yield _gauge(
        "tripwright_model_spend", f"What models have cost so far, in {settings.MODEL_CURRENCY}.", "period", spent
    )


def _gauge(name: str, meaning: str, label: str, values: dict) -> Metric:
    gauge = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], float(value))
    return gauge


def _family(metric: tallies.Counter | tallies.Histogram, series: dict[tuple[str, ...], dict[str, float]]) -> Metric:
    if isinstance(metric, tallies.Counter):
        counter = CounterMetricFamily(metric.name, metric.meaning, labels=metric.labels)
        for labels, parts in series.items():
            counter.add_metric(labels, parts["sum"])
        return counter
    histogram = HistogramMetricFamily(metric.name, metric.meaning, labels=metric.labels)
    for labels, parts in series.items():
        counts = accumulate(parts.get(str(bound), 0) for bound in tallies.BOUNDS)
        buckets = list(zip(map(floatToGoString, tallies.BOUNDS), counts, strict=True))
        histogram.add_metric(labels, buckets, parts.get("sum", 0))
    return histogram
