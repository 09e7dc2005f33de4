"""A list as people type or paste it: a place to a line, perhaps with a bullet, a link, a position or a remark."""

import re
from collections.abc import Iterator

from geodata.placefiles.cells import plain
from geodata.placefiles.sheets import cell_text
from geodata.saved.links import typed_point
from geodata.saved.places import SavedPlace, limit_places, saved_place

MAX_LINE = 4000
BULLET = re.compile(
    r"^(?:(?:[-*+–—]\s|[•·◦▪●☐☑✓✅📍]|\[[ xX]?\]\s|\(?\d{1,3}[.)](?=\s|[^\x00-\x7f])|（?\d{1,3}[、）．]|[①-⑳])\s*)+"
)
_TITLED_LINK = re.compile(r"\[([^\[\]]{1,300})\]\((https?://[^\s\[]+)\)")
_LINK = re.compile(r"(?:https?://|geo:)\S+")
_POSITION = re.compile(r"[(（]?(?<![\d.])([-−]?\d{1,3}\.\d{2,})\s*[,，;\s]\s*([-−]?\d{1,3}\.\d{2,})[)）]?")
_REMARK = re.compile(r"\t|\s[-–—|]\s|——")
_EDGES = " \t,，;；:：|"


def list_places(text: str, name: str) -> Iterator[SavedPlace]:
    lines = [line for typed in text.splitlines() if (line := cell_text(typed[:MAX_LINE]))]
    if len(lines) == 1 and not (_LINK.search(lines[0]) or _POSITION.search(lines[0]) or typed_point(lines[0])):
        lines = re.split("[、;；，,]", lines[0])
    limit_places(len(lines), name)
    for line in lines:
        if not _is_heading(line) and (place := _place(BULLET.sub("", line.strip()))):
            yield place


def _is_heading(line: str) -> bool:
    return bool(re.match(r"#+\s|(?:day\s*\d+|第.{1,3}天)$", plain(line))) or line.endswith((":", "："))


def _place(line: str) -> SavedPlace | None:
    line = _TITLED_LINK.sub(r"\1 \2", re.sub(r"\s{2,}", lambda gap: "\t" if "\t" in gap[0] else " ", line))
    link = _LINK.search(line)
    line = _LINK.sub("", line)
    position = _POSITION.search(line)
    point = typed_point(f"{position[1]}, {position[2]}") if position else None
    if position and point:
        line = line.replace(position[0], "\t")
    name, *remarks = [part for cut in _REMARK.split(line) if (part := cut.strip(_EDGES))] or [""]
    if enclosed := re.fullmatch(r'\*\*(.+)\*\*|"(.+)"', name):
        name = enclosed[1] or enclosed[2]
    if not (link or point or any(char.isalnum() for char in name)):
        return None
    return saved_place(name, point, note=" · ".join(remarks), link=link[0] if link else "")
