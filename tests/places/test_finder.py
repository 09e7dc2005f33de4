import random

import pytest

from backend.places.finder import Finder
from backend.places.search import categories_called
from backend.places.spelling import search_text
from benchmarks.invented import invented_places

WORDS = ("old", "park", "parkside", "art", "smart", "mill", "公园", "老公园")
_chance = random.Random(0)
PLACES = sorted(
    (place.replace(name=" ".join(_chance.sample(WORDS, _chance.randint(1, 3)))) for place in invented_places(400)),
    key=lambda place: (-place.prominence, place.id),
)
TEXTS = {place.id: search_text(place) for place in PLACES}


def fit(place, phrase):
    """None where it does not match."""
    text = TEXTS[place.id]
    named = {words: bool(categories_called(words) & set(place.categories)) for words in (phrase, *phrase.split())}
    tests = (f"\n{phrase}\n" in text, named[phrase], f"\n{phrase}" in text, f" {phrase}" in text, phrase in text)
    every_word = all(word in text or named[word] for word in phrase.split())
    fits = zip((*tests, every_word), (2, 1, 0.8, 0.7, 0.3, 0), strict=True)
    return next((value for holds, value in fits if holds), None)


@pytest.mark.parametrize("phrase", ["park", "ar", "old mill", "parks", "old park", "公园", "art museum", "nothing"])
@pytest.mark.parametrize("kind", [None, "food"])
def test_stopping_early_finds_what_scoring_every_place_would(phrase, kind):
    matches = [place for place in PLACES if kind in (None, place.kind) and fit(place, phrase) is not None]
    best = sorted(matches, key=lambda place: (-fit(place, phrase) - place.prominence, place.id))
    assert Finder(PLACES, list(TEXTS.values())).find(phrase, kind=kind, bbox=None, limit=7) == best[:7]
