"""How much a visitor would want to go to a place, and for how long, as far as its tags tell."""

import math
import re
from collections import Counter

from geodata.osm.candidates import Candidate, Classifier, with_words
from geodata.osm.names import fold, own_name
from geodata.osm.selectors import matches
from geodata.tables import table
from planner.categories import rows, with_broader

MANY_LANGUAGES = 10
FEW_TAGS, MANY_TAGS = 3, 20
SENIOR_ITEM, JUNIOR_ITEM = 10**5, 2 * 10**7
CHAIN_BRANCHES = 3
# Points count in full up to here, and ever less beyond, so that the greatest sights still differ.
KNEE = 0.7
# Where mappers wrote little, sights are lifted until the best few average this, but by no more than MAX_LIFT.
BEST_FEW, BEST_POINTS, MAX_LIFT = 5, 0.95, 1.3
# A visit grows with this power of the area: ten times the ground takes twice as long.
GROWTH = 0.3


def rank(candidates: list[Candidate], classifier: Classifier, country: str | None) -> None:
    """Sets each candidate's prominence."""
    points = {candidate: _points(candidate, classifier, country) for candidate in candidates}
    best = sorted((value for candidate, value in points.items() if candidate.kind == "sight"), reverse=True)[:BEST_FEW]
    lift = _within(BEST_POINTS * len(best) / max(sum(best), 0.01), 1, MAX_LIFT)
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
    if candidate.shape.area and not candidate.lead.cut:
        minutes = usual * (candidate.shape.area / size["area"]) ** GROWTH
    elif "museum" in with_broader(candidate.categories):  # a mere point: the little-known ones are small
        minutes = usual * _within(0.25 + candidate.prominence, 0.5, 1.25)
    else:
        return None
    return 5 * round(_within(minutes, *size["minutes"]) / 5)


def _points(candidate: Candidate, classifier: Classifier, country: str | None) -> float:
    weights, tags = table("osm_prominence")[candidate.kind], with_words(candidate.tags)
    details = sum(not key.startswith(("name", "addr:", "source", "payment:")) for key in candidate.tags)
    points = candidate.base + sum(sign["points"] for sign in weights["signs"] if matches(tags, sign["when"]))
    points += weights["languages"] * min(
        math.log1p(classifier.foreign_languages(tags)) / math.log1p(MANY_LANGUAGES), 1.3
    )
    points += weights["richness"] * _within((details - FEW_TAGS) / (MANY_TAGS - FEW_TAGS), 0, 1)
    if item := re.match(r"Q([1-9]\d{0,11})", tags.get("wikidata", "")):
        age = math.log(JUNIOR_ITEM / int(item[1])) / math.log(JUNIOR_ITEM / SENIOR_ITEM)
        points += weights["seniority"] * _within(age, 0, 1)
    if (size := table("osm_prominence")["size"].get(candidate.categories[0])) and candidate.shape.area:
        points += size["points"] * _within(math.log10(candidate.shape.area / size["area"]), -1, 1.5)
    if any(row.id == "local_food" or country in row.local_to for row in rows(with_broader(candidate.categories))):
        points += weights.get("local", 0)
    return float(points)


def _is_chain(candidate: Candidate, branches: Counter[str]) -> bool:
    named = branches[fold(own_name(candidate.tags))] >= CHAIN_BRANCHES
    return named or matches(candidate.tags, ("brand", "brand:wikidata"))


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
