"""Pages that need PostgreSQL or Redis while it is away. The API's own answer is in `errors`."""

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from backend.api.errors import RETRY_SECONDS


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError | RedisError):
            return None
        headers = {"Retry-After": str(RETRY_SECONDS), "Cache-Control": "no-store"}
        if request.method == "GET":  # A form would be asked for again without what was typed.
            headers["Refresh"] = str(RETRY_SECONDS)
        return HttpResponse(render_to_string("503.html"), status=503, headers=headers)
