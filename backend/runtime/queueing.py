"""Handing work to a worker."""

import logging
from typing import Any

from celery import Task
from kombu.exceptions import OperationalError
from redis import RedisError

from backend.telemetry.wording import Plain

logger = logging.getLogger(__name__)


def queued(task: Task, *arguments: object, **options: Any) -> bool:
    """False where Redis is away. `options` are Celery's."""
    try:
        task.apply_async(list(arguments), **options)
    except (OperationalError, RedisError) as error:
        logger.warning("Cannot queue %s: %s", Plain(task.name), error)
        return False
    return True
