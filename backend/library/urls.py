from django.urls import path

from backend.library import views

urlpatterns = [
    path("library/", views.Entries.as_view()),
    path("library/<uuid:entry>/", views.OneEntry.as_view()),
    path("library/<uuid:entry>/copy/", views.Copy.as_view()),
    path("trips/<uuid:id>/publication/", views.TripPublication.as_view()),
]
