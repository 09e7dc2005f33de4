from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from backend.web import health

BUILT = Path(__file__).parent / "static/app"


@require_safe
@never_cache
@ensure_csrf_cookie
def app(request: HttpRequest) -> HttpResponse:
    """The front end, which chooses its page from the address."""
    return _built("index.html", "text/html; charset=utf-8")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker governs only the addresses below its own, so this one cannot stay among the static files."""
    return _built("worker.js", "text/javascript; charset=utf-8")


def _built(name: str, content_type: str) -> HttpResponse:
    try:
        return HttpResponse((BUILT / name).read_bytes(), content_type=content_type)
    except FileNotFoundError:
        message = "The front end is not built; start Tripwright with ./run, which builds it."
        return HttpResponse(message, status=503, content_type="text/plain; charset=utf-8")


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    not_ready = health.not_ready()
    state = {"ready": not not_ready, "not_ready": not_ready, "degraded": health.degraded()}
    response = JsonResponse(state, status=503 if not_ready else 200)
    response._has_been_logged = True  # type: ignore[attr-defined]  # Django would log every poll as an error.
    return response


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    """For Prometheus. To anyone without the token, and where none is set, there is no such page."""
    sent = request.headers.get("Authorization", "")
    if not (settings.METRICS_TOKEN and constant_time_compare(sent, f"Bearer {settings.METRICS_TOKEN}")):
        raise Http404
    from backend.telemetry.metrics import exposition

    return HttpResponse(exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")
