"""Whether the parts that a plan needs are answering, found out within a few seconds even if one hangs."""

import psycopg
import redis
from django.conf import settings
from django.db import connection

from backend.runtime import heartbeat
from backend.runtime.parts import BEAT, THREADS

_BACKGROUND = (*THREADS, BEAT)


def not_ready() -> list[str]:
    parts = [] if _database_answers() else ["database"]
    try:
        if not heartbeat.has_worker(settings.CELERY_TASK_DEFAULT_QUEUE):
            parts.append("worker")
    except redis.RedisError:
        parts += ["redis", "worker"]
    return parts


def degraded() -> list[str]:
    """The workers that a plan does not need, and the scheduler, where they are not running."""
    try:
        return [part for part in _BACKGROUND if not heartbeat.has_worker(part)]
    except redis.RedisError:
        return list(_BACKGROUND)


def _database_answers() -> bool:
    # A new connection, because only connecting has a time limit that holds when the server is frozen.
    try:
        psycopg.connect(**{**connection.get_connection_params(), "connect_timeout": 2}).close()
    except psycopg.Error:
        return False
    return True
