"""A city's search, in memory. Places lie in order of prominence, so each way of matching stops at its first few."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

import numpy as np
from numpy.typing import NDArray

from backend.places.search import MAX_WORDS, categories_called
from backend.places.spelling import fold
from geodata.records import Bbox
from planner.places import Place, PlaceKind

Mask = NDArray[np.bool_]
_CATEGORY_FIT = 1.0
# Where in a name the phrase stands, the best first: as all of it, at its start, at a word's start, anywhere.
_FITS = (("\n{}\n", 2.0), ("\n{}", 0.8), (" {}", 0.7), ("{}", 0.3))


class Finder:
    def __init__(self, places: Sequence[Place], texts: Sequence[str]) -> None:
        """`places` are the most prominent first, and `texts` are their `spelling.search_text`."""
        self._places = places
        self._text = "".join(texts).encode()
        self._starts = [0, *accumulate(len(text.encode()) for text in texts)]
        self._lons, self._lats = np.array([(place.lon, place.lat) for place in places]).reshape(-1, 2).T
        groups = defaultdict(list)
        for index, place in enumerate(places):
            for group in (("kind", place.kind), *(("category", category) for category in place.categories)):
                groups[group].append(index)
        self._groups = {group: np.array(members) for group, members in groups.items()}

    def find(self, text: str, *, kind: PlaceKind | None, bbox: Bbox | None, limit: int) -> list[Place]:
        """Those that match every word, best first: how well the name fits, plus prominence."""
        allowed = self._among("kind", [kind]) if kind else np.ones(len(self._places), bool)
        if bbox:
            (west, east), (south, north) = sorted(bbox[::2]), sorted(bbox[1::2])
            allowed &= (west <= self._lons) & (self._lons <= east) & (south <= self._lats) & (self._lats <= north)
        if not (phrase := fold(text)):
            offered = (self._places[index] for index in np.flatnonzero(allowed).tolist())
            return list(islice((place for place in offered if text.strip() in place.name), limit))
        fits = self._fits(phrase, allowed, limit)
        best = sorted(fits, key=lambda index: (-fits[index] - self._places[index].prominence, self._places[index].id))
        return [self._places[index] for index in best[:limit]]

    def _fits(self, phrase: str, allowed: Mask, limit: int) -> dict[int, float]:
        """Of enough places to hold the best `limit`."""
        of_category = self._among("category", categories_called(phrase))
        found = {*islice(self._holding(phrase, allowed), limit)}
        if len(found) == limit:  # There may be better fits among the less prominent.
            for pattern, _ in _FITS[:-1]:
                found.update(islice(self._holding(pattern.format(phrase), allowed), limit))
        found.update(np.flatnonzero(of_category & allowed)[:limit].tolist())
        if " " in phrase:
            found.update(islice(self._with_every(phrase.split()[:MAX_WORDS], allowed), limit))
        patterns = [(pattern.format(phrase).encode(), fit) for pattern, fit in _FITS]
        by_name = {index: next((fit for each, fit in patterns if self._has(index, each)), 0.0) for index in found}
        return {index: max(fit, _CATEGORY_FIT * of_category[index]) for index, fit in by_name.items()}

    def _with_every(self, words: Sequence[str], allowed: Mask) -> Iterator[int]:
        """Each word is in a name, or is a category."""
        wanted = [(word.encode(), self._among("category", categories_called(word))) for word in words]
        names = [word for word, (_, among) in zip(words, wanted, strict=True) if not among.any()]
        some = self._holding(max(names, key=len), allowed) if names else np.flatnonzero(allowed).tolist()
        return (index for index in some if all(among[index] or self._has(index, word) for word, among in wanted))

    def _holding(self, words: str, allowed: Mask) -> Iterator[int]:
        sought, at = words.encode(), 0
        while (at := self._text.find(sought, at)) >= 0:
            index = bisect_right(self._starts, at) - 1
            if allowed[index]:
                yield index
            at = self._starts[index + 1]

    def _has(self, index: int, words: bytes) -> bool:
        return self._text.find(words, self._starts[index], self._starts[index + 1]) >= 0

    def _among(self, by: str, names: Iterable[str]) -> Mask:
        mask = np.zeros(len(self._places), bool)
        for name in names:
            mask[self._groups.get((by, name), [])] = True
        return mask
