"""Finding places by words: in any of their names, or by what they are."""

from collections import defaultdict
from functools import cache

from django.db.models import Case, F, FloatField, Q, QuerySet, Value, When

from backend.places import models
from backend.places.spelling import fold
from planner import categories

MAX_WORDS = 12


def matching(rows: QuerySet[models.Place], text: str) -> QuerySet[models.Place]:
    """The rows that match every word, best first: how well the name fits, plus prominence."""
    phrase = fold(text)
    if not text.strip():
        return rows.order_by("-prominence", "source_id")
    if not phrase:
        return rows.filter(name__contains=text.strip().replace("\0", " "))
    every_word = Q()
    for word in phrase.split()[:MAX_WORDS]:
        every_word &= Q(search_text__contains=word) | _of_category(word)
    fit = Case(
        When(search_text__contains=f"\n{phrase}\n", then=Value(2.0)),
        When(_of_category(phrase), then=Value(1.0)),
        When(search_text__contains=f"\n{phrase}", then=Value(0.8)),
        When(search_text__contains=f" {phrase}", then=Value(0.7)),
        When(search_text__contains=phrase, then=Value(0.3)),
        default=Value(0.0),
        output_field=FloatField(),
    )
    found = rows.filter(every_word | _of_category(phrase))
    return found.alias(score=fit + F("prominence")).order_by("-score", "source_id")


def _of_category(words: str) -> Q:
    """Matches the category with this name, in the singular or the plural."""
    singulars = {words, words.removesuffix("s"), words.removesuffix("es"), words.removesuffix("ies") + "y"}
    named = {category for singular in singulars for category in _categories_by_name().get(singular, ())}
    return Q(categories__overlap=sorted(named | {words.replace(" ", "_")}))


@cache
def _categories_by_name() -> dict[str, set[str]]:
    found = defaultdict(set)
    for category in categories.known().values():
        for name in (category.id, category.en, category.zh):
            found[fold(name)].add(category.id)
    return found
