"""Counters and histograms. Each process adds its share to one hash in Redis, so any web server can report them all.

prometheus_client's own way of joining processes needs a shared folder, and so stops at the edge of a machine.
"""

import json
import os
import threading
from collections import defaultdict
from dataclasses import dataclass

import redis
from django.conf import settings

from backend.runtime import heartbeat

KEY = "tripwright:metrics"
SEND_AFTER_SECONDS = 1
BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 120, float("inf"))

Entry = tuple[str, tuple[str, ...], str]
"""A metric, its labels' values, and `sum` or the bound of a bucket."""


@dataclass(frozen=True)
class Counter:
    name: str
    meaning: str
    labels: tuple[str, ...]

    def add(self, amount: float, *labels: str) -> None:
        _unsent.add({(self.name, labels, "sum"): amount})


@dataclass(frozen=True)
class Histogram:
    name: str
    meaning: str
    labels: tuple[str, ...]

    def observe(self, seconds: float, *labels: str) -> None:
        bucket = next(str(bound) for bound in BOUNDS if seconds <= bound)
        _unsent.add({(self.name, labels, "sum"): seconds, (self.name, labels, bucket): 1})


REQUESTS = Histogram("tripwright_request_seconds", "Web requests.", ("method", "route", "status"))
TASKS = Histogram("tripwright_task_seconds", "Tasks that workers have run.", ("task", "outcome"))
STAGES = Histogram("tripwright_plan_stage_seconds", "The stages of plans, waiting included.", ("stage",))
MODEL_CALLS = Histogram("tripwright_model_call_seconds", "Calls to language models.", ("role", "outcome"))
MODEL_TOKENS = Counter("tripwright_model_tokens", "Tokens to and from language models.", ("role", "kind"))
PROVIDER_CALLS = Histogram("tripwright_provider_call_seconds", "Calls to outside services.", ("provider", "outcome"))
ALL = (REQUESTS, TASKS, STAGES, MODEL_CALLS, MODEL_TOKENS, PROVIDER_CALLS)


class _Unsent:
    """Sent from a timer, so that no request waits for Redis on this account."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.lock = threading.Lock()
        self.amounts: defaultdict[Entry, float] = defaultdict(float)

    def add(self, amounts: dict[Entry, float]) -> None:
        if not settings.METRICS_TOKEN:
            return
        with self.lock:
            if not self.amounts:
                timer = threading.Timer(SEND_AFTER_SECONDS, send)
                timer.daemon = True
                timer.start()
            for entry, amount in amounts.items():
                self.amounts[entry] += amount

    def take(self) -> dict[Entry, float]:
        with self.lock:
            amounts, self.amounts = self.amounts, defaultdict(float)
        return amounts


_unsent = _Unsent()
os.register_at_fork(after_in_child=_unsent.reset)


def send() -> None:
    if not (amounts := _unsent.take()):
        return
    try:
        with heartbeat.client().pipeline() as together:
            for entry, amount in amounts.items():
                together.hincrbyfloat(KEY, json.dumps(entry), amount)
            together.execute()
    except redis.RedisError:
        _unsent.add(amounts)


def totals() -> dict[str, dict[tuple[str, ...], dict[str, float]]]:
    """By metric, by labels, and by `sum` or bucket."""
    found: dict[str, dict[tuple[str, ...], dict[str, float]]] = {metric.name: {} for metric in ALL}
    for entry, amount in heartbeat.client().hscan_iter(KEY, count=1000):
        name, labels, part = json.loads(entry)
        found.setdefault(name, {}).setdefault(tuple(labels), {})[part] = float(amount)
    return found
