"""Where the site is, its secret, and what it tells its operator."""

import secrets
import sys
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
_https = _site.scheme == "https"
ALLOWED_HOSTS = [_site.netloc.removesuffix(f":{_site.port}"), "127.0.0.1", "localhost", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_REDIRECT_EXEMPT = [r"^healthz/?$", r"^metrics$"]  # They are asked for from behind the proxy.
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# HSTS for subdomains, and preloading, would bind the operator's other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

METRICS_TOKEN = environment.text("TRIPWRIGHT_METRICS_TOKEN")
EXPORT_TRACES = environment.exports_traces()

_level = environment.log_level().upper()
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "ours": {
            "()": "backend.telemetry.logs.Formatter",
            "as_json": (environment.log_format() or ("plain" if sys.stderr.isatty() else "json")) == "json",
            "verbatim": DEBUG,
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "ours"}},
    "root": {"handlers": ["stderr"], "level": "INFO" if DEBUG else "WARNING"},
    "loggers": {
        "backend": {"level": _level},
        "django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"},
        "celery.app.trace": {"level": "CRITICAL"},  # We log each task ourselves, with its trace.
        "gunicorn.http": {"level": "ERROR"},  # It warns of every HEAD request.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
