"""Settings from environment variables, parsed strictly. An empty variable counts as unset."""

import os
from urllib.parse import SplitResult, urlsplit

from backend.runtime.console import Refusal

_FLAGS = {"1": True, "true": True, "yes": True, "on": True, "0": False, "false": False, "no": False, "off": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    value = text(name, "0")
    if value.lower() not in _FLAGS:
        raise Refusal(f"{name} is {value!r}; set it to 1 or 0.")
    return _FLAGS[value.lower()]


def number(name: str, default: int, *, least: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and len(value) < 10 and least <= int(value) <= most):
        raise Refusal(f"{name} is {value!r}; set it to a whole number from {least} to {most}.")
    return int(value)


def choice(name: str, options: tuple[str, ...]) -> str | None:
    if (value := text(name).lower()) and value not in options:
        raise Refusal(f"{name} is {text(name)!r}; set it to {' or '.join(options)}.")
    return value or None


def url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not (value := text(name)):
        return None
    try:
        parts = urlsplit(value)
        if parts.scheme in schemes and parts.port != 0:
            return parts
    except ValueError:
        pass
    # The value may hold a password, so it is not repeated.
    raise Refusal(f"{name} is not an address that Tripwright can use; write it like {example}.")


def database_url() -> str | None:
    example = "postgres://user:password@host:5432/name"
    if not (parts := url("DATABASE_URL", ("postgres", "postgresql", "postgis"), example)):
        return None
    if not parts.path.strip("/"):
        raise Refusal(f"DATABASE_URL names no database; write it like {example}.")
    return text("DATABASE_URL")


def redis_url() -> str | None:
    example = "redis://:password@host:6379/0"
    if not (parts := url("REDIS_URL", ("redis", "rediss", "unix"), example)):
        return None
    if parts.scheme != "unix" and not (parts.hostname and (parts.path.strip("/") or "0").isdecimal()):
        raise Refusal(f"REDIS_URL needs a host and at most a database number; write it like {example}.")
    return text("REDIS_URL")


def site_url() -> str | None:
    """The public address, as scheme and host with no trailing slash."""
    example = "https://trips.example.org"
    if not (parts := url("TRIPWRIGHT_SITE_URL", ("http", "https"), example)):
        return None
    if not parts.hostname or parts.username or parts.path.strip("/") or parts.query or parts.fragment:
        raise Refusal(f"TRIPWRIGHT_SITE_URL must be a scheme and a host with no path, like {example}.")
    # As a browser writes it in `Origin`.
    host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    try:
        return f"{parts.scheme}://{host.encode('idna').decode()}"
    except UnicodeError:
        raise Refusal(f"TRIPWRIGHT_SITE_URL has no valid host name; write it like {example}.") from None


def log_format() -> str | None:
    return choice("TRIPWRIGHT_LOG_FORMAT", ("json", "plain"))


def log_level() -> str:
    return choice("TRIPWRIGHT_LOG_LEVEL", ("info", "warning")) or ("info" if flag("TRIPWRIGHT_DEBUG") else "warning")


def exports_traces() -> bool:
    """By OpenTelemetry's own variables."""
    collector = text("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") or text("OTEL_EXPORTER_OTLP_ENDPOINT")
    if not collector or text("OTEL_SDK_DISABLED").lower() == "true" or text("OTEL_TRACES_EXPORTER") == "none":
        return False
    if not flag("TRIPWRIGHT_OFFLINE"):
        return True
    from geodata.web.remote import is_loopback  # This module is also used before any package is installed.

    return is_loopback(collector)


def web_workers() -> int:
    return number("TRIPWRIGHT_WEB_WORKERS", 2, least=1, most=64)


def plan_workers() -> int:
    return number("TRIPWRIGHT_PLAN_WORKERS", 2, least=1, most=64)


def validate() -> None:
    """Refuse a mistaken setting before anything is downloaded or started."""
    for read in (database_url, redis_url, site_url, web_workers, plan_workers, log_format, log_level):
        read()
    for name in ("TRIPWRIGHT_OFFLINE", "TRIPWRIGHT_DEBUG"):
        flag(name)
