"""CSV and XLSX, with the header wherever people put it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from geodata.placefiles.columns import read_header, refuse_repeats
from geodata.placefiles.sheets import (
    FORMULA,
    MAX_COLUMNS,
    MAX_ROWS,
    Row,
    Sheet,
    cell_text,
    limit_rows,
    no_header,
)
from geodata.records import BadInput

MAX_UNPACKED_BYTES = 100 * 2**20
MAX_LINE = 1_000_000
MAX_BLANK_ROWS = 1_100_000
HEADER_WITHIN = 20


def _header_row(top: Sequence[Row], name: str, located: bool) -> Row:
    """Titles and notes may stand above it. It need have positions only if `located`."""
    if not top:
        raise BadInput(f"{name} is empty.")
    read = [(row, read_header(row.cells[:MAX_COLUMNS])) for row in top]
    for row, columns in read:
        if columns.named and columns.located:
            return row
    row, columns = max(read, key=lambda pair: (pair[1].named and not located, len(pair[1].index)))
    if columns.named and not located:
        return row
    raise no_header(name, row.cells)


def _table(title: str, lines: Iterable[tuple[int, Sequence[Any]]], name: str, located: bool) -> Sheet:
    rows = _filled(lines, name)
    top = list(islice(rows, HEADER_WITHIN))
    header = _header_row(top, name, located)
    columns = read_header(header.cells)
    refuse_repeats(header.cells, columns)
    # Files that were joined together repeat their header.
    body = [
        row for row in (*top, *islice(rows, MAX_ROWS + 1)) if row.number > header.number and row.cells != header.cells
    ]
    limit_rows(len(body) + (next(rows, None) is not None) * MAX_ROWS, name)
    return Sheet(title, columns, len(header.cells), body)


def _filled(lines: Iterable[tuple[int, Sequence[Any]]], name: str) -> Iterator[Row]:
    for number, values in lines:
        if number > MAX_BLANK_ROWS:
            limit_rows(number, name)
        if any(values[MAX_COLUMNS:]):
            raise BadInput(f"Row {number} of {name} has more than {MAX_COLUMNS} columns.")
        if any(cells := [cell_text(value) for value in values[:MAX_COLUMNS]]):
            yield Row(number, cells)


def read_csv(text: str, name: str, *, located: bool = True) -> Sheet:
    stated = re.match(r'"?sep=(.)"?\r?\n', text)
    delimiter = stated[1] if stated else max(",;\t|，", key=lambda mark: _known_headers(text, mark))
    return _table("", _csv_lines(text, delimiter, name), name, located)


def _known_headers(text: str, delimiter: str) -> int:
    lines = [line for line in text[:100_000].splitlines() if line.strip(" ,;\t")][:HEADER_WITHIN]
    return max((len(read_header(line.split(delimiter)[:MAX_COLUMNS]).index) for line in lines), default=0)


def _csv_lines(text: str, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    if re.search(rf"(?<![^\r\n])[^\r\n]{{{MAX_LINE + 1}}}", text):
        raise BadInput(f"{name} has a line of over {MAX_LINE:,} characters. Save it with one place on each line.")
    # Strict, or a quotation mark left open would swallow the rows after it.
    tidy = re.sub(
        rf'(?<=[^"{re.escape(delimiter)} \n]") +(?={re.escape(delimiter)}|\r?$)', "", text, flags=re.MULTILINE
    )
    number = 0
    try:
        reader = csv.reader(io.StringIO(tidy, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            if cells and not (cells[0].startswith("#") and not any(cells[1:])):
                yield number, [cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in cells]
    except csv.Error as error:
        raise BadInput(f"Row {number + 1} of {name} cannot be read ({error}). Check its quotation marks.") from error


def read_workbook(data: bytes, name: str, *, located: bool = True) -> list[Sheet]:
    """Every visible worksheet that has the header of a list of places."""
    import openpyxl

    sheets, refusals = [], []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise BadInput(f"{name} unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB. Split it into several files.")
        with warnings.catch_warnings(action="ignore"):
            for page in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                if page.sheet_state != "visible":
                    continue
                page.reset_dimensions()  # Some programs state the wrong size.
                try:
                    _header_row(list(islice(_filled(enumerate(page.values, 1), name), HEADER_WITHIN)), name, located)
                except BadInput as refusal:
                    refusals.append(refusal)
                else:
                    sheets.append(_table(page.title, enumerate(page.values, 1), name, located))
    except BadInput:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl.
        raise BadInput(f"{name} is not a readable XLSX workbook. Save it again as .xlsx or CSV.") from error
    if not sheets:
        raise refusals[0] if refusals else BadInput(f"{name} has no visible sheet.")
    return sheets
