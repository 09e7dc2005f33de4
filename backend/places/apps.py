from django.apps import AppConfig


class PlacesConfig(AppConfig):
    name = "backend.places"
    verbose_name = "Cities and places"
