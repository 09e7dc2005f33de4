"""The mail server, from one address, parsed strictly."""

from dataclasses import dataclass, field
from urllib.parse import parse_qs, unquote

from backend.runtime import environment
from backend.runtime.console import Refusal

_EXAMPLE = "smtp://user:password@mail.example.org:587?from=trips@example.org"


@dataclass(frozen=True)
class MailServer:
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = field(default="", repr=False)
    starttls: bool = False
    tls: bool = False
    sender: str = ""


def server(name: str) -> MailServer:
    """One with no host where the variable is unset."""
    if not (parts := environment.url(name, ("smtp", "smtps"), _EXAMPLE)):
        return MailServer()
    query = parse_qs(parts.query.replace("+", "%2B"), keep_blank_values=True)
    user, tls = unquote(parts.username or ""), parts.scheme == "smtps"
    sender = query.pop("from", [user])[-1]
    plain = query == {"tls": ["off"]} and not tls
    if not parts.hostname or parts.path.strip("/") or parts.fragment or (query and not plain):
        raise Refusal(f"{name} is not an address that Tripwright can use; write it like {_EXAMPLE}.")
    if "@" not in sender or not sender.isprintable():
        raise Refusal(f"{name} does not say who sends the mail; end it with ?from=trips@example.org.")
    port = parts.port or (465 if tls else 25 if plain else 587)
    return MailServer(parts.hostname, port, user, unquote(parts.password or ""), not (tls or plain), tls, sender)
