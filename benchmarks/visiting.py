"""One person's connection to a site. It is light, since hundreds of them share the processors with the server."""

import http.client
import json
from dataclasses import dataclass
from functools import cached_property
from http.cookies import SimpleCookie
from itertools import count
from typing import Any

PATIENCE = 30  # As the page has.
_numbers = count(1)


@dataclass
class Answer:
    status: int
    """0 where none came."""
    body: bytes = b""

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def passing(self) -> bool:
        """Whether the page would send the request again."""
        return self.status in (0, 502, 503, 504)

    @cached_property
    def json(self) -> Any:
        return json.loads(self.body)


class Visitor:
    def __init__(self, port: int, cookies: dict[str, str] | None = None) -> None:
        self.port, self.cookies = port, {} if cookies is None else cookies
        self._address = f"2001:db8:{next(_numbers):x}::1"
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def api(self, method: str, path: str, body: object = None) -> Answer:
        return self.ask(method, f"/api/v1/{path}", body)

    def ask(self, method: str, path: str, body: object = None) -> Answer:
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
            "X-Forwarded-For": self._address,
            "Content-Type": "application/json",
        }
        content = None if body is None else json.dumps(body).encode()
        reused = self._connection.sock is not None
        try:
            self._connection.request(method, path, content, headers)
            response = self._connection.getresponse()
            answer = Answer(response.status, response.read())
        except (OSError, http.client.HTTPException) as error:
            self._connection.close()
            # As a browser does where the server has closed an idle connection.
            return self.ask(method, path, body) if reused and isinstance(error, ConnectionError) else Answer(0)
        for header in response.headers.get_all("Set-Cookie", ()):
            self.cookies.update({name: morsel.value for name, morsel in SimpleCookie(header).items()})
        return answer
