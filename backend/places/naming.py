"""Which city a name means, and what a new one is called."""

from itertools import count

from anyascii import anyascii
from django.utils.text import slugify

from backend.places import models
from backend.places.rows import city_value
from backend.places.spelling import fold, spellings
from geodata.records import BadInput
from planner.places import Named

MAX_NAME = 60


def city_names(typed: str) -> Named:
    """The name as typed, with its translations if the city is well known."""
    name = " ".join(typed.split())
    if not fold(name) or not name.isprintable() or len(name) > MAX_NAME:
        raise BadInput(f"Give the city a name of 1 to {MAX_NAME} characters, such as Porto or 杭州.")
    return Named(name=name.title() if name.islower() else name)


def find_city(named: Named) -> models.City | None:
    """The loaded city with one of these names, whatever its case, accents or language."""
    wanted = set(spellings(named))
    cities = list(models.City.objects.all())
    by_name = (row for row in cities if wanted & set(spellings(city_value(row))))
    by_id = (row for row in cities if fold(row.id) == fold(named.name))
    return next(by_name, None) or next(by_id, None)


def new_city_id(named: Named) -> str:
    """An unused slug in Latin letters."""
    slug = slugify(anyascii(named.names.get("en", named.name)))[:MAX_NAME] or "city"
    taken = set(models.City.objects.values_list("id", flat=True))
    candidates = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
