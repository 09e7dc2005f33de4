"""Which mapped things could be places, and of what kind."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from shapely import Geometry

from geodata.osm.extract import Feature
from geodata.osm.names import fold, names_by_language, own_name
from geodata.osm.selectors import Tags, matches
from geodata.tables import table
from planner.categories import known
from planner.places import PlaceKind

# One thing is one place. A palace that is now a hotel is a hotel; a station that people come to see is a sight.
KINDS: tuple[PlaceKind, ...] = ("hotel", "food", "sight", "station")
FAMOUS_LANGUAGES = 2.5
# A language that this share of a city's named things have is one of its own, and no sign of fame.
LOCAL_SHARE = 0.12
LEAST_SAMPLE = 200
# Wikidata began with one item for each Wikipedia article, so a number below this stands in for a `wikipedia` tag.
LAST_ITEM_FROM_ARTICLES = 15_000_000


@dataclass(eq=False)
class Candidate:
    """A place in the making: one mapped thing at first, and later all that stand for the same place."""

    lead: Feature
    """The one that gives its id."""
    tags: Tags
    shape: Geometry
    kind: PlaceKind
    categories: tuple[str, ...]
    base: float
    parts: list[Feature]
    prominence: float = 0
    includes: list[str] = field(default_factory=list)


class Classifier:
    def __init__(self, features: list[Feature]) -> None:
        named = [feature.tags for feature in features if "name" in feature.tags]
        uses = Counter(language for tags in named for language in names_by_language(tags))
        total = max(len(named), LEAST_SAMPLE)
        self._rarity = {language: max(0, 1 - count / total / LOCAL_SHARE) for language, count in uses.items()}

    def foreign_languages(self, tags: Tags) -> float:
        """In how many languages it has a name, not counting those in which most things here have one."""
        return sum(self._rarity.get(language, 1) for language in names_by_language(tags))

    def candidate(self, feature: Feature) -> Candidate | None:
        if not own_name(feature.tags) or matches(feature.tags, table("osm_places")["never"]):
            return None
        if matches(feature.tags, "type=boundary !tourism !leisure !historic"):  # a district
            return None
        for kind in _kinds(feature.tags):
            categories, base = self.categorise(kind, feature.tags, feature.shape.area)
            if categories:
                return Candidate(feature, feature.tags, feature.shape, kind, categories, base, [feature])
        return None

    def categorise(self, kind: PlaceKind, tags: Tags, area: float) -> tuple[tuple[str, ...], float]:
        """Its categories as a place of this kind, if it is one, and where its prominence starts."""
        rules = table("osm_places")[kind]
        if matches(tags, rules["unless"]):
            return (), 0
        tags = with_derived(tags)
        held: list[dict[str, Any]] = []
        for rule in rules["rules"]:
            if (held and rule.get("if_vague")) or (not held and rule.get("also")) or area < rule.get("min_area", 0):
                continue
            if matches(tags, rule["when"]) and self._has(tags, rule.get("needs")):
                held.append(rule)
        if not held:
            return (), 0
        categories = [rule["category"] for rule in held]
        if kind == "food":
            categories = _with_cuisines(categories, tags)
        return tuple(dict.fromkeys(categories)), held[0]["base"]

    def _has(self, tags: Tags, need: str | None) -> bool:
        if need is None or matches(tags, table("osm_places")["needs"][need]):
            return True
        return need == "famous" and "article" in tags and self.foreign_languages(tags) >= FAMOUS_LANGUAGES


def with_derived(tags: Tags) -> Tags:
    """With `words`, all that says what the thing is, and `article` if a Wikipedia describes it."""
    keys = ("name", "name:en", "official_name", "wikipedia")
    derived = {"words": " / ".join(tags[key] for key in keys if key in tags)}
    return tags | derived | ({"article": "yes"} if has_article(tags) else {})


def has_article(tags: Tags) -> bool:
    return "wikipedia" in tags or "wikipedia:en" in tags or 0 < item_number(tags) < LAST_ITEM_FROM_ARTICLES


def item_number(tags: Tags) -> int:
    """The number of its Wikidata item, or 0."""
    item = re.match(r"Q(\d{1,12})", tags.get("wikidata", ""))
    return int(item[1]) if item else 0


def _kinds(tags: Tags) -> tuple[PlaceKind, ...]:
    if matches(tags, "tourism=museum|zoo|aquarium|theme_park"):  # its café is an afterthought
        return ("sight",)
    # A restaurant or hotel that is turned away does not come back as a notable building.
    if matches(tags, "amenity=restaurant|cafe|fast_food|bar|pub"):
        return KINDS[:2]
    return KINDS


def _with_cuisines(categories: list[str], tags: Tags) -> list[str]:
    """A restaurant's cuisine says most about it; a café stays a café, whatever it serves."""
    spellings = {other: name for name, others in table("osm_places")["cuisines"].items() for other in others}
    values = (fold(value.replace("_", " ")).replace(" ", "_") for value in re.split("[;,/]", tags.get("cuisine", "")))
    rows = (known().get(spellings.get(value, value)) for value in values)
    cuisines = [row for row in rows if row and row.kind == "food"]
    if categories[0] == "restaurant" and (meals := [row.id for row in cuisines if not row.snack]):
        return meals + categories
    return categories + [row.id for row in cuisines if not row.snack or len(cuisines) == 1]
