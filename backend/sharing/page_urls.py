from django.urls import path

from backend.sharing import pages

urlpatterns = [
    path("<slug:token>/", pages.page, name="shared-page"),
    path("<slug:token>/preview.png", pages.preview, name="shared-preview"),
]
