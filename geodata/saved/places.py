"""One saved place, from whatever its file says of it."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from geodata.datums import Point
from geodata.placefiles.cells import key
from geodata.placefiles.sheets import cell_text
from geodata.saved.links import read_link, typed_point
from geodata.tables import table
from geodata.uploads import Refused

MAX_PLACES = 2000
MAX_NAME = 200
MAX_NOTE = 1000
_BREAK = re.compile(r"<(?:br|/p|/div|/li|/tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


@dataclass(frozen=True)
class SavedPlace:
    name: str
    """Empty for a bare pin or link."""
    point: Point | None = None
    near: Point | None = None
    """Roughly where it is. Enough to tell one city or branch from another, but not to put it on a map."""
    shifted: bool = False
    """Whether its position comes from a map that uses GCJ-02 in mainland China."""
    line: bool = False
    """A route or a track. Its point is where it starts."""
    note: str = ""
    address: str = ""
    link: str = ""
    rating: str = ""
    """As it was written."""


def saved_place(
    name: str, point: Point | None = None, *, note: str = "", address: str = "", link: str = "", line: bool = False
) -> SavedPlace:
    """Fills in from the link what the file leaves out. A position that cannot be real counts as none."""
    name = _one_line(name)
    if re.match(r"(?:https?://|geo:)\S+$", name):
        name, link = "", link or name
    if spot := typed_point(name):
        name, point = "", point or spot
    linked = read_link(link)
    point = _real(point) or _real(linked.point)
    if key(name) in table("saved")["takeout"]["unnamed"]:
        name = ""
    return SavedPlace(
        name=(name or _one_line(linked.name))[:MAX_NAME],
        point=point,
        near=None if point else _real(linked.near),
        shifted=linked.shifted,
        line=line,
        note=cell_text(note[: 2 * MAX_NOTE]).replace("\xa0", " ")[:MAX_NOTE],
        address=_one_line(address)[:MAX_NAME],
        link=link[:MAX_NOTE],
    )


def within_limit(places: Iterable[SavedPlace], name: str) -> list[SavedPlace]:
    found = list(islice(places, MAX_PLACES + 1))
    limit_places(len(found), name)
    return found


def limit_places(count: int, name: str) -> None:
    if count > MAX_PLACES:
        raise Refused("many_places", name=name, most=MAX_PLACES)


def without_markup(text: str) -> str:
    """The words of a description that its format defines as HTML."""
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", text[: 20 * MAX_NOTE])))


def _one_line(text: str) -> str:
    return " ".join(cell_text(text[: 10 * MAX_NAME]).split())


def _real(point: Point | None) -> Point | None:
    """Google writes 0, 0 for a place whose position it withholds."""
    if point is None or point == (0, 0) or not (abs(point[0]) <= 90 and abs(point[1]) <= 180):
        return None
    return round(point[0], 7), round(point[1], 7)
