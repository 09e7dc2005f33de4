"""Sending files to the API, and small calendars."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def send(visitor, path, data, *, content_type="application/octet-stream", language="en", **query):
    token = visitor.cookies.get("csrftoken")
    headers = {"X-CSRFToken": token.value} if token else {}
    headers["Accept-Language"] = language
    return visitor.post(f"/api/v1/{path}", data, content_type, headers=headers, query_params=query)


def exported(visitor, trip, form, **query):
    response = visitor.get(f"/api/v1/trips/{trip['id']}/export/{form}/", query_params=query)
    assert response.status_code == 200, response.content
    return response


def calendar(*events, head=""):
    """Each event is its lines, with | between them."""
    body = "".join(f"BEGIN:VEVENT|{event}|END:VEVENT|" for event in events)
    return f"BEGIN:VCALENDAR|VERSION:2.0|{head}|{body}END:VCALENDAR|".replace("|", "\r\n").encode()
