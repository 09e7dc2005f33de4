"""The stored vectors, and the vector of a traveller's words."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from backend.embeddings import weights
from backend.embeddings.models import CityVectors
from planner.matching.meaning import Vectors

logger = logging.getLogger(__name__)

KEY_BYTES, STORED_AS = 8, "<f2"
_CITIES_KEPT = 3
Vector = NDArray[np.float16]


def key_of(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:KEY_BYTES]


def vectors_in(row: CityVectors) -> Mapping[bytes, Vector]:
    keys = bytes(row.keys)
    matrix = np.frombuffer(bytes(row.vectors), STORED_AS).reshape(len(keys) // KEY_BYTES, -1)
    return {keys[at * KEY_BYTES : (at + 1) * KEY_BYTES]: vector for at, vector in enumerate(matrix)}


class StoredMeaning:
    """`planner.matching.meaning.Meaning` for some cities. Only the traveller's own words are encoded here."""

    def __init__(self, city_ids: Sequence[str]) -> None:
        self.city_ids = city_ids

    def vectors(self, words: str, texts: Sequence[str]) -> tuple[Vectors, Vectors] | None:
        rows = CityVectors.objects.filter(city__in=self.city_ids, model=settings.EMBEDDING_MODEL)
        if not (model := weights.folder()) or not (stored := tuple(rows.values_list("city", "made_from"))):
            return None
        from backend.embeddings.encoder import BadModel

        try:
            vector, known = _encoded(model, words), _matrix(model, stored, tuple(texts))
            # A folder's model may have been replaced by one of another width, which raises here.
            return vector, known.astype(np.float32).reshape(len(texts), len(vector))
        except (BadModel, ValueError):
            logger.exception("A wish is matched without the embedding model")
            return None


@lru_cache(maxsize=_CITIES_KEPT)
def _matrix(model: Path, stored: tuple[tuple[str, str], ...], texts: tuple[str, ...]) -> Vector:
    known: dict[bytes, Vector] = {}
    for row in CityVectors.objects.filter(city__in=[city for city, _ in stored]):
        known |= vectors_in(row)
    unknown = np.zeros_like(next(iter(known.values()), np.zeros(0, np.float16)))
    return np.array([known.get(key_of(text), unknown) for text in texts])


@lru_cache(maxsize=256)
def _encoded(model: Path, words: str) -> Vectors:
    """A chat reads the same words several times."""
    return np.asarray(weights.encoder(model).encode([words])[0])
