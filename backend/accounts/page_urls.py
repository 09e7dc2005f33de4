from django.urls import path

from backend.accounts import oidc

# Not under /account/, where the service worker would answer for a provider that is slow.
urlpatterns = [path("oidc/callback/", oidc.callback, name="oidc-callback")]
