from django.urls import path

from backend.collections import views

urlpatterns = [
    path("collections/", views.Collections.as_view()),
    path("collections/<uuid:id>/", views.OneCollection.as_view()),
    path("collections/<uuid:id>/clippings/<int:clipping>/", views.OneClipping.as_view()),
    path("collections/<uuid:id>/trips/", views.Trips.as_view()),
    path("collections/<uuid:id>/publication/", views.Publication.as_view()),
]
