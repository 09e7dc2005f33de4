from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from backend.web import health

INDEX = Path(__file__).parent / "static/app/index.html"


@require_safe
@never_cache
@ensure_csrf_cookie
def app(request: HttpRequest) -> HttpResponse:
    """The front end, which chooses its page from the address."""
    try:
        return HttpResponse(INDEX.read_bytes())
    except FileNotFoundError:
        message = "The front end is not built; start Tripwright with ./run, which builds it."
        return HttpResponse(message, status=503, content_type="text/plain; charset=utf-8")


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    not_ready = health.not_ready()
    response = JsonResponse({"ready": not not_ready, "not_ready": not_ready}, status=503 if not_ready else 200)
    response._has_been_logged = True  # type: ignore[attr-defined]  # Django would log every poll as an error.
    return response
