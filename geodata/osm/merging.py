"""One thing that is mapped several times becomes one place."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

import shapely
from scipy.cluster.hierarchy import DisjointSet

from geodata.osm.candidates import KINDS, Candidate, Classifier, has_article
from geodata.osm.names import current_names, fold, near, own_name
from geodata.osm.selectors import Tags
from planner.categories import rows, with_broader

# How far apart two things of one name may lie and still be one. Two branches of a chain are further apart.
SAME_NAME_METRES = {"sight": 120, "food": 20, "hotel": 50, "station": 300}
NEAR_NAME_METRES = {"sight": 25, "food": 6, "hotel": 15, "station": 100}
SAME_ITEM_METRES = 1500
# Categories that say only that something is there to see, and so can be any other sight mapped again.
VAGUE = {"attraction", "landmark", "historic_site", "viewpoint"}
THEMES = {"architecture", "art", "history", "culture", "nature", "family", "shopping"}
# Larger than this, in square metres, a building is more than the one museum or theatre in it.
HOUSE_AREA = 8000
VENUES = {"museum", "theatre", "library", "casino", "market", "worship", "bookshop", "aquarium"}
KIND_KEYS = ("tourism", "amenity", "shop", "office")


def merged(candidates: list[Candidate], classifier: Classifier) -> list[Candidate]:
    groups = DisjointSet(candidates)
    for first, second in _twins(candidates):
        # A thing with no Wikidata item must not join two things whose items differ.
        ours, theirs = ({_item(part) for part in groups.subset(one)} - {""} for one in (first, second))
        if not ours or not theirs or ours & theirs or (_item(first) and _item(second)):
            groups.merge(first, second)
    places = [_union(sorted(group, key=_precedence), classifier) for group in groups.subsets()]
    return _without_shells(places, classifier)


def _twins(candidates: list[Candidate]) -> Iterator[tuple[Candidate, Candidate]]:
    by_item = defaultdict(list)
    for candidate in candidates:
        for key in ("wikidata", "wikipedia"):
            if key in candidate.tags:
                by_item[candidate.tags[key]].append(candidate)
    for group in by_item.values():
        yield from (pair for pair in combinations(group, 2) if _same_item(*pair))
    shapes = [candidate.shape for candidate in candidates]
    names = [current_names(candidate.tags) for candidate in candidates]
    reach = [SAME_NAME_METRES[candidate.kind] for candidate in candidates]
    for left, right in sorted(shapely.STRtree(shapes).query(shapes, "dwithin", reach).T.tolist()):
        first, second = candidates[left], candidates[right]
        if left < right and first.kind == second.kind and _same_by_name(first, second, names[left], names[right]):
            yield first, second


def _same_item(first: Candidate, second: Candidate) -> bool:
    metres = first.shape.distance(second.shape)
    if first.kind == second.kind == "sight":
        return metres <= SAME_ITEM_METRES and (_alike(first, second) or metres <= NEAR_NAME_METRES["sight"])
    if first.kind == second.kind:  # the branches of a chain often carry the chain's item
        return metres <= SAME_NAME_METRES[first.kind]
    # The building of a hotel or restaurant is that hotel or restaurant.
    sight, other = (first, second) if first.kind == "sight" else (second, first)
    return metres <= NEAR_NAME_METRES["sight"] and sight.categories[0] in VAGUE and other.kind != "station"


def _same_by_name(first: Candidate, second: Candidate, ours: frozenset[str], theirs: frozenset[str]) -> bool:
    rivals = bool(_item(first) and _item(second)) and _item(first) != _item(second)
    if fold(own_name(first.tags)) == fold(own_name(second.tags)):
        if first.kind == "station":
            return first.categories == second.categories
        # A park or square may be named after the museum beside it.
        return first.kind != "sight" or _alike(first, second) or not (rivals or _open_air(first) != _open_air(second))
    if rivals or (first.kind in ("sight", "station") and not _alike(first, second)):
        return False
    if first.shape.distance(second.shape) > NEAR_NAME_METRES[first.kind]:
        return False
    if not _share_a_category(first, second):
        return bool(ours & theirs)
    return any(near(*pair, any_words=first.kind != "sight") for pair in product(ours, theirs))


def _alike(first: Candidate, second: Candidate) -> bool:
    return first.categories[0] in VAGUE or second.categories[0] in VAGUE or _share_a_category(first, second)


def _share_a_category(first: Candidate, second: Candidate) -> bool:
    return bool(set(with_broader(first.categories)) & set(with_broader(second.categories)) - THEMES)


def _open_air(candidate: Candidate) -> bool:
    return rows(candidate.categories)[0].open_air


def _item(candidate: Candidate) -> str:
    return candidate.tags.get("wikidata", "")


def _precedence(candidate: Candidate) -> tuple[int, bool, float, bool, int, int]:
    """Which of a place's parts gives its id and name. Neither the file's order nor added details change it."""
    lead = candidate.lead
    order = ("relation", "way", "node").index(lead.type)
    return (
        KINDS.index(candidate.kind),
        candidate.categories[0] in VAGUE,
        -candidate.base,
        not lead.shape.area,
        order,
        lead.number,
    )


def _union(group: list[Candidate], classifier: Classifier) -> Candidate:
    if len(group) == 1:
        return group[0]
    first = group[0]
    tags: Tags = {}
    for candidate in reversed(group):
        tags |= candidate.tags
    for key in KIND_KEYS:  # a museum in one mapping and an attraction in another is both
        if values := dict.fromkeys(candidate.tags[key] for candidate in group if key in candidate.tags):
            tags[key] = ";".join(values)
    tags["name"] = own_name(first.tags)
    others = [name for part in group for name in (own_name(part.tags), *part.tags.get("alt_name", "").split(";"))]
    if others := [name for name in dict.fromkeys(map(str.strip, others)) if name and name != tags["name"]]:
        tags["alt_name"] = ";".join(others)
    shape = max((candidate.shape for candidate in group), key=lambda shape: (shape.area, shape.length))
    categories, _ = classifier.categorise(first.kind, tags, shape.area)
    parts = [part for candidate in group for part in candidate.parts]
    if first.categories[0] not in with_broader(categories[:1]):
        categories = (first.categories[0], *categories)
    return Candidate(first.lead, tags, shape, first.kind, categories, first.base, parts)


def _without_shells(places: list[Candidate], classifier: Classifier) -> list[Candidate]:
    """A notable building that holds one museum, theatre or the like is that museum."""
    venues = [place for place in places if place.kind == "sight" and VENUES & set(with_broader(place.categories[:1]))]
    tree = shapely.STRtree([venue.shape.representative_point() for venue in venues])
    joined: dict[Candidate, Candidate | None] = {}
    for shell in sorted(places, key=_precedence):
        if shell.categories[0] not in ("landmark", "attraction") or not 0 < shell.shape.area <= HOUSE_AREA:
            continue
        inside = [venues[index] for index in tree.query(shell.shape, "contains")]
        if len(inside) == 1 and inside[0] not in joined and not (_item(shell) and _item(inside[0])):
            if has_article(shell.tags) and "tourism" in shell.tags and not has_article(inside[0].tags):
                continue  # the building is what people come for
            joined[inside[0]] = _union([inside[0], _unnamed(shell)], classifier)
            joined[shell] = None
    return [kept for place in places if (kept := joined.get(place, place))]


def _unnamed(shell: Candidate) -> Candidate:
    """Without the building's translations and article, which are not those of what is in it."""
    tags = {key: value for key, value in shell.tags.items() if not key.startswith("name:") and key != "office"}
    tags |= {f"building:{key}": tags.pop(key) for key in ("wikipedia", "wikidata") if key in tags}
    return Candidate(shell.lead, tags, shell.shape, shell.kind, shell.categories, shell.base, shell.parts)
