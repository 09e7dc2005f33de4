"""Which reader a file needs. It is told from the content, since files are often misnamed."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from geodata.placefiles.cells import key
from geodata.placefiles.columns import read_header
from geodata.placefiles.formats import FENCE
from geodata.placefiles.spreadsheets import HEADER_WITHIN, read_csv, read_workbook
from geodata.records import BadInput
from geodata.saved.lists import list_places
from geodata.saved.markup import markup_places
from geodata.saved.places import SavedPlace, limit_places, within_limit
from geodata.saved.tables import json_places, sheet_places
from geodata.uploads import Refused, limit_size, text_of

MAX_UNPACKED_BYTES = 20 * 2**20
MAX_FILES = 1000
_SUFFIXES = {".kml", ".gpx", ".csv", ".json", ".geojson"}
_MARKUP = re.compile(r"<(?:\?xml|!|(?:\w+:)?(?:kml|gpx|document|folder|placemark|html)\b)", re.IGNORECASE)
_COMMENTS = re.compile(r"\A(?:(?://|#)[^\n]*\s*)+")
_JSON = re.compile(r'\{|\[\s*["{\[]|\[\s*\]$')


Typed = Callable[[str, str], Iterator[SavedPlace]]


def read_saved(data: bytes, name: str, *, typed: Typed = list_places) -> list[SavedPlace]:
    """The places in a file called `name`. `typed` reads text that is no table. Raises Refused."""
    limit_size(data, name)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused("old_workbook", name=name)
    try:
        places = within_limit(
            _archive(data, name) if data.startswith(b"PK") and b"\0" in data else _plain(data, name, typed), name
        )
    except Refused:
        raise
    except BadInput as error:
        raise Refused("unreadable", cause=str(error)) from None
    if not places:
        raise Refused("no_places", name=name)
    return places


def _plain(data: bytes, name: str, typed: Typed = list_places) -> Iterator[SavedPlace]:
    if data.startswith((b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"SQLite format")):
        raise Refused("not_text", name=name)
    text = FENCE.sub("", text_of(data, name)).strip()
    if _MARKUP.match(text):
        return markup_places(text, name)
    if _JSON.match(uncommented := _COMMENTS.sub("", text)):
        return json_places(uncommented, name)
    if text[:15].upper() == "BEGIN:VCALENDAR":
        raise Refused("is_calendar", name=name)
    limit_places(text.count("\n") // 20, name)  # Before any is read. A note may have many lines.
    return sheet_places(read_csv(text, name, located=False)) if _has_header(text) else typed(text, name)


def _has_header(text: str) -> bool:
    lines = [line for line in text[:100_000].splitlines() if line.strip(" ,;\t")][:HEADER_WITHIN]
    rows = [re.split("[,;\t|，]", line)[:100] for line in lines]
    # Further down, a lone "Place" or "景点" is a heading in a list.
    named = any(read_header(cells).named and (len(cells) > 1 or not at) for at, cells in enumerate(rows))
    # A table with no column of names is refused as such, not read as a list of its lines.
    return named or any(read_header(cells).located or "url" in map(key, cells[1:]) for cells in rows[:1])


def _archive(data: bytes, name: str) -> Iterator[SavedPlace]:
    """A workbook, a KMZ, or a whole Takeout download. Pictures and archives inside it are left packed."""
    if data.count(b"PK\1\2") > 10 * MAX_FILES:  # Listing them is itself the cost. Some may be those of inner archives.
        raise Refused("many_files", name=name, most=MAX_FILES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_FILES:
                raise Refused("many_files", name=name, most=MAX_FILES)
            workbook = "[Content_Types].xml" in archive.namelist()
            wanted = members if workbook else [member for member in members if _may_hold_places(member)]
            if sum(member.file_size for member in wanted) > MAX_UNPACKED_BYTES:
                raise Refused("unpacks_large", name=name, most=MAX_UNPACKED_BYTES // 2**20)
            files = [(PurePosixPath(member.filename).name, _unpacked(archive, member)) for member in wanted]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeDecodeError, OSError):
        raise Refused("bad_archive", name=name) from None
    if workbook:
        yield from (place for sheet in read_workbook(data, name, located=False) for place in sheet_places(sheet))
    else:
        yield from _several(files)


def _may_hold_places(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith("._")


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Never more than the size that the archive states, whatever it really holds."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # The others unpack without a bound.
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _several(files: list[tuple[str, bytes]]) -> Iterator[SavedPlace]:
    """Takeout has empty lists and files about other things. A damaged one is still worth a refusal."""
    for name, data in files:
        try:
            yield from _plain(data, name)
        except Refused as refusal:
            if len(files) == 1 or refusal.code not in ("empty", "no_places", "other_xml", "only_link"):
                raise
