from django.urls import re_path

from backend.mcp import views

urlpatterns = [re_path(r"^mcp/?$", views.endpoint)]
