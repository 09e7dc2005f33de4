"""Finding places by words: in any of their names, or by what they are."""

from collections import defaultdict
from functools import cache

from django.db.models import Q, QuerySet

from backend.places import models
from backend.places.spelling import fold
from planner import categories

MAX_WORDS = 12


def matching(rows: QuerySet[models.Place], text: str) -> QuerySet[models.Place]:
    """The rows that match every word, hidden ones included. Travellers search with a city's `Finder`."""
    if not (phrase := fold(text)):
        return rows.filter(name__contains=text.strip().replace("\0", " "))
    every_word = Q()
    for word in phrase.split()[:MAX_WORDS]:
        every_word &= Q(search_text__contains=word) | _of_category(word)
    return rows.filter(every_word | _of_category(phrase))


def _of_category(words: str) -> Q:
    return Q(categories__overlap=sorted(categories_called(words)))


def categories_called(words: str) -> set[str]:
    """The ids of the categories with this name, in the singular or the plural."""
    singulars = {words, words.removesuffix("s"), words.removesuffix("es"), words.removesuffix("ies") + "y"}
    named = {category for singular in singulars for category in _categories_by_name().get(singular, ())}
    return named | {words.replace(" ", "_")}


@cache
def _categories_by_name() -> dict[str, set[str]]:
    found = defaultdict(set)
    for category in categories.known().values():
        for name in (category.id, category.en, category.zh):
            found[fold(name)].add(category.id)
    return found
