"""Each format as rows of text, numbered as the file's own program shows them."""

import csv
import datetime as dt
import io
import json
import math
import re
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import geopandas
import openpyxl
import pandas
import pyogrio
import pyproj
import shapely
import shapely.geometry

from geodata.placefiles.columns import Columns, read_header, refuse_repeats
from geodata.records import BadInput
from geodata.texts import decode

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 500
MAX_BLANK_ROWS = 1_100_000
HEADER_WITHIN = 20
# What a spreadsheet would run as a formula. In a CSV file we put an apostrophe before it, and take that off again.
FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\ud800-\udfff]")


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


def read_sheets(path: Path, name: str) -> list[Sheet]:
    """The format is told from the content, since files are often misnamed."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name} is over {MAX_BYTES // 2**20} MB. Split it into several files.")
    if data.startswith(b"PK\x03\x04"):
        sheets = _workbook(data, name)
    elif data.startswith(b"SQLite format 3\0"):
        sheets = _geopackage(data, name)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"{name} is an old .xls workbook or has a password. Save it as plain .xlsx or CSV.")
    elif not (text := decode(data, name)).strip():
        raise BadInput(f"{name} is empty.")
    elif text.lstrip().startswith(("{", "[")):
        sheets = [_geojson(text, name)]
    else:
        sheets = [_csv(text, name)]
    _limit_rows(sum(len(sheet.rows) for sheet in sheets), name)
    return sheets


def cell_text(value: Any) -> str:
    """Any format's value as the text that a person would have typed."""
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    elif isinstance(value, list):
        value = ";".join(map(str, value))
    elif value is None or value is pandas.NA or value is pandas.NaT or (isinstance(value, float) and math.isnan(value)):
        return ""
    elif isinstance(value, float):
        # A fourth decimal keeps 12.345 from being taken for twelve thousand.
        text = f"{value:.15g}"
        return f"{text}0" if re.fullmatch(r"\d+\.\d{3}", text) else text
    elif isinstance(value, dt.time):
        return f"{value:%H:%M}"
    return _INVISIBLE.sub("", str(value).replace("\r\n", "\n").replace("\r", "\n")).strip()


def _limit_rows(count: int, name: str) -> None:
    if count > MAX_ROWS:
        raise BadInput(f"{name} has more than {MAX_ROWS:,} rows. Split it into several files.")


def _no_header(name: str, found: Sequence[str]) -> BadInput:
    columns = read_header(found)
    lacks = "latitude and longitude (lat and lon, or 纬度 and 经度)" if columns.named else "names (name or 名称)"
    headers = ", ".join(repr(header[:30]) for header in found[:12] if header) or "none"
    return BadInput(f"{name} has no column for {lacks}. Its headers are: {headers}.")


def _header_row(top: Sequence[Row], name: str) -> Row:
    """Titles and notes may stand above it."""
    if not top:
        raise BadInput(f"{name} is empty.")
    read = [(row, read_header(row.cells[:MAX_COLUMNS])) for row in top]
    for row, columns in read:
        if columns.named and columns.located:
            return row
    raise _no_header(name, max(read, key=lambda pair: len(pair[1].index))[0].cells)


def _table(title: str, lines: Iterable[tuple[int, Sequence[Any]]], name: str) -> Sheet:
    rows = _filled(lines, name)
    top = list(islice(rows, HEADER_WITHIN))
    header = _header_row(top, name)
    columns = read_header(header.cells)
    refuse_repeats(header.cells, columns)
    # Files that were joined together repeat their header.
    body = [
        row for row in (*top, *islice(rows, MAX_ROWS + 1)) if row.number > header.number and row.cells != header.cells
    ]
    _limit_rows(len(body) + (next(rows, None) is not None) * MAX_ROWS, name)
    return Sheet(title, columns, len(header.cells), body)


def _filled(lines: Iterable[tuple[int, Sequence[Any]]], name: str) -> Iterator[Row]:
    for number, values in lines:
        if number > MAX_BLANK_ROWS:
            _limit_rows(number, name)
        if any(values[MAX_COLUMNS:]):
            raise BadInput(f"Row {number} of {name} has more than {MAX_COLUMNS} columns.")
        if any(cells := [cell_text(value) for value in values[:MAX_COLUMNS]]):
            yield Row(number, cells)


def _csv(text: str, name: str) -> Sheet:
    stated = re.match(r'"?sep=(.)"?\r?\n', text)
    delimiter = stated[1] if stated else max(",;\t|，", key=lambda mark: _known_headers(text, mark))
    return _table("", _csv_lines(text, delimiter, name), name)


