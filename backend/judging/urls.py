from django.urls import path

from backend.judging import views

urlpatterns = [
    path("check/", views.Check.as_view()),
    path("check/repair/", views.Repairs.as_view()),
    path("trips/<uuid:id>/check/", views.TripRepair.as_view()),
]
