from django.urls import path

from backend.knowledge import views

urlpatterns = [
    path("cities/<str:id>/knowledge/", views.PlaceKnowledge.as_view()),
    path("trips/<uuid:id>/story/", views.TripStory.as_view()),
]
