"""Which column of a file holds what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from geodata.placefiles.cells import key, plain
from geodata.records import BadInput
from geodata.tables import table

NAME_COLUMNS = ("name", "name_zh", "name_en")
_UNIT = re.compile(r"(.*?)\s*[(\[/]([^()\[\]]*)[)\]]?")


@dataclass(frozen=True)
class Columns:
    index: dict[str, int]
    """Where each known column is."""
    units: dict[str, str]
    """What its header has in brackets."""
    tags: dict[int, str]
    """The tag that each other column becomes."""

    @property
    def named(self) -> bool:
        return any(column in self.index for column in NAME_COLUMNS)

    @property
    def located(self) -> bool:
        return {"lat", "lon"} <= self.index.keys() or bool({"lat_lon", "lon_lat", "wkt"} & self.index.keys())


def read_header(headers: Sequence[str]) -> Columns:
    """Where two headers mean one column, the clearer wins and the other is a tag."""
    found = sorted((*meaning, at) for at, header in enumerate(headers) if (meaning := _meaning(header)))
    index: dict[str, int] = {}
    units = {}
    for _, column, unit, at in found:
        if column not in index:
            index[column], units[column] = at, unit
    tags = {at: _tag(header) for at, header in enumerate(headers) if key(header) and at not in index.values()}
    return Columns(index, units, tags)


def refuse_repeats(headers: Sequence[str], columns: Columns) -> None:
    for at in columns.index.values():
        if sum(plain(header) == plain(headers[at]) for header in headers) > 1:
            raise BadInput(f"Two columns are headed {headers[at]!r}. Remove or rename one of them.")


def _meaning(header: str) -> tuple[int, str, str] | None:
    """How clear the header is (0 is clearest), its column, and its unit."""
    if len(header) > 100:
        return None
    if found := _headers().get(key(header)):
        unit = _UNIT.fullmatch(plain(header))
        return *found, unit[2] if unit else ""
    parts = _UNIT.fullmatch(plain(header))
    if parts and (found := _headers().get(key(parts[1]))):
        return found[0] + 100, found[1], parts[2]
    return None


@cache
def _headers() -> dict[str, tuple[int, str]]:
    columns = table("placefiles")["columns"]
    return {key(header): (rank, column) for column in columns for rank, header in enumerate(columns[column])}


def _tag(header: str) -> str:
    renamed = (name for name, words in table("placefiles")["tags"].items() if key(header) in words)
    return next(renamed, plain(header).replace(" ", "_")[:100])
