"""Likely mistakes in hosting, for `manage check --deploy`. A public site also logs them when it starts."""

from typing import Any

from django.conf import settings
from django.core import checks

from backend.runtime import environment
from geodata.web.remote import is_loopback

TAG = "hosting"
LEAST_TOKEN = 20


def hosting_mistakes(**kwargs: Any) -> list[checks.CheckMessage]:
    local, https = is_loopback(settings.SITE_URL), settings.SITE_URL.startswith("https:")
    own_database = bool(environment.database_url())
    mistakes = {
        "W001": (
            local and not https,
            "The site answers only to this machine's own address, and its share links lead there.",
            "Set TRIPWRIGHT_SITE_URL to the public address, like https://trips.example.org.",
        ),
        "W002": (
            not local and not https,
            "Passwords, cookies and share links cross the network unencrypted.",
            "Put a proxy with TLS in front, and begin TRIPWRIGHT_SITE_URL with https://.",
        ),
        "W003": (
            https and not settings.REST_FRAMEWORK["NUM_PROXIES"],
            "Every visitor seems to come from the proxy, so they all share one rate limit.",
            "Set TRIPWRIGHT_PROXIES to the number of proxies in front of the site.",
        ),
        "W004": (
            own_database and not environment.text("TRIPWRIGHT_SECRET_KEY"),
            "The secret key is in this machine's data folder, so another web server would sign everyone out.",
            "Set TRIPWRIGHT_SECRET_KEY to the text of the file secret-key there, on every server.",
        ),
        "W005": (
            own_database and not environment.redis_url(),
            "Redis is private to this machine, so another server would share neither its jobs nor its rate limits.",
            "Set REDIS_URL, the same on every server.",
        ),
        "W006": (
            settings.DEBUG,
            "Error pages and logs show secrets and travellers' words.",
            "Unset TRIPWRIGHT_DEBUG.",
        ),
        "W007": (
            0 < len(settings.METRICS_TOKEN) < LEAST_TOKEN,
            "The token for /metrics is short enough to guess.",
            f"Set TRIPWRIGHT_METRICS_TOKEN to at least {LEAST_TOKEN} random characters.",
        ),
        "W008": (
            settings.EXPORT_TRACES and environment.text("OTEL_EXPORTER_OTLP_PROTOCOL") == "grpc",
            "Traces are sent over HTTP, whatever OTEL_EXPORTER_OTLP_PROTOCOL says.",
            "Unset it, and point OTEL_EXPORTER_OTLP_ENDPOINT at the collector's HTTP port, usually 4318.",
        ),
        "W009": (
            settings.WEB_RECORD or settings.WEB_REPLAY,
            "Outside services' answers are being recorded or replayed, which is meant for tests.",
            "Unset TRIPWRIGHT_RECORD and TRIPWRIGHT_REPLAY.",
        ),
    }
    return [
        checks.Warning(problem, hint=remedy, id=f"{TAG}.{code}")
        for code, (made, problem, remedy) in mistakes.items()
        if made
    ]
