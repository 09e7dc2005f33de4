"""A file's rows as entries, and the rows that cannot be used."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from geodata.cities import city_facts
from geodata.datums import Point, bd09_to_wgs84, gcj02_to_wgs84
from geodata.placefiles.cells import BadCell, is_blank, shown
from geodata.placefiles.columns import NAME_COLUMNS
from geodata.placefiles.facts import stated_facts
from geodata.placefiles.formats import read_sheets
from geodata.placefiles.house_rules import typed_rules
from geodata.placefiles.points import Surroundings, middle, row_point
from geodata.placefiles.sheets import Row, Sheet, cell_text
from geodata.placefiles.writing import DECIMALS, place_cells
from geodata.records import BadInput, RejectedRow
from geodata.tables import table
from planner.places import Place

MAX_ID = 120
MAX_CELL = 32_767
# Someone took the trouble to list it.
PROMINENCE = 0.5
DATUMS: dict[str, Callable[[float, float], Point]] = {
    "wgs84": lambda lat, lon: (lat, lon),
    "gcj02": gcj02_to_wgs84,
    "bd09": bd09_to_wgs84,
}


@dataclass(frozen=True)
class Entry:
    id: str | None
    stated: dict[str, Any]
    """The fields of a Place that the row fills in. It always has a name and a point."""

    def place(self, place_id: str) -> Place:
        """The row as a place of its own, with what it leaves out unknown or plain."""
        kind, price = self.stated.get("kind", "sight"), self.stated.get("price")
        plain = {"kind": kind, "categories": table("placefiles")["plain"][kind], "prominence": PROMINENCE}
        fee = {"fee": price.amount > 0} if price and kind == "sight" else {}
        return Place.model_validate({"id": place_id, **plain, **fee, **self.stated})


@dataclass(frozen=True)
class PlaceFile:
    entries: tuple[Entry, ...]
    rejected: tuple[RejectedRow, ...]


def read_places_file(
    path: Path, *, name: str = "", around: Surroundings | None = None, currency: str = "", datum: str = "wgs84"
) -> PlaceFile:
    """Read a file, called `name` in messages. `around` and `currency` are the city's, if it is known already."""
    name = name or path.name
    sheets = read_sheets(path, name)
    rows = [(sheet, row, _known_cells(sheet, row)) for sheet in sheets for row in sheet.rows]
    if not rows:
        raise BadInput(f"{name} lists no places.")
    if around is None or not currency:
        points = []
        for _, row, cells in rows:
            with suppress(BadCell):
                points.append(row_point(cells, row.point))
        around = around or (middle(points) if points else Surroundings((0, 0), 0, ""))
        centre = Place(id="", name="", kind="sight", lat=around.centre[0], lon=around.centre[1])
        currency = currency or city_facts([centre]).currency

    entries: dict[object, tuple[int, Entry]] = {}
    rejected = []
    for sheet, row, cells in rows:
        try:
            entry = _entry(sheet, row, cells, around, currency, datum)
            identity = entry.id or (entry.stated["name"].casefold(), entry.stated["lat"], entry.stated["lon"])
            first, earlier = entries.setdefault(identity, (row.number, entry))
            if earlier != entry:
                repeated = f"the id {shown(entry.id)}" if entry.id else "the name and position"
                raise BadCell(f"it repeats {repeated} of row {first} with other facts. Keep one of them.")
        except BadCell as fault:
            where = f" (In {sheet.title!r}.)" if len(sheets) > 1 else ""
            rejected.append(RejectedRow(row.number, f"{fault}{where}"))
    return PlaceFile(tuple(entry for _, entry in entries.values()), tuple(rejected))


def _known_cells(sheet: Sheet, row: Row) -> dict[str, str]:
    found = sheet.cells(row)
    # A place may well be called "None" or "NA".
    return {column: text for column, text in found.items() if (text if column in NAME_COLUMNS else not is_blank(text))}


def _entry(sheet: Sheet, row: Row, cells: dict[str, str], around: Surroundings, currency: str, datum: str) -> Entry:
    if any(row.cells[sheet.width :]):
        raise BadCell("it has more cells than the header. Put quotation marks round text that has a comma in it.")
    if any(len(cell) > MAX_CELL for cell in row.cells):
        raise BadCell(f"a cell has over {MAX_CELL:,} characters.")
    if len(cells.get("id", "")) > MAX_ID:
        raise BadCell(f"the id is over {MAX_ID} characters.")
    facts, faults = {}, []
    try:
        facts = stated_facts(cells, sheet.columns.units, currency)
    except BadCell as fault:
        faults.append(str(fault))
    try:
        point = row_point(cells, row.point)
        around.check(point)
    except BadCell as fault:
        faults.append(str(fault))
    if faults:
        raise BadCell(" Also, ".join(faults))
    lat, lon = (round(degrees, DECIMALS) for degrees in DATUMS[datum](*point))
    others = {tag: row.cells[at] for at, tag in sheet.columns.tags.items() if at < len(row.cells)}
    tags = facts.get("tags", {}) | {tag: text for tag, text in others.items() if not is_blank(text)}
    if facts.get("kind") == "hotel":
        try:
            tags = typed_rules(tags)
        except ValueError as fault:
            raise BadCell(str(fault)) from None
    return Entry(cells.get("id"), facts | {"lat": lat, "lon": lon} | ({"tags": tags} if tags else {}))


def as_stated(place: Place, currency: str) -> dict[str, Any]:
    """What the place's own exported row would state, so that a row nobody edited can be seen to change nothing."""
    cells = {column: cell_text(value) for column, value in place_cells(place).items()}
    facts = {"lat": round(place.lat, DECIMALS), "lon": round(place.lon, DECIMALS)}
    with suppress(BadCell):
        filled = {column: text for column, text in cells.items() if text}
        return facts | stated_facts(filled, dict.fromkeys(cells, ""), currency)
    return facts
