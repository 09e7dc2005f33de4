"""Where the site is, its secret and its logs."""

import secrets
from typing import Any
from urllib.parse import urlsplit

from backend.runtime import environment
from backend.runtime.folders import data_folder, kept

DATA_DIR = data_folder()
DEBUG = environment.flag("TRIPWRIGHT_DEBUG")
OFFLINE = environment.flag("TRIPWRIGHT_OFFLINE")
SECRET_KEY = environment.text("TRIPWRIGHT_SECRET_KEY") or kept(
    DATA_DIR / "secret-key", lambda: secrets.token_urlsafe(50)
)

# Hosts, trusted origins, secure cookies and links all follow from this one address.
SITE_URL = environment.site_url() or "http://127.0.0.1:8000"
_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = [_site.netloc.removesuffix(f":{_site.port}"), "127.0.0.1", "localhost", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.scheme == "https"
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _site.scheme == "https" else None

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "INFO" if DEBUG else "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"},
        "gunicorn.http": {"level": "ERROR"},  # It warns of every HEAD request.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
