from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("admin/", admin.site.urls),
    path("api/v1/", include("backend.api.urls")),
    path("s/", include("backend.sharing.page_urls")),
    path("", include("backend.accounts.page_urls")),
    path("", include("backend.mcp.urls")),
    path("", include("backend.web.urls")),
]
