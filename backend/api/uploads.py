"""A file as the body of a request. A multipart upload would pass through a temporary file."""

from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import BaseParser
from rest_framework.request import Request

from backend.api.errors import ApiError
from backend.api.payloads import require_length

# What another site could make a browser send without asking us first.
_FORM_TYPES = ("", "text/plain", "application/x-www-form-urlencoded", "multipart/form-data")


class RawParser(BaseParser):
    """Reads one byte past `limit` at most, so that the caller can tell that the file is too large."""

    media_type = "*/*"
    limit: int

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return {"file": stream.read(self.limit + 1)}


def refuse_forms(request: Request) -> None:
    """Call it before counting the request, or another site could use up a visitor's allowance."""
    require_length(request)
    if request.stream and request.content_type.partition(";")[0].strip().lower() in _FORM_TYPES:
        message = "Send the file itself as the body, with `Content-Type: application/octet-stream`."
        raise ApiError("unsupported_media_type", message, status=415)


def raw_body(request: Request) -> bytes:
    return bytes(dict(request.data)["file"]) if request.stream else b""
