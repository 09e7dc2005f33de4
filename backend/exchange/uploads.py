"""A file to import, with its name and the language of its messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rest_framework.request import Request

from backend.api.errors import ApiError
from backend.api.language import reading_language
from backend.api.payloads import JsonParser, query
from backend.api.throttles import limit_files
from backend.api.uploads import RawParser, raw_body, refuse_forms
from backend.exchange.payloads import UploadQuery
from geodata.placefiles.sheets import cell_text
from geodata.uploads import MAX_BYTES, Refused, limit_size, words
from planner.base import Language

_TOO_LARGE = ("too_large", "unpacks_large")


class FileParser(RawParser):
    limit = MAX_BYTES


class LongJsonParser(JsonParser):
    """For what was chosen from a preview."""

    limit = 2 * 2**20


@dataclass(frozen=True)
class Upload:
    data: bytes
    name: str
    language: Language


@contextmanager
def uploaded(request: Request) -> Iterator[Upload]:
    """The request's file. Whatever is refused while reading it becomes the API's error."""
    given, language = query(request, UploadQuery), reading_language("en")
    refuse_forms(request)
    limit_files(request)
    name = " ".join(cell_text(given.name).replace("`", "'").split())[:80] or words("file", language)
    try:
        data = raw_body(request)
        limit_size(data, name)
        yield Upload(data, name, language)
    except Refused as refusal:
        status = 413 if refusal.code in _TOO_LARGE else 400
        raise ApiError("bad_file", refusal.said(language), status=status) from None
