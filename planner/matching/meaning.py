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

Vectors = NDArray[np.float32]
_LONGEST_TEXT = 240


class Meaning(Protocol):
    def vectors(self, words: str, texts: Sequence[str]) -> tuple[Vectors, Vectors] | None:
        """The unit vector of the words, and a row for each of `texts_of` a city, all 0 where it has none yet.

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


@cache
def _families() -> tuple[tuple[Trait | None, ...], Vectors]:
    """Each trait once, and a row for it that marks its examples."""
    stands_for = examples()[1]
    ids = [trait and trait.id for trait in stands_for]
    distinct = list(dict.fromkeys(ids))
    members = np.array([[id == each for id in ids] for each in distinct], np.float32)
    return tuple(stands_for[ids.index(id)] for id in distinct), members


def paraphrased_traits(said: Vectors, known: Vectors) -> dict[Trait, float] | None:
    """The traits that a description's vector stands for, the likeliest weighing 1. None for small talk.

    `known` are the vectors of the examples. One phrase can be near by an accident of spelling, so a trait is the mean
    of its phrases. What all phrases have in common is taken out first: any two short ones are alike otherwise.
    """
    bounds, (each, members) = table("matching")["meaning"], _families()
    if not known.any(axis=1).all():
        return {}
    if examples()[1][int((known @ said).argmax())] is None:
        return None
    common = known.mean(axis=0)
    centres, said = members @ (known - common), said - common
    likeness = centres @ said / np.maximum(np.linalg.norm(centres, axis=1) * np.linalg.norm(said), 1e-9)
    nearest = np.argsort(-likeness, kind="stable")[: bounds["traits"]].tolist()
    if each[nearest[0]] is None or (best := likeness[nearest[0]]) < bounds["trait"]:
        return {}
    return {trait: float(0.5 ** ((best - likeness[at]) / bounds["halving"])) for at in nearest if (trait := each[at])}
