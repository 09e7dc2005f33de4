from django.urls import path

from backend.sharing import views

urlpatterns = [
    path("trips/<uuid:id>/share/", views.Sharing.as_view()),
    path("shared/<slug:token>/", views.shared),
]
