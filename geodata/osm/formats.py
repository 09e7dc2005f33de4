"""Which kind of OpenStreetMap file this is. The content decides, since downloads and uploads lose their suffixes."""

import mmap
import re
from pathlib import Path

import osmium

from geodata.records import BadInput

ADVICE = "Give an OpenStreetMap extract as .osm.pbf, .osm, .osm.gz or .osm.bz2."
SAMPLE_BYTES = 4096

_DELETED = re.compile(rb"""<(node|way|relation) id=['"](-?\d{1,18})['"][^<>]* action=['"]delete['"]""")


def open_osm(path: Path) -> osmium.io.File:
    try:
        with path.open("rb") as file:
            head = file.read(SAMPLE_BYTES)
            file.seek(max(0, path.stat().st_size - SAMPLE_BYTES))
            tail = file.read()
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {(error.strerror or str(error)).lower()}. {ADVICE}") from error
    # The path is absolute because osmium would fetch a name that looks like an address, and read "-" from stdin.
    return osmium.io.File(str(path.absolute()), _format(path.name, head, tail))


def deleted_in_editor(path: Path) -> set[tuple[str, int]]:
    """JOSM saves what was deleted with a mark that osmium does not read."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if content.find(b"<osm", 0, SAMPLE_BYTES) < 0 or content.find(b" action=") < 0:
            return set()
        return {(kind.decode(), int(number)) for kind, number in _DELETED.findall(content)}


def _format(name: str, head: bytes, tail: bytes) -> str:
    if b"OSMHeader" in head[:32]:
        return "pbf"
    if head.startswith(b"\x1f\x8b"):
        return "osm.gz"
    if head.startswith(b"BZh"):
        return "osm.bz2"
    if head.startswith(b"PK\x03\x04"):
        raise BadInput(f"{name} is a zip archive. Unpack it first. {ADVICE}")
    # Dropping the marks and zeros of UTF-16 leaves enough to recognise it; the XML parser decodes it properly.
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not head.strip():
        raise BadInput(f"{name} is empty. Download the extract again.")
    if text.startswith((b"{", b"[")):
        raise BadInput(f"{name} is JSON. Export it as OpenStreetMap XML, or import GeoJSON with `import places`.")
    if not text.startswith(b"<") or (b"<osm" not in text and b"<!--" not in text):
        raise BadInput(f"{name} is not an OpenStreetMap file. {ADVICE}")
    if b"<remark> runtime error" in tail:
        raise BadInput(f"{name} is cut short: the Overpass server gave up on it. Download a smaller area.")
    return "osm"
