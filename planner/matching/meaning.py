"""What a multilingual embedding model adds: how like a description each place and each trait is."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from planner import categories
from planner.matching.traits import Trait, phrases_in, traits
from planner.places import Place
from planner.tables import table

_LONGEST_TEXT = 240


class Meaning(Protocol):
    def likeness(self, words: str, texts: Sequence[str]) -> NDArray[np.float32] | None:
        """The cosine of the words with each of `texts_of` a city. It is 0 for one that has no vector yet.

        None where the model cannot be used.
        """


def text_of(place: Place) -> str:
    """What a place's vector is made from."""
    names = dict.fromkeys([place.name, *filter(None, map(place.names.get, ("en", "zh")))])
    kinds = [categories.label(category, "en") for category in place.categories[:3]]
    keys = table("matching")["text"]
    about = [place.tags[key] for key in (*keys["tags"], *keys["embedded"]) if key in place.tags]
    return ". ".join([", ".join(names), ", ".join(kinds), *about])[:_LONGEST_TEXT]


@cache
def examples() -> tuple[tuple[str, ...], tuple[Trait | None, ...]]:
    """Phrases whose meaning is known, and the trait that each stands for. None is talk that describes no place."""
    pairs: list[tuple[str, Trait | None]] = [
        (phrase, trait) for trait in traits() if not trait.modifier for phrase in trait.phrases
    ]
    for row in categories.known().values():
        if row.kind == "sight" and row.minutes and row.id != "attraction":
            pairs += [(name, Trait(row.id, (), {row.id: 0.85})) for name in (row.en, row.zh)]
    pairs += [(phrase, None) for phrase in phrases_in(table("matching")["small_talk"]["phrases"])]
    return tuple(phrase for phrase, _ in pairs), tuple(trait for _, trait in pairs)


def matchable(places: Sequence[Place]) -> list[Place]:
    return [place for place in places if place.kind in ("sight", "food")]


def texts_of(places: Sequence[Place]) -> tuple[str, ...]:
    """All that needs a vector before a description can be matched to these places: the examples, then the places."""
    return (*examples()[0], *map(text_of, matchable(places)))


def nearest_traits(likeness: NDArray[np.float32]) -> list[Trait] | None:
    """The trait that a description paraphrases, if any, given its likeness to the examples. None for small talk."""
    bounds, stands_for = table("matching")["meaning"], examples()[1]
    order = np.argsort(-likeness, kind="stable").tolist()
    if stands_for[order[0]] is None:
        return None
    nearest = [trait for at in order[:3] if (trait := stands_for[at])]
    # One phrase can be near by an accident of spelling, so a second must agree.
    agreed = sum(trait.id == nearest[0].id for trait in nearest) >= bounds["agreeing"]
    return nearest[:1] if agreed and likeness[order[0]] >= bounds["trait"] else []
