from django.apps import AppConfig
from django.core import checks


class RuntimeConfig(AppConfig):
    name = "backend.runtime"

    def ready(self) -> None:
        from backend.runtime.mistakes import TAG, hosting_mistakes

        checks.register(hosting_mistakes, TAG, deploy=True)
