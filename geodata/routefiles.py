"""Routes as a curator writes them: a table with a row for each stop, or a text with a line for each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from geodata.placefiles.cells import BadCell, is_blank, key, minutes, plain, shown
from geodata.placefiles.columns import NAME_COLUMNS
from geodata.placefiles.formats import FENCE
from geodata.placefiles.sheets import Sheet, cell_text
from geodata.placefiles.spreadsheets import read_csv, read_workbook
from geodata.records import BadInput
from geodata.tables import table
from geodata.texts import decode
from planner.base import DAY, MAX_DAYS, read_clock
from planner.itinerary import SMALL_HOURS

MAX_BYTES = 2**20
MAX_ROWS = 5000
_MOST_FAULTS = 20
_DAY_NUMBER = re.compile(r"(?:day|d|第)? ?(\d{1,3}|[一二三四五六七八九十])(?:[.,]0+)? ?[天日]?:?")
_ID = re.compile(r"\s*\[([^\[\]]+)\]$")


@dataclass(frozen=True)
class StatedStop:
    where: str
    """Such as "Row 7"."""
    day: int
    name: str
    id: str = ""
    start: int | None = None
    minutes: int | None = None


@dataclass
class StatedRoute:
    title: str
    summary: str = ""
    credit: str = ""
    stops: list[StatedStop] = field(default_factory=list)


def refuse(faults: list[str]) -> None:
    if faults:
        more = [f"There are {len(faults) - _MOST_FAULTS:,} more."] * (len(faults) > _MOST_FAULTS)
        raise BadInput("\n".join((*faults[:_MOST_FAULTS], *more)))


def read_routes_file(data: bytes, name: str) -> list[StatedRoute]:
    """CSV or XLSX. An empty route or day is that of the row above, as merged cells leave them."""
    routes, faults = dict[str, StatedRoute](), list[str]()
    for sheet in _sheets(data, name):
        title, day = "", 1
        for where, cells, unit in _rows(sheet, name):
            if (named := " ".join(cells.get("route", "").split())) not in ("", title):
                title, day = named, 1
            try:
                if not title:
                    raise BadCell("it names no route.")
                day = _day(cells["day"]) if "day" in cells else day
                stop = _stop(where, day, cells, unit)
            except BadCell as fault:
                faults.append(f"{where}: {fault}")
                continue
            route = routes.setdefault(title, StatedRoute(title))
            route.summary, route.credit = (
                route.summary or cells.get("summary", ""),
                route.credit or cells.get("credit", ""),
            )
            route.stops.append(stop)
    refuse(faults)
    if not routes:
        raise BadInput(f"{name} has a header but no stops.")
    return list(routes.values())


def read_route_text(text: str) -> list[StatedStop]:
    """Lines of `name [id] | start | length`, of which only the name is needed, under headings such as "Day 2"."""
    stops, faults, day = list[StatedStop](), list[str](), 1
    for number, line in enumerate(text.splitlines(), start=1):
        name, *rest = (cell_text(part) for part in re.split("[|｜\t]", line))
        try:
            if not any(rest) and _DAY_NUMBER.fullmatch(plain(name)) and not name.isdecimal():
                day = _day(name)
            elif len(rest) > 2:
                raise BadCell("write a place, its start and its length, with | between them.")
            elif name or any(rest):
                cells = {"name": _ID.sub("", name), "id": found[1] if (found := _ID.search(name)) else ""}
                only_length = len(rest) == 1 and ":" not in plain(rest[0])
                cells |= zip(("length",) if only_length else ("start", "length"), rest, strict=False)
                stops.append(_stop(f"Line {number}", day, cells, ""))
        except BadCell as fault:
            faults.append(f"Line {number}: {fault}")
    refuse(faults)
    return stops


def _sheets(data: bytes, name: str) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name} is over {MAX_BYTES // 2**20} MB. Split it into several files.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"{name} is an old .xls workbook or has a password. Save it as plain .xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        sheets = read_workbook(data, name, located=False)
    else:
        sheets = [read_csv(FENCE.sub("", decode(data, name)), name, located=False)]
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise BadInput(f"{name} has more than {MAX_ROWS:,} rows. Split it into several files.")
    return sheets


def _rows(sheet: Sheet, name: str) -> Iterator[tuple[str, dict[str, str], str]]:
    """Where each row is, its filled cells by column, and the unit of its length."""
    known, headers = sheet.columns.index, table("routefiles")["columns"]
    length = next((column for column in ("visit_minutes", "duration") if column in known), "")
    borrowed = {
        "name": next(each for each in NAME_COLUMNS if each in known),
        "id": "id",
        "start": "opens",
        "length": length,
    }
    index = {column: known[theirs] for column, theirs in borrowed.items() if theirs in known}
    for at, header in reversed(sheet.columns.tags.items()):
        index |= {column: at for column, words in headers.items() if key(header) in map(key, words)}
    if "route" not in index:
        raise BadInput(f"{name} has no column for the routes' names. Head it route or 路线.")
    unit = "min" if length == "visit_minutes" else sheet.columns.units.get(length, "")
    for row in sheet.rows:
        where = f"Row {row.number} of {sheet.title}" if sheet.title else f"Row {row.number}"
        if any(row.cells[sheet.width :]):
            raise BadInput(f"{where} has more cells than the header. Put quotation marks around a cell with a comma.")
        cells = {column: row.cells[at] for column, at in index.items() if at < len(row.cells)}
        yield where, {column: text for column, text in cells.items() if not is_blank(text)}, unit


def _day(text: str) -> int:
    found = _DAY_NUMBER.fullmatch(plain(text))
    day = 0 if not found else int(found[1]) if found[1].isdecimal() else "一二三四五六七八九十".index(found[1]) + 1
    if not 1 <= day <= MAX_DAYS:
        raise BadCell(f"the day {shown(text)} is not a number from 1 to {MAX_DAYS}.")
    return day


def _stop(where: str, day: int, cells: Mapping[str, str], unit: str) -> StatedStop:
    name, id, start, length = (cells.get(column, "") for column in ("name", "id", "start", "length"))
    if not (name or id):
        raise BadCell("it names no place.")
    return StatedStop(where, day, name, id, _start(start) if start else None, minutes(length, unit) if length else None)


def _start(text: str) -> int:
    """The small hours belong to the evening before."""
    try:
        start = read_clock(plain(text))
    except ValueError:
        start = 2 * DAY
    if start >= DAY + SMALL_HOURS:
        raise BadCell(f"the start {shown(text)} is not a time. Write it like 09:30.")
    return start + DAY * (start < SMALL_HOURS)
