from django.urls import path, re_path
from django.views.generic import RedirectView

from backend.web import views

urlpatterns = [
    re_path(r"^healthz/?$", views.healthz),
    path("metrics", views.metrics),
    path("favicon.ico", RedirectView.as_view(url="/static/app/icon.svg")),
    path("sw.js", views.service_worker),
    path("", views.app, name="home"),
    re_path(r"^(?:trips|account|profile|collections|library|check)(?:/.*)?$", views.app),
]