def _known_headers(text: str, delimiter: str) -> int:
    lines = [line for line in text[:100_000].splitlines() if line.strip(" ,;\t")][:HEADER_WITHIN]
    return max((len(read_header(line.split(delimiter)[:MAX_COLUMNS]).index) for line in lines), default=0)


def _csv_lines(text: str, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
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


def _workbook(data: bytes, name: str) -> list[Sheet]:
    """Every visible worksheet that has the header of a list of places."""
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
                    _header_row(list(islice(_filled(enumerate(page.values, 1), name), HEADER_WITHIN)), name)
                except BadInput as refusal:
                    refusals.append(refusal)
                else:
                    sheets.append(_table(page.title, enumerate(page.values, 1), name))
    except BadInput:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl.
        raise BadInput(f"{name} is not a readable XLSX workbook. Save it again as .xlsx or CSV.") from error
    if not sheets:
        raise refusals[0] if refusals else BadInput(f"{name} has no visible sheet.")
    return sheets


def _geojson(text: str, name: str) -> Sheet:
    # Parsed here rather than by GDAL, which knows only UTF-8 and would follow a link to a coordinate system.
    try:
        root = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{name} is not valid JSON: {error.msg} (line {error.lineno}, column {error.colno}).") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{name} nests too deeply or has a number that is too long.") from None
    features = root if isinstance(root, list) else [root] if root.get("type") == "Feature" else root.get("features")
    if not isinstance(features, list):
        raise BadInput(f"{name} is JSON, but not a GeoJSON FeatureCollection.")
    _limit_rows(len(features), name)
    features = [feature if isinstance(feature, dict) else {} for feature in features]
    records = [
        ({"id": feature["id"]} if "id" in feature else {})
        | (feature["properties"] if isinstance(feature.get("properties"), dict) else {})
        for feature in features
    ]
    shapes = geopandas.GeoSeries([_shape(feature.get("geometry")) for feature in features], crs=_crs(root, name))
    return _layer("", records, shapes, name)


def _crs(root: Any, name: str) -> pyproj.CRS:
    stated = root.get("crs") if isinstance(root, dict) else None
    code = re.search(r"EPSG\D*(?:[\d.]+[:/])?(\d{4,6})\b|CRS84", json.dumps(stated or "CRS84"), re.IGNORECASE)
    try:
        return pyproj.CRS.from_epsg(code[1] or 4326 if code else 0)
    except pyproj.exceptions.CRSError:
        raise BadInput(f"{name} names a coordinate system that is not known. Save it in WGS-84 (EPSG:4326).") from None


def _shape(geometry: Any) -> shapely.Geometry | None:
    try:
        return shapely.geometry.shape(geometry)
    except (shapely.errors.ShapelyError, AttributeError, LookupError, TypeError, ValueError, ArithmeticError):
        return None


def _geopackage(data: bytes, name: str) -> list[Sheet]:
    """Every layer that has names and geometry."""
    sheets = []
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        # A copy, so that SQLite writes nothing beside the original and GDAL sees the right extension.
        path = Path(folder, "places.gpkg")
        path.write_bytes(data)
        try:
            layers = [title for title, shape in pyogrio.list_layers(path) if shape]
            for title in layers:
                frame = geopandas.read_file(path, layer=title, rows=MAX_ROWS + 1)
                _limit_rows(len(frame), name)
                if (title == layers[-1] and not sheets) or read_header(list(frame.columns)).named:
                    records = frame.drop(columns=frame.geometry.name).to_dict("records")
                    sheets.append(_layer(title, records, frame.geometry, name))
        except (RuntimeError, UnicodeDecodeError, shapely.errors.ShapelyError) as error:
            raise BadInput(f"{name} is not a readable GeoPackage. Export it again.") from error
    if not sheets:
        raise BadInput(f"{name} has no layer of points or polygons.")
    return sheets


def _layer(title: str, records: Sequence[dict[str, Any]], shapes: geopandas.GeoSeries, name: str) -> Sheet:
    fields = list(dict.fromkeys(field for record in records for field in record))
    if len(fields) > MAX_COLUMNS:
        raise BadInput(f"{name} has more than {MAX_COLUMNS} properties.")
    headers = [cell_text(field) for field in fields]
    columns = read_header(headers)
    if records and not columns.named:
        raise _no_header(name, headers)
    # Not the centroid, which can lie outside a crescent.
    points = shapes.representative_point()
    if points.crs is not None and (points.crs.is_projected or points.crs.is_geographic):
        points = points.to_crs(4326)
    rows = [
        Row(number, [cell_text(record.get(field)) for field in fields], (point.y, point.x) if point else None)
        for number, (record, point) in enumerate(zip(records, points, strict=True), 1)
    ]
    return Sheet(title, columns, len(headers), rows)
