import io
import re
import socket

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command

from tests.support.trips import refusal


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "text: Field required"),
        (b"{", 400, "not valid JSON"),
        (b"[]", 400, "JSON object"),
        (b'{"text": 7}', 400, "text: "),
        (b'{"text": "Alderby", "strat": null}', 400, "strat: "),
        (b'{"text": "Alderby", "start": "2027-02-30"}', 400, "start: "),
        (b'{"text": "Alderby", "start": "9999-12-31"}', 400, "start: "),
        (b'{"text": "Alderby\\u0000"}', 400, "NUL"),
        (b'{"text": "Alderby\\ud800"}', 400, "surrogate"),
        (b'{"\\udc00": 1}', 400, "surrogate"),
        (b'{"text": "\xff\xfe\xfd"}', 400, "UTF-8"),
        (b'{"text": ' + b"1" * 9000 + b"}", 400, "too long"),
        (b'{"text": ' + b"[" * 50 + b"]" * 50 + b"}", 400, "nests"),
        (b"[" * 60_000, 400, "nests"),
        (b'{"text": "' + b"a" * 1_000_000 + b'"}', 413, "64 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(stranger, body, status, cause):
    response = stranger.post("/api/v1/trips/", body, content_type="application/json")
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize(
    "edit",
    [
        {"op": "explode"},
        {"op": "pin", "stop": "art", "time": "99:00"},
        {"op": "set_length", "stop": "art", "minutes": 0},
        {"op": "move", "stop": "art", "day": -1},
        {"op": "set_day_start", "day": 0, "time": None},
    ],
)
def test_a_malformed_edit_is_refused(owner, trip, edit):
    assert refusal(owner.try_edit(trip, **edit)) == (400, "invalid")


def test_unknown_routes_and_methods_have_the_same_error_shape(stranger):
    for path in ("nowhere/", "trips/7/", "trips", "shared/a%00b/"):
        assert refusal(stranger.api("GET", path)) == (404, "not_found")
    assert refusal(stranger.api("PUT", "trips/", {})) == (405, "method_not_allowed")


def test_without_redis_planning_is_refused_clearly_and_editing_goes_on(owner, trip, settings):
    with socket.socket() as deaf:  # Our own port, with nothing listening on it.
        deaf.bind(("127.0.0.1", 0))
        location = f"redis://127.0.0.1:{deaf.getsockname()[1]}"
        settings.CACHES = {"default": {**settings.CACHES["default"], "LOCATION": location}}
        assert refusal(owner.api("POST", "trips/", {"text": "Alderby"})) == (503, "unavailable")
        assert owner.edit(trip, op="remove", stop="art")["can_undo"]


def test_the_schema_is_valid_and_has_no_warnings():
    schema = io.StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=schema)
    assert "/api/v1/trips/{id}/edits/" in schema.getvalue()


def test_the_docs_load_only_our_own_files(stranger):
    assert stranger.get("/api/v1/schema/").status_code == 200
    links = re.findall(r'(?:src|href)="([^"]+)"', stranger.get("/api/v1/docs/").content.decode())
    files = [link.removeprefix("/static/") for link in links if not link.startswith("/api/v1/docs/")]
    assert files
    assert all(finders.find(file) for file in files)
