"""Who is calling a tool. Each transport says so before the SDK sees a message."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

from django.http import HttpRequest

from backend.accounts.travellers import Traveller


@dataclass(frozen=True)
class Caller:
    traveller: Callable[[], Traveller]
    """Asked at each call, since a token may be revoked while a client stays connected."""
    request: HttpRequest
    """What the rate limits count."""
    plans_here: bool = False
    """There may be no worker, so this process runs the jobs that it queues."""


CALLER: ContextVar[Caller] = ContextVar("caller")


def traveller() -> Traveller:
    return CALLER.get().traveller()


def request() -> HttpRequest:
    return CALLER.get().request
