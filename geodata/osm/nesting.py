"""What lies inside a larger sight is part of that visit, and no stop of its own."""

from typing import Any

import shapely
from shapely import Geometry

from geodata.osm.candidates import Candidate, has_article
from geodata.osm.names import own_name
from geodata.tables import table
from planner.categories import rows, with_broader

# A tower or chapel often only touches the outline of its church.
WALL_METRES = 2
MOSTLY = 0.7
OUTSHINES = 0.15
MUST_SEE = 0.8
ANNEXES = ("tower", "viewpoint")
VISIT_KEYS = ("opening_hours", "fee", "charge")


def outermost(candidates: list[Candidate]) -> list[Candidate]:
    """The candidates that are stops of their own. Each lists the sights that it swallowed in `includes`."""
    tree = shapely.STRtree([candidate.shape for candidate in candidates])
    swallowed: set[Candidate] = set()
    hosts = [candidate for candidate in candidates if candidate.kind == "sight" and candidate.shape.area]
    for host in sorted(hosts, key=lambda host: -host.shape.area):
        if host in swallowed or (rule := _rule(host)) is None:
            continue
        ground = _ground(host)
        for index in sorted(tree.query(ground, "intersects")):
            guest = candidates[index]
            if (
                guest is not host
                and guest not in swallowed
                and _inside(guest, host, ground)
                and _yields(guest, host, rule)
            ):
                swallowed.add(guest)
                _take_in(guest, host)
    return [candidate for candidate in candidates if candidate not in swallowed]


def _rule(host: Candidate) -> dict[str, Any] | None:
    rules = table("osm_prominence")["inside"]
    fitting = (rule for rule in rules if host.categories[0] in rule["hosts"])
    return next((rule for rule in fitting if host.shape.area >= rule.get("min_area", 0)), None)


def _ground(host: Candidate) -> Geometry:
    """With its courtyards."""
    outlines = shapely.get_exterior_ring(shapely.get_parts(host.shape))
    return shapely.union_all(shapely.polygons(outlines)).buffer(WALL_METRES)


def _inside(guest: Candidate, host: Candidate, ground: Geometry) -> bool:
    if guest.shape.area > host.shape.area:
        return False
    if guest.categories[0] in ANNEXES and "worship" in with_broader(host.categories):
        return True
    shared = ground.intersection(guest.shape)
    if guest.shape.area:
        return bool(shared.area >= MOSTLY * guest.shape.area)
    return bool(shared.length >= MOSTLY * guest.shape.length)


def _yields(guest: Candidate, host: Candidate, rule: dict[str, Any]) -> bool:
    if guest.kind != "sight":
        return guest.kind == "food" and rule.get("food", False)
    if _among(guest, rule.get("always", ())):
        return True
    must_see = guest.prominence >= MUST_SEE and rows(host.categories)[0].open_air
    if must_see or guest.prominence > host.prominence + OUTSHINES or not _among(guest, rule["swallows"]):
        return False
    # A palace's own museum is the way into the palace, whatever is written about it.
    if _is_museum_of(guest, host):
        return True
    return not (has_article(guest.tags) and _among(guest, rule.get("spares", ())))


def _among(candidate: Candidate, categories: list[str]) -> bool:
    return "*" in categories or candidate.categories[0] in categories


def _is_museum_of(guest: Candidate, host: Candidate) -> bool:
    named_after = own_name(host.tags).casefold() in own_name(guest.tags).casefold()
    return named_after and "museum" in with_broader(guest.categories) and host.categories[0] in ("palace", "castle")


def _take_in(guest: Candidate, host: Candidate) -> None:
    if guest.kind != "sight":
        return
    host.includes.append(own_name(guest.tags))
    host.prominence = max(host.prominence, guest.prominence)
    if _is_museum_of(guest, host):
        host.categories += guest.categories
        host.tags = {key: guest.tags[key] for key in VISIT_KEYS if key in guest.tags} | host.tags
