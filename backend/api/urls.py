"""Everything under /api/v1/."""

from django.http import HttpRequest, JsonResponse
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    message = "The API has no such route. Routes end with a slash, and /api/v1/docs/ lists them."
    return JsonResponse({"error": {"code": "not_found", "message": message}}, status=404)


urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("backend.accounts.urls")),
    path("", include("backend.places.urls")),
    path("", include("backend.trips.urls")),
    path("", include("backend.sharing.urls")),
    path("", include("backend.chat.urls")),
    path("", include("backend.traces.urls")),
    path("", include("backend.pictures.urls")),
    path("", include("backend.expenses.urls")),
    path("", include("backend.checklists.urls")),
    path("", include("backend.exchange.urls")),
    path("", include("backend.fetching.urls")),
    path("", include("backend.watching.urls")),
    path("", include("backend.live.urls")),
    path("", include("backend.profiles.urls")),
    path("", include("backend.collections.urls")),
    path("", include("backend.library.urls")),
    path("", include("backend.knowledge.urls")),
    path("", include("backend.judging.urls")),
    path("", include("backend.web.api_urls")),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    re_path("", unknown_route),
]
