"""Spreadsheets and JSON, Google Takeout's among them, through the reader of place files."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from geodata.placefiles.cells import BadCell, is_blank, key
from geodata.placefiles.columns import NAME_COLUMNS, read_header
from geodata.placefiles.points import row_point
from geodata.placefiles.sheets import Sheet, cell_text
from geodata.saved.places import MAX_NAME, SavedPlace, limit_places, saved_place
from geodata.tables import table
from geodata.uploads import Refused
from planner import jsontext
from planner.tripfile.writing import FORMAT


def sheet_places(sheet: Sheet) -> Iterator[SavedPlace]:
    for row in sheet.rows:
        cells = sheet.cells(row)
        others = {key(tag): row.cells[at] for at, tag in sheet.columns.tags.items() if at < len(row.cells)}
        point = None
        with suppress(BadCell):
            point = row_point({column: text for column, text in cells.items() if not is_blank(text)}, row.point)
        name = next((cells[column] for column in NAME_COLUMNS if cells.get(column)), "")
        link, address = (next(_values(others, field), "") for field in ("link", "address"))
        if point or link or address or (name and key(name) not in table("saved")["totals"]):
            note = "\n".join(dict.fromkeys(_values(others, "note")))
            place = saved_place(name or address, point, note=note, address=address, link=link)
            yield replace(place, rating=next(_values(others, "rating"), "")[:MAX_NAME])


def _values(cells: Mapping[str, str], field: str) -> Iterator[str]:
    found = (cells.get(key(header), "") for header in table("saved")["fields"][field])
    return (text for text in found if not is_blank(text) and text not in table("saved")["takeout"]["filler"])


def json_places(text: str, name: str) -> Iterator[SavedPlace]:
    """GeoJSON, with Takeout's nested properties of either age, or a list of records or names."""
    from geodata.placefiles.layers import read_collection

    try:
        root = jsontext.load(text.encode())
    except jsontext.BadJson as error:
        raise Refused("unreadable", cause=f"{name} {error}.") from None
    if isinstance(root, dict) and root.get("format") == FORMAT:
        raise Refused("is_trip", name=name)
    items = root if isinstance(root, list) else root.get("features", root.get("places", [root]))
    if not isinstance(items, list):
        raise Refused("no_places", name=name)
    limit_places(len(items), name)
    features = [feature for item in items if (feature := _feature(item))]
    crs = root.get("crs") if isinstance(root, dict) else None
    return sheet_places(read_collection({"crs": crs, "features": features}, name))


def _feature(item: Any) -> dict[str, Any] | None:
    if not isinstance(item, dict):
        return {"properties": {"name": item}} if isinstance(item, str) else None
    stated = item.get("properties", item)
    fields = _flat(stated) if isinstance(stated, dict) else {}
    geometry = item.get("geometry") if isinstance(item.get("geometry"), dict) else None
    spot = geometry.get("coordinates") if geometry else None
    if isinstance(spot, list) and len(spot) > 1 and not isinstance(spot[0], list):
        # A point, read as any cell is. Takeout has 0, 0 where the position is only among the properties.
        geometry, (lon, lat) = None, map(cell_text, spot[:2])
        fields |= {"lat": lat, "lon": lon} if (lat + lon).strip("0.") else {}
    if "businessname" in fields:
        fields["name"] = fields["businessname"]
    headers = list(fields)[:100]
    known = {column: fields[headers[at]] for column, at in read_header(headers).index.items()}
    if geometry and not any(known.get(column) for column in NAME_COLUMNS):
        return None  # A line or an area with no name is a drawing, not a place.
    more = {
        header: fields[header] for headers in table("saved")["fields"].values() for header in fields.keys() & headers
    }
    return {"geometry": geometry, "properties": {"name": ""} | known | more}


def _flat(fields: dict[str, Any]) -> dict[str, str]:
    """An outer field wins over an inner one of the same name."""
    inner = [pair for value in fields.values() if isinstance(value, dict) for pair in _flat(value).items()]
    outer = [(key(name), cell_text(value)) for name, value in fields.items() if not isinstance(value, dict)]
    return {name: text for name, text in inner + outer if text}
