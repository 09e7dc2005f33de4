"""An outside service, the terms on which it is called, and the ways in which a call fails."""

import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import quote, quote_plus, urlsplit

Cause = Literal[
    "offline", "unreachable", "timeout", "busy", "broken", "garbled", "too_large", "denied", "rejected", "unrecorded"
]
_SAYINGS: dict[Cause, str] = {
    "offline": "is not on this machine, and TRIPWRIGHT_OFFLINE is set",
    "unreachable": "could not be reached",
    "timeout": "did not answer in time",
    "busy": "is too busy",
    "broken": "has a fault",
    "garbled": "sent an answer that is cut short or not in its format",
    "too_large": "sent too large an answer",
    "denied": "does not let us in",
    "rejected": "turned the request down",
    "unrecorded": "has no recorded answer to this request",
}
MAX_DETAIL = 200


class Unavailable(Exception):
    """A call that gave no usable answer. Its text holds no key and no address, so it may be shown.

    A `read` function raises it for an error that came with status 200, and the client adds the service's name.
    """

    def __init__(self, cause: Cause, detail: str = "", *, wait: float | None = None, status: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.detail, self.wait, self.status = cause, detail, wait, status
        self.service = "The service"

    def __str__(self) -> str:
        return f"{self.service} {_SAYINGS[self.cause]}" + (f" ({self.detail})." if self.detail else ".")

    @property
    def for_log(self) -> str:
        """Without the detail, in which a service may repeat what it was asked."""
        return f"{self.service} {_SAYINGS[self.cause]}" + (f" (status {self.status})." if self.status else ".")

    @property
    def passing(self) -> bool:
        """Whether the fault is the service's and not this request's, so that trying later may help."""
        return self.cause in ("unreachable", "timeout", "busy", "broken", "garbled")


@dataclass(frozen=True)
class Remote:
    name: str
    """As it is shown to people. Calls to one name and address share a rate limit and a circuit breaker."""
    url: str
    seconds: float = 8
    """For the whole call: waiting for a turn, every attempt and the pauses between them."""
    attempts: int = 3
    interval: float = 0
    """The least time between the starts of two requests, from all processes together."""
    keep_seconds: int = 0
    """How long a good answer is cached."""
    max_bytes: int = 5_000_000
    """Once decompressed."""
    pause: float = 0.5
    """Before the second attempt, unless `Retry-After` says otherwise. It doubles each time."""
    secrets: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Query parameters that are sent with each request, and kept out of the cache, recordings and errors."""

    def masked(self, content: bytes) -> bytes:
        """Some services repeat the key in what they send back."""
        for secret in filter(None, self.secrets.values()):
            for form in {secret, quote(secret, safe=""), quote_plus(secret)}:
                content = content.replace(form.encode(), b"***")
        return content

    def blamed(self, error: Unavailable) -> Unavailable:
        error.service = self.name
        error.detail = " ".join(self.masked(error.detail.encode(errors="replace")).decode().split())[:MAX_DETAIL]
        return error


def is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
