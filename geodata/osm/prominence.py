"""How much a visitor would want to go to a place, and for how long, as far as its tags tell."""

import math
from collections import Counter

import shapely

from geodata.osm.candidates import Candidate, Classifier, item_number, with_derived
from geodata.osm.names import fold, own_name
from geodata.osm.selectors import matches
from geodata.tables import table
from planner.categories import rows, with_broader

MANY_LANGUAGES = 10
FEW_TAGS, MANY_TAGS = 2, 16
NO_DETAIL = {"name", "addr", "source", "ref", "note", "fixme", "type", "old_name", "check_date"}
SENIOR_ITEM, JUNIOR_ITEM = 10**5, 2 * 10**7
CHAIN_BRANCHES = 3
# Points count in full up to here, and ever less beyond, so that the greatest sights still differ.
KNEE = 0.7
# Where mappers wrote little, sights are lifted until the best few average this, but by no more than MAX_LIFT.
BEST_FEW, BEST_POINTS, MAX_LIFT = 5, 0.95, 1.3
# Where they wrote much, sights are lowered until at most this many are must-sees.
MUST_SEES, MUST_SEE_POINTS = 25, 0.8
GREAT_POINTS, SETTING_METRES, MAX_SETTING = 0.62, 50, 2
# A museum that is only a point on the map is taken to be this much of an ordinary one.
POINT_MUSEUM = 0.3
# A visit grows with this power of the area: ten times the ground takes twice as long.
GROWTH = 0.3


def rank(candidates: list[Candidate], classifier: Classifier, country: str | None) -> None:
    """Sets each candidate's prominence."""
    points = {candidate: _points(candidate, classifier, country) for candidate in candidates}
    sights = [candidate for candidate in candidates if candidate.kind == "sight"]
    great = shapely.STRtree([s.shape for s in sights if points[s] >= GREAT_POINTS and s.categories[0] != "square"])
    for square in (sight for sight in sights if sight.categories[0] == "square"):
        around = len(great.query(square.shape, "dwithin", SETTING_METRES))
        points[square] += table("osm_prominence")["sight"]["setting"] * min(around, MAX_SETTING)
    lift = _lift(sorted((points[sight] for sight in sights), reverse=True))
    branches = Counter(fold(own_name(candidate.tags)) for candidate in candidates if candidate.kind == "food")
    for candidate, value in points.items():
        if candidate.kind == "sight":
            value *= lift
        elif candidate.kind == "food" and _is_chain(candidate, branches):
            value *= table("osm_prominence")["food"]["chain"]
        if value > KNEE:
            value = KNEE + (1 - KNEE) * math.tanh((value - KNEE) / (1 - KNEE))
        candidate.prominence = round(max(value, 0.01), 3)


def visit_minutes(candidate: Candidate) -> int | None:
    """None where the tags say nothing beyond what is usual for its category."""
    size = table("osm_prominence")["size"].get(candidate.categories[0])
    usual = rows(candidate.categories)[0].minutes
    if size is None or usual is None:
        return None
    ticketed: int = size.get("ticketed", 0) if matches(candidate.tags, ("fee=yes", "charge")) else 0
    measured = candidate.shape.area and not candidate.lead.cut
    minutes = usual * (candidate.shape.area / size["area"]) ** GROWTH if measured else usual
    if _is_museum(candidate):  # a little-known one is small, even in a large building
        minutes = min(minutes, usual * (0.2 + candidate.prominence * (1.6 if measured else 1)))
    elif not measured and not ticketed:
        return None
    return max(5 * round(_within(minutes, *size["minutes"]) / 5), ticketed)


def _points(candidate: Candidate, classifier: Classifier, country: str | None) -> float:
    weights, tags = table("osm_prominence")[candidate.kind], with_derived(candidate.tags)
    details = len({key.removeprefix("contact:").split(":")[0] for key in candidate.tags} - NO_DETAIL)
    points = candidate.base + sum(sign["points"] for sign in weights["signs"] if matches(tags, sign["when"]))
    points += weights["languages"] * min(
        math.log1p(classifier.foreign_languages(tags)) / math.log1p(MANY_LANGUAGES), 1.3
    )
    points += weights["richness"] * _within((details - FEW_TAGS) / (MANY_TAGS - FEW_TAGS), 0, 1)
    if item := item_number(tags):
        age = math.log(JUNIOR_ITEM / item) / math.log(JUNIOR_ITEM / SENIOR_ITEM)
        points += weights["seniority"] * _within(age, 0, 1)
    if size := table("osm_prominence")["size"].get(candidate.categories[0]):
        share = candidate.shape.area / size["area"] or (POINT_MUSEUM if _is_museum(candidate) else 1)
        points += size["points"] * _within(math.log10(share), 0 if candidate.lead.cut else -1, 1.5)
    if any(row.id == "local_food" or country in row.local_to for row in rows(with_broader(candidate.categories))):
        points += weights.get("local", 0)
    return float(points)


def _lift(points: list[float]) -> float:
    """What puts a city's sights, given best first, on the same scale as any other city's."""
    if len(points) > MUST_SEES and points[MUST_SEES] > MUST_SEE_POINTS:
        return MUST_SEE_POINTS / points[MUST_SEES]
    best = points[:BEST_FEW]
    return _within(BEST_POINTS * len(best) / max(sum(best), 0.01), 1, MAX_LIFT)


def _is_chain(candidate: Candidate, branches: Counter[str]) -> bool:
    named = branches[fold(own_name(candidate.tags))] >= CHAIN_BRANCHES
    return named or matches(candidate.tags, ("brand", "brand:wikidata"))


def _is_museum(candidate: Candidate) -> bool:
    return "museum" in with_broader(candidate.categories[:1])


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
