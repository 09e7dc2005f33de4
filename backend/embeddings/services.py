"""Making the vectors of a city's places. It takes up to a minute, so it is never done in a request."""

import hashlib

import numpy as np
from django.conf import settings

from backend.embeddings import weights
from backend.embeddings.models import CityVectors
from backend.embeddings.selectors import STORED_AS, Vector, key_of, vectors_in
from backend.places.models import City
from backend.places.rows import place_value
from backend.places.snapshots import visible_places
from planner.matching.meaning import examples, texts_of


def stale_cities() -> list[City]:
    """Those with places whose vectors are missing, or older than an import, a curator's change or the model."""
    made = dict(CityVectors.objects.filter(model=settings.EMBEDDING_MODEL).values_list("city", "made_from"))
    stale = (city for city in City.objects.all() if made.get(city.id) != _made_from(city))
    return [city for city in stale if visible_places(city.id).exists()]


def _made_from(city: City) -> str:
    return hashlib.sha256(repr((city.version, examples()[0])).encode()).hexdigest()


def embed_city(*, city: City, most: int | None = None) -> int:
    """Encodes the texts that have no vector yet, or `most` of them, and says how many it did."""
    places = [place_value(row) for row in visible_places(city.id).defer("as_imported", "search_text")]
    texts = {key_of(text): text for text in texts_of(places)}
    made = CityVectors.objects.filter(model=settings.EMBEDDING_MODEL)
    # Any city has the vectors of the vocabulary.
    source = made.filter(city=city).first() or made.first()
    known: dict[bytes, Vector] = {k: v for k, v in (vectors_in(source) if source else {}).items() if k in texts}
    new = [key for key in texts if key not in known][:most]
    if new:
        known |= zip(new, weights.encoder(weights.fetch()).encode([texts[key] for key in new]), strict=True)
    stored = {
        "model": settings.EMBEDDING_MODEL,
        "made_from": _made_from(city) if len(known) == len(texts) else f"unfinished {len(known)}",
        "keys": b"".join(known),
        "vectors": np.array(list(known.values()), STORED_AS).tobytes(),
    }
    CityVectors.objects.update_or_create(city=city, defaults=stored)
    return len(new)
