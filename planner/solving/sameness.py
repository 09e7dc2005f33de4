"""Places that are so alike that a trip should have only one of them."""

import re
from collections.abc import Sequence

from planner.distance import metres_between
from planner.places import Place

_BRANCH = re.compile(r"\s*[(（·]")
_SAME_GROUNDS_METRES = 600
_SHORTEST_STEM = 3


def sameness(places: Sequence[Place], wished: frozenset[str]) -> dict[str, int]:
    """A group for each place's id. A place that was asked for is always a group of its own.

    Branches of a restaurant share a group. So does a sight with any nearby that only adds to its name, such as a
    temple and its "scenic area".
    """
    groups: dict[str, int] = {}
    by_stem: dict[tuple[str, str], Place] = {}
    for place in sorted({place.id: place for place in places}.values(), key=lambda place: len(place.name)):
        like = None if place.id in wished else _like(place, by_stem)
        groups[place.id] = groups[like.id] if like else len(groups)
        if place.id not in wished:
            by_stem.setdefault((place.kind, _stem(place)), place)
    return groups


def _stem(place: Place) -> str:
    return (_BRANCH.split(place.name)[0] if place.kind == "food" else place.name).casefold()


def _like(place: Place, by_stem: dict[tuple[str, str], Place]) -> Place | None:
    stem = _stem(place)
    if place.kind == "food" or (place.kind, stem) in by_stem:
        return by_stem.get((place.kind, stem))
    # In a language that spaces its words, a name that adds one is usually another thing: Market, Market Hall.
    shorter = (by_stem.get((place.kind, stem[:end])) for end in range(_SHORTEST_STEM, len(stem)) if stem[end] >= "一")
    return next((other for other in shorter if other and metres_between(place, other) <= _SAME_GROUNDS_METRES), None)
