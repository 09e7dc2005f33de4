from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from backend.accounts.models import User
from backend.accounts.refusals import refusal
from backend.accounts.tokens import user_for_token
from backend.api.errors import ApiError

BY_TOKEN = "token"


def bearer_of(request: HttpRequest) -> str | None:
    """None for any other scheme of `Authorization`, since a proxy in front may use one of its own."""
    scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, str] | None:
        if (secret := bearer_of(request)) is None:
            return None
        if user := user_for_token(secret):
            return user, BY_TOKEN
        raise refusal("bad_token")


class TokenScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "An API token from the account page."}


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
