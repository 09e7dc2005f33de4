import os

from celery import Celery

from backend.runtime.heartbeat import Heartbeat
from backend.telemetry.workers import WatchedTask

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "backend.config.settings")
os.environ.pop("CELERY_BROKER_URL", None)  # Set for another project, it would silently win over REDIS_URL.

app = Celery("tripwright", task_cls=WatchedTask)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.steps["consumer"].add(Heartbeat)
app.autodiscover_tasks()
