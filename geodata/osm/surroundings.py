"""What the map says about a sight by what is around it: its district, the building that it is in, and its parts."""

import re

import shapely

from geodata.osm.candidates import Candidate
from geodata.osm.extract import Feature
from geodata.osm.merging import HOUSE_AREA
from geodata.osm.names import names_by_language
from geodata.osm.selectors import Tags, matches
from geodata.tables import table
from planner.categories import rows

# A district that is mapped only as a point is taken to be near this far from it.
NEAR_METRES = 500
MOST_PART_ARCHITECTS = 4
_OF_A_BUILDING = {"architect": "building:architect", "start_date": "building:start_date"}
_OF_A_BUILDING |= {"building:architecture": "building:architecture"}


class Surroundings:
    def __init__(self, features: list[Feature]) -> None:
        districts = [each for each in features if matches(each.tags, table("osm_shapes")["districts"])]
        self._areas = _Index([each for each in districts if each.shape.area and not each.cut])
        self._points = _Index([each for each in districts if each.type == "node"])
        described = (each for each in features if "building" in each.tags and each.tags.keys() & _OF_A_BUILDING.keys())
        self._buildings = _Index([each for each in described if each.shape.area])

    def tags_of(self, candidate: Candidate) -> Tags:
        if candidate.kind != "sight":
            return {}
        point = candidate.shape.representative_point()
        indoors = not rows(candidate.categories)[0].open_air and "garden" not in candidate.categories
        return self._district(point) | (self._building(candidate, point) if indoors else {})

    def _district(self, point: shapely.Point) -> Tags:
        if around := self._areas.query(point, "within"):
            return _named("district", min(around, key=lambda area: area.shape.area))
        near = self._points.query(point, "dwithin", NEAR_METRES)
        return _named("near", min(near, key=lambda node: node.shape.distance(point))) if near else {}

    def _building(self, candidate: Candidate, point: shapely.Point) -> Tags:
        if not candidate.shape.area:
            houses = [each for each in self._buildings.query(point, "within") if each.shape.area <= HOUSE_AREA]
            tags = houses[0].tags if len(houses) == 1 else {}
            return {ours: tags[key] for key, ours in _OF_A_BUILDING.items() if key in tags}
        parts = [
            each.tags["architect"]
            for each in self._buildings.query(candidate.shape, "intersects")
            if "architect" in each.tags and candidate.shape.contains(each.shape.representative_point())
        ]
        names = ";".join(sorted(set(parts), key=lambda name: (-parts.count(name), name))[:MOST_PART_ARCHITECTS])
        return {"part:architect": names} if names and "architect" not in candidate.tags else {}


class _Index:
    def __init__(self, features: list[Feature]) -> None:
        self._features, self._tree = features, shapely.STRtree([feature.shape for feature in features])

    def query(self, shape: shapely.Geometry, predicate: str, metres: float | None = None) -> list[Feature]:
        return [self._features[at] for at in sorted(self._tree.query(shape, predicate, metres))]


def _named(key: str, district: Feature) -> Tags:
    names = names_by_language(district.tags)
    name = re.sub(table("osm_shapes")["district_rank"], "", district.tags["name"])
    return {key: name} | {f"{key}:{code}": names[code] for code in ("en", "zh") if code in names}
