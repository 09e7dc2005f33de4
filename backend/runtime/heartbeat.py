"""How `/healthz` knows that a queue has a worker: each worker keeps renewing a short-lived key in Redis.

It also touches a file, which tells a container's health check about this worker and no other.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import redis
from celery import bootsteps
from django.conf import settings

BEAT_SECONDS = 1
LIFE_SECONDS = 4


@cache
def _redis(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_connect_timeout=1, socket_timeout=1, retry=None)


def client() -> redis.Redis:
    """One that gives up quickly."""
    return _redis(settings.REDIS_URL)


def _key(queue: str) -> str:
    return f"tripwright:heartbeat:{queue}"


def has_worker(queue: str) -> bool:
    """Raises `redis.RedisError` if Redis does not answer."""
    return bool(client().exists(_key(queue)))


def mark(queue: str) -> Path:
    return Path(settings.DATA_DIR, f"{queue}.alive")


def renew(*queues: str) -> None:
    with suppress(redis.RedisError, OSError):
        for queue in queues:
            client().set(_key(queue), 1, ex=LIFE_SECONDS)
            mark(queue).touch()


def forget(queue: str) -> None:
    """A worker has gone. If the queue has another, its next beat says so."""
    with suppress(redis.RedisError):
        client().delete(_key(queue))


class Heartbeat(bootsteps.StartStopStep):
    """Beats from the consumer's own timer, so only while the worker is connected and taking jobs."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    timer: Any = None

    def start(self, consumer: Any) -> None:
        queues = [queue.name for queue in consumer.task_consumer.queues]
        self.timer = consumer.timer.call_repeatedly(BEAT_SECONDS, self._beat, (queues,))
        self._beat(queues)

    def stop(self, consumer: Any) -> None:
        if self.timer:
            self.timer.cancel()

    def _beat(self, queues: list[str]) -> None:
        renew(*queues)
