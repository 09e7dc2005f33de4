from django.apps import AppConfig


class LibraryConfig(AppConfig):
    name = "backend.library"
    verbose_name = "Library"
