from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.http import HttpRequest

from backend.accounts.travellers import VISITOR


class TripsConfig(AppConfig):
    name = "backend.trips"

    def ready(self) -> None:
        user_logged_in.connect(_bring_trips_along)


def _bring_trips_along(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    """On the signal, so that it holds for every way of signing in, the admin's included."""
    from backend.trips.services import adopt_trips

    if visitor := request.session.get(VISITOR):
        adopt_trips(visitor=visitor, user_id=user.pk)
        del request.session[VISITOR]
