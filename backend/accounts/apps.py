from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.http import HttpRequest


class AccountsConfig(AppConfig):
    name = "backend.accounts"

    def ready(self) -> None:
        user_logged_in.connect(_bring_belongings_along)


def _bring_belongings_along(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    """On the signal, so that it holds for every way of signing in, the admin's included."""
    from backend.accounts.belongings import adopt
    from backend.accounts.travellers import VISITOR

    if visitor := request.session.get(VISITOR):
        adopt(visitor=visitor, user_id=user.pk)
        del request.session[VISITOR]
