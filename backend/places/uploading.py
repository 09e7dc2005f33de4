"""A curator's file, imported by the worker for imports. In the web server it would slow every edit beside it."""

import secrets
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from django.core.cache import cache

from backend.places.services import BadRows, Outcome, import_places_file
from backend.runtime import heartbeat
from geodata.records import BadInput

QUEUE = "fetching"
WAIT_SECONDS = 280  # just within what docker/nginx.conf allows


class Refused(BadInput):
    def __init__(self, message: str, lines: list[str] | None = None) -> None:
        super().__init__(message)
        self.lines = lines or []


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes
    city: str
    datum: str
    skip_bad_rows: bool

    def run(self, *, preview: bool) -> Outcome:
        """Waits for the worker, or does the work itself where there is none."""
        result = _by_worker(self, preview) if heartbeat.has_worker(QUEUE) else _imported(self, preview)
        if isinstance(result, Refused):
            raise result
        return result


def work(*, key: str) -> None:
    if not ((asked := cache.get(key)) and cache.delete(key)):
        return
    result: Outcome | Refused = Refused("Something went wrong, so nothing was imported. The server's log says what.")
    try:
        result = _imported(*asked)
    finally:
        cache.set(f"{key}:result", result, WAIT_SECONDS)


def _by_worker(upload: Upload, preview: bool) -> Outcome | Refused:
    from backend.places import tasks  # It imports this module.

    key, deadline = f"import:{secrets.token_hex(8)}", time.monotonic() + WAIT_SECONDS
    cache.set(key, (upload, preview), WAIT_SECONDS)
    tasks.import_upload.apply_async([key], queue=QUEUE)
    unmanned = 0.0  # A busy worker may miss a few beats.
    while (result := cache.get(f"{key}:result")) is None:
        unmanned = 0 if heartbeat.has_worker(QUEUE) else unmanned + 0.1
        if time.monotonic() > deadline or unmanned > 30:
            cache.delete(key)
            return Refused("The worker for imports did not answer. See the city's history before you try again.")
        time.sleep(0.1)
    cache.delete(f"{key}:result")
    return result


def _imported(upload: Upload, preview: bool) -> Outcome | Refused:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "upload")
        copy.write_bytes(upload.content)
        try:
            return import_places_file(
                path=copy,
                name=upload.name,
                city_name=upload.city,
                skip_bad_rows=upload.skip_bad_rows,
                datum=upload.datum,
                preview=preview,
            )
        except BadInput as error:
            return Refused(str(error), error.lines if isinstance(error, BadRows) else None)
