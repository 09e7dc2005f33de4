"""The Django project: settings, URLs and the entry points for the web server and Celery."""

# Importing the app with the settings makes `shared_task` use our broker in every process.
from backend.config.celery import app as celery_app

__all__ = ["celery_app"]
