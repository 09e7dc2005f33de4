from typing import Any

from django.middleware.csrf import get_token
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from backend.api.errors import ApiError


class CookieAuthentication(SessionAuthentication):
    """Asks for the CSRF token whenever the session grants anything: a visitor's does, though no one is signed in.

    A client with no session has nothing to forge. Another site cannot start one for it either, since a browser sends
    JSON across sites only with our consent.
    """

    def authenticate(self, request: Request) -> tuple[Any, None] | None:
        plain = request._request
        if plain.session.keys():
            if "CSRF_COOKIE" not in plain.META:
                get_token(plain)
            if request.method not in SAFE_METHODS:
                self.enforce_csrf(request)
        return (plain.user, None) if plain.user.is_authenticated else None

    def enforce_csrf(self, request: Request) -> None:
        try:
            super().enforce_csrf(request)
        except PermissionDenied as error:
            remedy = "Reload the page, or send the `csrftoken` cookie's value in the X-CSRFToken header."
            raise ApiError("csrf", f"{error.detail} {remedy}", status=403) from None
