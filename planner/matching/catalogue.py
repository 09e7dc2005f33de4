"""A city's sights and places to eat, as arrays that a description is scored against."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from planner.matching.meaning import matchable, texts_of
from planner.matching.traits import Trait, folded
from planner.places import Place
from planner.recent import Recent
from planner.tables import table

Scores = NDArray[np.float64]
_CITIES_KEPT = 6


class Catalogue:
    def __init__(self, places: Sequence[Place]) -> None:
        self.source, self.places = places, matchable(places)
        self.fame: Scores = np.array([place.prominence for place in self.places], float)
        self.is_sight = np.array([place.kind == "sight" for place in self.places], bool)
        keys = table("matching")["text"]["tags"]
        self._about = [folded("\n".join(p.tags[key] for key in keys if key in p.tags)) for p in self.places]
        names = (folded("\n".join([place.name, *place.names.values()])) for place in self.places)
        self._words = [f"{name}\n{about}" for name, about in zip(names, self._about, strict=True)]
        self._fits: dict[str, Scores] = {}

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return texts_of(self.places)

    @cached_property
    def _tags(self) -> list[str]:
        return ["\n".join(f"{key}={value}" for key, value in place.tags.items()).lower() for place in self.places]

    def of_category(self, category: str) -> NDArray[np.bool_]:
        return np.array([category in place.categories for place in self.places], bool)

    def saying(self, word: str) -> NDArray[np.bool_]:
        """Those that have a folded word in their descriptive tags or, being sights, in their names."""
        pattern = re.compile(rf"\b{re.escape(word.removesuffix('s'))}s?\b" if word.isascii() else re.escape(word))
        return np.where(self.is_sight, self._having(pattern, self._words), self._having(pattern, self._about))

    def fit(self, trait: Trait, *, of_any_kind: bool = False) -> Scores:
        """How far each has a trait, from 0 to 1. Its category and its words are separate evidence."""
        if (key := f"{trait.id}:{bool(trait.phrases)}:{of_any_kind}") not in self._fits:
            by_kind = np.array(
                [max((trait.categories.get(c, 0) for c in p.categories), default=0) for p in self.places]
            )
            said = self._having(trait.names, self._words) | self._having(trait.tags, self._tags)
            if not (of_any_kind or trait.of == "any"):
                said &= self.is_sight == (trait.of == "sight")
            fit = 1 - (1 - by_kind) * (1 - table("matching")["score"]["by_name"] * said)
            if trait.categories or trait.names:
                fit *= 1 + trait.fame * (self.fame - 0.3)
            else:
                fit = self.fame * self.is_sight * (self.fame >= np.quantile(self.fame[self.is_sight], 0.92))
            self._fits[key] = fit
        return self._fits[key]

    def _having(self, pattern: re.Pattern[str] | None, texts: Sequence[str]) -> NDArray[np.bool_]:
        return np.array([bool(pattern and pattern.search(text)) for text in texts], bool)


_kept = Recent[Catalogue](_CITIES_KEPT)


def catalogue_of(places: Sequence[Place]) -> Catalogue:
    """Kept by the identity of `places`, which is the same object until its city changes."""
    return _kept.get(id(places), lambda: Catalogue(places), lambda _: True)
