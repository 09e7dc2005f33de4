"""Signing up and in."""

from backend.config import mail, oidc
from backend.runtime import environment
from backend.runtime.console import Refusal

SIGN_UP = environment.text("TRIPWRIGHT_SIGN_UP", "open").lower()
if SIGN_UP not in ("open", "invitation"):
    raise Refusal(f"TRIPWRIGHT_SIGN_UP is {SIGN_UP!r}; set it to open or invitation.")
# A visitor's cookie lasts a year from their last visit, so a longer wait would help no one. 0 is for ever.
VISITOR_DAYS = environment.number("TRIPWRIGHT_VISITOR_DAYS", 365, least=0, most=365)

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_RESET_TIMEOUT = 3600
LOGIN_URL = "/account/"
LOGIN_REDIRECT_URL = "/trips/"

ACCOUNT_ADAPTER = "backend.accounts.adapters.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email", "username"}  # A curator's name need not be an address.
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_RATE_LIMITS = False  # backend.api.throttles counts instead, for the admin's door too.
SOCIALACCOUNT_ADAPTER = "backend.accounts.adapters.ProviderAdapter"
SOCIALACCOUNT_PROVIDERS = oidc.providers()

_mail = mail.server("TRIPWRIGHT_EMAIL_URL")
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.starttls, _mail.tls
EMAIL_TIMEOUT = 8
DEFAULT_FROM_EMAIL = _mail.sender
