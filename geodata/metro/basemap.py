"""A map of the metro, for a city that has no other geometry."""

import gzip
import json
from collections.abc import Sequence
from typing import Any

from geodata.records import MetroLine


def metro_basemap(lines: Sequence[MetroLine]) -> bytes:
    """Gzipped GeoJSON of the lines and their stations' names. The same lines give the same bytes."""
    # Rounded, so that an interchange has one label, yet two far-apart stations of one name have two.
    stations = {(s.name, round(s.lat, 2), round(s.lon, 2)): s for line in lines for s in line.stations}
    features = [
        *(
            _feature("metro", "subway", line.name, "LineString", [[s.lon, s.lat] for s in line.stations])
            for line in lines
        ),
        *(_feature("label", "station", stop.name, "Point", [stop.lon, stop.lat]) for stop in stations.values()),
    ]
    text = json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)


def _feature(layer: str, class_: str, name: str, shape: str, coordinates: list[Any]) -> dict[str, Any]:
    return {
        "type": "Feature",
        "properties": {"layer": layer, "class": class_, "name": name},
        "geometry": {"type": shape, "coordinates": coordinates},
    }
