from django.urls import path, re_path

from backend.web import views

urlpatterns = [
    re_path(r"^healthz/?$", views.healthz),
    path("", views.app, name="home"),
    re_path(r"^(?:trips|account)(?:/.*)?$", views.app),
]
