from django.urls import path

from backend.collections import views

urlpatterns = [
    path("collections/", views.Collections.as_view()),
    path("collections/<uuid:id>/", views.OneCollection.as_view()),
    path("collections/<uuid:id>/clippings/<int:clipping>/", views.OneClipping.as_view()),
    path("collections/<uuid:id>/trips/", views.Trips.as_view()),
    path("collections/<uuid:id>/published/", views.Published.as_view()),
]
