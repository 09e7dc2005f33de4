from django.urls import path

from backend.trips import views

urlpatterns = [
    path("trips/", views.Trips.as_view()),
    path("trips/<uuid:id>/", views.Trip.as_view()),
    path("trips/<uuid:id>/edits/", views.Edits.as_view()),
    path("trips/<uuid:id>/brief/", views.BriefChanges.as_view()),
    path("trips/<uuid:id>/replan/", views.Replan.as_view()),
    path("trips/<uuid:id>/conflict/", views.Conflict.as_view()),
    path("trips/<uuid:id>/alternatives/", views.Alternatives.as_view()),
    path("trips/<uuid:id>/remedies/", views.Remedies.as_view()),
    path("trips/<uuid:id>/export/", views.Export.as_view()),
]
