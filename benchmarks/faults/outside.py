"""A loopback stand-in for a language model and for Nominatim, which can be made to stall."""

import json
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

MODEL_TIMEOUT = 3
_SECONDS_TO_ANSWER = 0.4


class Outside(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.model_answers = threading.Event()
        self.model_answers.set()
        self.held = 0  # Calls that met a stalled model.

    def handle_error(self, request: object, client_address: object) -> None:
        """A caller that is killed leaves half a request."""

    @property
    def settings(self) -> dict[str, str]:
        url = f"http://127.0.0.1:{self.server_port}"
        return {
            "OPENAI_BASE_URL": f"{url}/v1",
            "TRIPWRIGHT_MODEL": "stand-in",
            "TRIPWRIGHT_MODEL_TIMEOUT": str(MODEL_TIMEOUT),
            "TRIPWRIGHT_NOMINATIM_URL": url,
            "TRIPWRIGHT_OVERPASS_URL": f"{url}/overpass",
        }


class _Handler(BaseHTTPRequestHandler):
    server: Outside

    def do_GET(self) -> None:
        """Every name is a town."""
        name = parse_qs(urlsplit(self.path).query).get("q", [""])[0]
        number = zlib.crc32(name.encode())
        lat, lon = 48 + number % 400 / 100, 8 + number // 400 % 400 / 100
        town = {"osm_type": "relation", "osm_id": number, "category": "place", "type": "town", "addresstype": "town"}
        town |= {"name": name, "lat": lat, "lon": lon, "boundingbox": [lat - 0.1, lat + 0.1, lon - 0.1, lon + 0.1]}
        self._answer([town | {"address": {"country_code": "de"}, "namedetails": {"name": name}, "importance": 0.5}])

    def do_POST(self) -> None:
        """It narrates. As a reader or a reviewer it has nothing to say."""
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.held += not self.server.model_answers.is_set()
        self.server.model_answers.wait()
        text = "{}"
        if "response_format" not in asked:
            names = [stop["name"] for stop in json.loads(asked["messages"][1]["content"])["stops"]]
            text = f"Take the day at an easy pace, and enjoy each stop. You will see {', then '.join(names)}."
        self._answer({"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": text}}]})

    def _answer(self, content: object) -> None:
        time.sleep(_SECONDS_TO_ANSWER)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def outside() -> Iterator[Outside]:
    with Outside() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.model_answers.set()
            server.shutdown()
