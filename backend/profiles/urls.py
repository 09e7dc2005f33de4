from django.urls import path

from backend.profiles import views

urlpatterns = [
    path("profile/", views.OwnProfile.as_view()),
    path("profile/export/", views.Export.as_view()),
    path("profile/places/", views.Places.as_view()),
    path("profile/places/<int:number>/", views.OnePlace.as_view()),
    path("profile/rating/", views.Ratings.as_view()),
    path("profile/reviews/", views.Reviews.as_view()),
]
