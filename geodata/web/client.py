"""Calls with a deadline, bounded retries, a shared rate limit and circuit breaker, a cache, and record and replay."""

import hashlib
import json
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlencode

from geodata.web.breaker import Breaker
from geodata.web.exchange import Request, exchange
from geodata.web.remote import Remote, Unavailable, is_loopback
from geodata.web.store import MemoryStore, Store
from geodata.web.tape import Tape

T = TypeVar("T")
Params = Mapping[str, str | int | float]
# An attempt with less time than this would only add to the service's load.
LEAST_SECONDS = 0.2
_MISREAD = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


@dataclass(frozen=True)
class Web:
    """Each call gives what `read` makes of the body, or raises `Unavailable`.

    `read` raises `Unavailable` for an error sent with status 200. If it trips over the body, the answer counts as
    garbled. Only a body that it accepts is cached or recorded. A path is added to the service's address as it is.
    """

    store: Store = field(default_factory=MemoryStore)
    agent: str = "Tripwright"
    offline: bool = False
    tape: Tape | None = None
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep
    watch: Callable[[Remote], AbstractContextManager[object]] = nullcontext
    """Surrounds each call that goes out, with all its attempts."""

    def get(self, remote: Remote, path: str = "", params: Params | None = None, *, read: Callable[[bytes], T]) -> T:
        return self._call(remote, path, params or {}, None, {}, read)

    def post(
        self,
        remote: Remote,
        path: str = "",
        *,
        form: Params | None = None,
        document: Any = None,
        read: Callable[[bytes], T],
    ) -> T:
        """Sends a form or a JSON document. It may be sent twice, so it must only ask, and change nothing."""
        kind = "application/json" if form is None else "application/x-www-form-urlencoded"
        content = json.dumps(document, sort_keys=True) if form is None else urlencode(form)
        return self._call(remote, path, {}, content.encode(), {"Content-Type": kind}, read)

    def may_call(self, remote: Remote) -> bool:
        return not self.offline or is_loopback(remote.url) or bool(self.tape and self.tape.replay)

    def _call(
        self,
        remote: Remote,
        path: str,
        params: Params,
        content: bytes | None,
        headers: dict[str, str],
        read: Callable[[bytes], T],
    ) -> T:
        query = {name: str(value) for name, value in params.items()}
        url = f"{remote.url.rstrip('/')}/{path.lstrip('/')}" if path else remote.url
        method = "GET" if content is None else "POST"
        request = Request(method, url, query | dict(remote.secrets), {"User-Agent": self.agent, **headers}, content)
        # A recording does not depend on the address, so one made at a mirror plays anywhere.
        asked = _digest(path, sorted(query.items()), content)
        cached = f"answer:{_digest(remote.name, remote.url)}:{asked}"
        try:
            if self.tape and self.tape.replay:
                return _read(read, self.tape.play(remote.name, asked))
            if not self.may_call(remote):
                raise Unavailable("offline")
            if remote.keep_seconds and (body := self.store.get(cached)) is not None:
                value = _read(read, body)
            else:
                with self.watch(remote):
                    body, value = self._attempts(remote, request, read)
                if remote.keep_seconds:
                    self.store.set(cached, body, remote.keep_seconds)
        except Unavailable as error:
            raise remote.blamed(error) from None
        if self.tape:
            self.tape.record(remote.name, asked, body)
        return value

    def _attempts(self, remote: Remote, request: Request, read: Callable[[bytes], T]) -> tuple[bytes, T]:
        key = _digest(remote.name, remote.url)
        breaker, deadline, attempt = Breaker(self.store, key), self.clock() + remote.seconds, 0
        breaker.check()
        while True:
            self._await_turn(remote, key, deadline)
            try:
                body = remote.masked(exchange(request, max(deadline - self.clock(), LEAST_SECONDS), remote.max_bytes))
                value = _read(read, body)
            except Unavailable as error:
                pause = remote.pause * 2**attempt if error.wait is None else error.wait
                attempt += 1
                if not error.passing or attempt >= remote.attempts or self.clock() + pause + LEAST_SECONDS > deadline:
                    breaker.failed(error)
                    raise
                breaker.rest(error.cause, error.wait or 0)
                self.sleep(pause)
            else:
                breaker.succeeded()
                return body, value

    def _await_turn(self, remote: Remote, key: str, deadline: float) -> None:
        if remote.interval:
            wait = self.store.turn(f"turn:{key}", remote.interval, max(0, deadline - self.clock() - LEAST_SECONDS))
            if wait is None:
                raise Unavailable("busy", "too many of our own requests are waiting for it")
            self.sleep(wait)


def _read(read: Callable[[bytes], T], body: bytes) -> T:
    try:
        return read(body)
    except _MISREAD:
        raise Unavailable("garbled") from None


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]
