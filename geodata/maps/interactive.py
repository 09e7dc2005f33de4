"""A folium map to put inside a page. The page supplies Leaflet itself; nothing else is loaded but the base map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from importlib.resources import files

import folium
from folium.template import Template
from jinja2.utils import htmlsafe_json_dumps

from geodata.maps.drawing import Drawing, Mark
from geodata.tables import table
from planner.base import Language

_BED = "M3 6v12M3 15h18v3M21 15v-3a3 3 0 0 0-3-3h-7v6M7 12h.01"
_STATION = "M7 4h10a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM5 11h14M8 21l2-4M16 21l-2-4"
_MARK_PIXELS = 28
_ONE_CITY_DEGREES = 0.5


@dataclass(frozen=True)
class MapParts:
    html: str
    script: str


class _ZoomToStop(folium.MacroElement):
    """Goes to a stop that is in another city, or among others on top of each other."""

    _template = Template(
        "{% macro script(this, kwargs) %}{{ this._parent.get_name() }}.on('popupopen', ({ target, popup }) => "
        "(target.getZoom() < 12 || !target.getBounds().contains(popup.getLatLng())) && "
        "target.stop().setView(popup.getLatLng(), 15, { animate: false }));{% endmacro %}"
    )


def folium_map(
    drawing: Drawing, *, basemap_urls: Sequence[str], language: Language, credit: str, caption: Callable[[Mark], str]
) -> MapParts:
    """`credit` and each `caption` are plain text."""
    west, south, east, north = drawing.bbox
    wide = any(max(abs(m.visit.lon - west), abs(m.visit.lat - south)) > _ONE_CITY_DEGREES for m in drawing.marks)
    name, empty = _empty_map(wide=wide)
    # folium compiles a template for each element, which for a week's stops and routes would take a quarter of a second.
    lines = [
        {"points": [(lat, lon) for lon, lat in line.points], "colour": line.colour, "dashed": line.dashed}
        for line in drawing.lines
    ]
    marks = [
        {
            "point": (mark.visit.lat, mark.visit.lon),
            "face": _face(mark),
            "popup": f"<strong>{escape(mark.visit.name)}</strong><br>{escape(caption(mark))}",
        }
        for mark in drawing.marks
    ]
    look = {"layers": table("map_look")["layers"], "language": language}
    calls = (
        f"{name}.fitBounds([[{south}, {west}], [{north}, {east}]], {{ padding: [36, 36], maxZoom: 17 }});",
        f"{name}.attributionControl.setPrefix({htmlsafe_json_dumps(escape(credit))});",
        *(f"drawBasemap({name}, {htmlsafe_json_dumps({'url': url, **look})});" for url in basemap_urls),
        f"drawTrip({name}, {htmlsafe_json_dumps({'lines': lines, 'marks': marks, 'pixels': _MARK_PIXELS})});",
    )
    return MapParts(html=empty.html, script="\n".join((empty.script, _functions(), *calls)))


@cache
def _empty_map(*, wide: bool) -> tuple[str, MapParts]:
    """With its name in the script."""
    chart = folium.Map(tiles=None, minZoom=1 if wide else 8, maxZoom=18, zoom_snap=0.25)
    if wide:
        chart.add_child(_ZoomToStop())
    figure = folium.Figure()
    figure.add_child(chart)
    figure.render()
    return chart.get_name(), MapParts(html=figure.html.render(), script=figure.script.render())


@cache
def _functions() -> str:
    return "".join((files("geodata.maps") / name).read_text(encoding="utf-8") for name in ("basemap.js", "trip.js"))


def _face(mark: Mark) -> str:
    visit = mark.visit
    face = visit.number or f'<svg viewBox="0 0 24 24"><path d="{_BED if visit.kind == "hotel" else _STATION}"/></svg>'
    return (
        f'<span class="{"stop" if visit.number else "base"}" style="background:{mark.colour}" role="img" '
        f'aria-label="{escape(visit.name)}" data-stop="{escape(visit.id)}">{face}</span>'
    )
