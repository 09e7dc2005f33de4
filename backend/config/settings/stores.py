"""PostgreSQL, Redis, and the jobs that Celery carries."""

import dj_database_url

from backend.config import geolibraries
from backend.runtime import environment
from backend.runtime.private_postgres import PrivatePostgres
from backend.runtime.private_redis import PrivateRedis

_database = dj_database_url.parse(
    environment.database_url() or PrivatePostgres().url(),
    engine="django.contrib.gis.db.backends.postgis",
    conn_max_age=600,
    conn_health_checks=True,
)
_database["OPTIONS"] = {"connect_timeout": 5, **(_database.get("OPTIONS") or {})}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SESSION_ENGINE = "backend.api.sessions"
GDAL_LIBRARY_PATH = geolibraries.gdal_path()
GEOS_LIBRARY_PATH = geolibraries.geos_path()

REDIS_URL = environment.redis_url() or PrivateRedis().url()
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "tripwright",
        "OPTIONS": {"socket_connect_timeout": 2, "socket_timeout": 2},
    }
}

CELERY_BROKER_URL = REDIS_URL
if REDIS_URL.startswith("unix:"):
    CELERY_BROKER_URL = REDIS_URL.replace("unix:", "redis+socket:", 1).replace("?db=", "?virtual_host=")
if REDIS_URL.startswith("rediss:") and "ssl_cert_reqs" not in REDIS_URL:
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}  # Celery's default is not to check the certificate.
CELERY_BROKER_TRANSPORT_OPTIONS = {"global_keyprefix": "tripwright:", "socket_connect_timeout": 2, "socket_timeout": 5}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# Whoever queues a task may be answering a request, and soon gives up where Redis is down.
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0, "interval_step": 0.2, "interval_max": 1}
CELERY_TASK_DEFAULT_QUEUE = "planning"
CELERY_TASK_ROUTES = {
    "backend.watching.tasks.*": {"queue": "watching"},
    "backend.trips.tasks.empty_bins": {"queue": "watching"},
    "backend.accounts.tasks.*": {"queue": "watching"},
    "backend.fetching.tasks.fetch": {"queue": "fetching"},
    "backend.places.tasks.*": {"queue": "fetching"},
    "backend.embeddings.tasks.*": {"queue": "fetching"},
    "backend.transit.tasks.*": {"queue": "watching"},
    "backend.knowledge.tasks.*": {"queue": "narration"},
    "backend.trips.tasks.narrate": {"queue": "narration"},
}
_EVERY_SECONDS = {
    "backend.trips.tasks.empty_bins": 600,
    "backend.watching.tasks.recheck_due": 60,
    "backend.embeddings.tasks.embed_places": 60,
    "backend.accounts.tasks.expire": 3600,
}
# A task that no worker took is dropped when the next is due, so they do not pile up.
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in _EVERY_SECONDS.items()
}
RECHECK_MINUTES = environment.number("TRIPWRIGHT_RECHECK_MINUTES", 180, least=0, most=10_080)
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
