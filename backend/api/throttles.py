"""Rate limits, counted in Redis so that they hold across processes."""

import hashlib
import ipaddress
import math
import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.exceptions import Throttled
from rest_framework.throttling import BaseThrottle

WINDOW_SECONDS = 60
REPORTS_A_MINUTE = 5
IPV6_PREFIX = 64


class TooMany(Throttled):
    wait: int | None
    extra_detail_singular = "Try again in {wait} second."
    extra_detail_plural = "Try again in {wait} seconds."


def limit_planning(request: HttpRequest) -> None:
    count("plan", address_of(request), settings.PLANS_A_MINUTE, "That is too many plans in a minute.")


def limit_remedies(request: HttpRequest) -> None:
    """Counted apart from plans, since the page asks after each edit that leaves a finding."""
    count("remedies", address_of(request), settings.PLANS_A_MINUTE, "That is too many requests for fixes in a minute.")


def limit_pictures(request: HttpRequest) -> None:
    """A picture is several times the work of a plan."""
    limit = math.ceil(settings.PLANS_A_MINUTE / 4)
    count("pictures", address_of(request), limit, "That is too many pictures in a minute.")


def limit_files(request: HttpRequest) -> None:
    count("files", address_of(request), settings.PLANS_A_MINUTE, "That is too many imports and exports in a minute.")


def limit_reports(request: HttpRequest) -> None:
    count("reports", address_of(request), REPORTS_A_MINUTE, "That is too many reports in a minute.")


def limit_sign_in(request: HttpRequest, name: str) -> None:
    """Counts by name too, since guesses at one password may come from many addresses."""
    for who in (address_of(request), f"name:{name.casefold()}"):
        count("sign-in", who, settings.SIGN_INS_A_MINUTE, "That is too many attempts in a minute.")


def address_of(request: HttpRequest) -> str:
    """Whom the limits count: the peer, or the client that our own proxies name. One IPv6 client has a whole network."""
    named = str(BaseThrottle().get_ident(request))  # type: ignore[arg-type]
    return _network(named) or _network(request.META.get("REMOTE_ADDR", "")) or "local"


def _network(address: str) -> str | None:
    if address.startswith("[") or address.count(":") == 1:  # Some proxies add the client's port.
        address = address.lstrip("[").partition("]" if "]" in address else ":")[0]
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return None
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), IPV6_PREFIX), strict=False))


def count(scope: str, who: str, limit: int, message: str) -> None:
    # DRF's own throttles read, change and write back a list, which lets simultaneous requests slip through.
    key = f"throttle:{scope}:{hashlib.sha256(who.encode()).hexdigest()[:32]}"
    now = time.time()
    ends = cache.get_or_set(key, now + WINDOW_SECONDS, WINDOW_SECONDS) or now
    counter = f"{key}:{ends}"
    cache.add(counter, 0, 2 * WINDOW_SECONDS)
    if cache.incr(counter) > limit:
        raise TooMany(max(1, math.ceil(ends - now)), message)
