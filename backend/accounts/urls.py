from django.urls import path

from backend.accounts.views import data, passwords, signing, tokens

urlpatterns = [
    path("account/", signing.WhoView.as_view()),
    path("account/signup/", signing.SignUpView.as_view()),
    path("account/login/", signing.SignInView.as_view()),
    path("account/logout/", signing.SignOutView.as_view()),
    path("account/oidc/", signing.ProviderView.as_view()),
    path("account/password/", passwords.PasswordView.as_view()),
    path("account/password/forgotten/", passwords.ForgottenView.as_view()),
    path("account/password/reset/", passwords.ResetView.as_view()),
    path("account/tokens/", tokens.TokensView.as_view()),
    path("account/tokens/<int:id>/", tokens.TokenView.as_view()),
    path("account/export/", data.ExportView.as_view()),
    path("account/delete/", data.DeletionView.as_view()),
]
