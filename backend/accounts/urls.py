from django.urls import path

from backend.accounts import views

urlpatterns = [
    path("account/", views.account),
    path("account/signup/", views.sign_up),
    path("account/login/", views.sign_in),
    path("account/logout/", views.sign_out),
]
