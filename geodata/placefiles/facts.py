"""What one row says of its place, as fields of a Place. A blank cell says nothing."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from geodata.placefiles import cells
from geodata.placefiles.cells import BadCell, key, shown
from geodata.placefiles.columns import NAME_COLUMNS
from geodata.placefiles.hours import typed_hours
from geodata.placefiles.sheets import cell_text
from geodata.tables import table
from planner import categories

MAX_NAME = 300
MAX_CATEGORIES = 30
Cells = Mapping[str, str]


def stated_facts(row: Cells, units: Cells, currency: str) -> dict[str, Any]:
    """Raises BadCell with every fault of the row. `currency` is the city's."""
    facts: dict[str, Any] = {}
    faults = []
    for read in (_names, _kinds, _hours, _price, _lengths, _prominence, _wheelchair, _beds, _tags):
        try:
            facts |= read(row, {**units, "city": currency})
        except BadCell as fault:
            faults.append(str(fault))
    if faults:
        raise BadCell(" Also, ".join(faults))
    return facts


def _names(row: Cells, units: Cells) -> dict[str, Any]:
    given = {column: " ".join(row[column].split()) for column in NAME_COLUMNS if column in row}
    if not given:
        raise BadCell("the name is missing.")
    if max(map(len, given.values())) > MAX_NAME:
        raise BadCell(f"the name is over {MAX_NAME} characters.")
    others = _pairs(row.get("other_names", "{}"))
    if others is None:
        raise BadCell('the other names cannot be read. Write them like {"fi": "Tuomiokirkko"}.')
    names = others | {column.removeprefix("name_"): name for column, name in given.items() if column != "name"}
    return {"name": next(iter(given.values()))} | ({"names": names} if names else {})


def _kinds(row: Cells, units: Cells) -> dict[str, Any]:
    kind, found = None, list[str]()
    for column in ("kind", "categories", "cuisine", "type"):
        text = row.get(column, "")
        for part in [text] if key(text) in _categories() else re.split(r"[;,/|、，；]", text)[:MAX_CATEGORIES]:
            named_kind, named = cells.word(part, "kinds"), _categories().get(key(part)) or _singular(key(part))
            if named_kind and column in ("kind", "type"):
                kind = kind or named_kind
            elif named or named_kind:
                found += named or table("placefiles")["plain"][named_kind]
            elif key(part) and column == "kind":
                raise BadCell(f"the kind {shown(text)} is not known. Use sight, food, hotel or station.")
            elif key(part):
                found.append(cells.plain(part).replace(" ", "_")[:60])
    implied = [row.kind for row in categories.rows(tuple(found))] + ["food"] * ("cuisine" in row)
    facts: dict[str, Any] = {"kind": kind or implied[0]} if kind or implied else {}
    return facts | ({"categories": categories.with_broader(tuple(found))} if found else {})


def _singular(word: str) -> list[str] | None:
    options = (word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y")
    return next((_categories()[option] for option in options if option in _categories()), None)


@cache
def _categories() -> dict[str, list[str]]:
    """By id, by English or Chinese name, and by ChinaTravel's labels, which Chinese lists tend to use."""
    found = {key(label): ids for section in table("chinatravel_categories").values() for label, ids in section.items()}
    for attribute in ("zh", "en", "id"):
        found |= {key(getattr(row, attribute)): [row.id] for row in reversed(categories.known().values())}
    found.pop("", None)
    return found


def _hours(row: Cells, units: Cells) -> dict[str, Any]:
    text, opens, closes = (row.get(column, "") for column in ("hours", "opens", "closes"))
    if closes and (opens or re.fullmatch(r"\d{1,2}[:：]\d\d(:00)?", text)):
        text = f"{opens or text}-{closes}"
    text = text or opens or closes
    return {"hours": typed_hours(text)} if text else {}


def _price(row: Cells, units: Cells) -> dict[str, Any]:
    answer = cells.word(row.get("fee", ""), "answers")
    # A column headed "fee" holds either yes and no, or amounts.
    amounts = "fee" in row and (answer is None or (row["fee"].isdigit() and "price" not in units))
    facts: dict[str, Any] = {"fee": answer != "no"} if answer and not amounts else {}
    if text := row.get("price") or (row["fee"] if amounts else ""):
        usual = cells.currency(row.get("currency") or units.get("price") or units["city"], units["city"])
        if usual is None and "currency" in row:
            raise BadCell(f"the currency {shown(row['currency'])} is not known. Use a code such as EUR or CNY.")
        facts["price"] = cells.price(text, usual or units["city"], units["city"])
    return facts


def _lengths(row: Cells, units: Cells) -> dict[str, Any]:
    facts = {"visit_minutes": cells.minutes(row["duration"], units["duration"])} if "duration" in row else {}
    in_minutes = [column for column in ("visit_minutes", "least_minutes") if column in row]
    return facts | {column: cells.minutes(row[column], units.get(column) or "min") for column in in_minutes}


def _prominence(row: Cells, units: Cells) -> dict[str, Any]:
    if (text := row.get("prominence")) is None:
        return {}
    value = cells.number(text.removesuffix("%"), "the prominence") / (100 if text.endswith("%") else 1)
    if not 0 <= value <= 1:
        raise BadCell(f"the prominence {shown(text)} is not between 0 and 1.")
    return {"prominence": round(value, 6)}


def _wheelchair(row: Cells, units: Cells) -> dict[str, Any]:
    if (text := row.get("wheelchair")) is None:
        return {}
    if (answer := cells.word(text, "answers")) is None:
        raise BadCell(f"the wheelchair access {shown(text)} is not yes, limited or no.")
    return {"wheelchair": answer}


def _beds(row: Cells, units: Cells) -> dict[str, Any]:
    if (text := row.get("beds")) is None:
        return {}
    if (count := cells.number(text, "the number of beds")) not in range(1, 100):
        raise BadCell(f"the number of beds in a room, {shown(text)}, is not a whole number from 1 to 99.")
    return {"beds": int(count)}


def _tags(row: Cells, units: Cells) -> dict[str, Any]:
    if (text := row.get("tags")) is None:
        return {}
    pairs = _pairs(text)
    return {"tags": {"keywords": text} if pairs is None else pairs}


def _pairs(text: str) -> dict[str, str] | None:
    try:
        value = json.loads(text)
        return {cell_text(name): cell_text(item) for name, item in value.items()} if isinstance(value, dict) else None
    except (ValueError, RecursionError):
        return None
