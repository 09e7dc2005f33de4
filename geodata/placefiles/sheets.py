"""What every format is read into: rows of text, numbered as the file's own program shows them."""

import datetime as dt
import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from geodata.placefiles.columns import Columns, read_header
from geodata.records import BadInput

MAX_BYTES = 20 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 500
# What a spreadsheet would run as a formula. In a CSV file we put an apostrophe before it, and take that off again.
FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]
    point: tuple[float, float] | None = None
    """Latitude and longitude, where the row has a geometry."""


@dataclass(frozen=True)
class Sheet:
    """A CSV file, a worksheet or a layer."""

    title: str
    columns: Columns
    width: int
    rows: list[Row]

    def cells(self, row: Row) -> dict[str, str]:
        """A row's cells in the columns that we know, by our names for them."""
        return {column: row.cells[at] for column, at in self.columns.index.items() if at < len(row.cells)}


def cell_text(value: Any) -> str:
    """Any format's value as the text that a person would have typed."""
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    elif isinstance(value, list):
        value = ";".join(map(str, value))
    elif value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    elif isinstance(value, float):
        # A fourth decimal keeps 12.345 from being taken for twelve thousand.
        text = f"{value:.15g}"
        return f"{text}0" if re.fullmatch(r"\d+\.\d{3}", text) else text
    elif isinstance(value, dt.time):
        return f"{value:%H:%M}"
    return _INVISIBLE.sub("", str(value).replace("\r\n", "\n").replace("\r", "\n")).strip()


def limit_rows(count: int, name: str) -> None:
    if count > MAX_ROWS:
        raise BadInput(f"{name} has more than {MAX_ROWS:,} rows. Split it into several files.")


def no_header(name: str, found: Sequence[str]) -> BadInput:
    columns = read_header(found)
    lacks = "latitude and longitude (lat and lon, or 纬度 and 经度)" if columns.named else "names (name or 名称)"
    headers = ", ".join(repr(header[:30]) for header in found[:12] if header) or "none"
    return BadInput(f"{name} has no column for {lacks}. Its headers are: {headers}.")
