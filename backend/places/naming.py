"""Which city a name means, and what a new one is called."""

from itertools import chain, count

from anyascii import anyascii
from django.utils.text import slugify

from backend.places import models
from backend.places.rows import city_value
from backend.places.spelling import fold, spellings
from geodata.records import BadInput
from planner.places import Named
from planner.reading import known_city

MAX_NAME = 60


def city_names(typed: str) -> Named:
    """The name as typed, with its translations if the city is well known."""
    name = " ".join(typed.split())
    if not fold(name) or not name.isprintable() or len(name) > MAX_NAME:
        raise BadInput(f"Give the city a name of 1 to {MAX_NAME} characters, such as Porto or 杭州.")
    known = known_city(name)
    if not known:
        return Named(name=name.title() if name.islower() else name)
    chinese = [spelling for spelling in known if "一" <= spelling[0] <= "鿿"]
    spelt = next((spelling for spelling in known if fold(spelling) == fold(name)), name)
    return Named(name=spelt, names={"en": known[0]} | ({"zh": chinese[0]} if chinese else {}))


def find_city(named: Named) -> models.City | None:
    """The loaded city that `city_names` means, whatever the case, accents or language."""
    typed, cities = fold(named.name), list(models.City.objects.all())
    wanted = {typed, *(fold(name) for name in known_city(named.names.get("en", "")))}
    by_name = (row for row in cities if wanted & _main_names(row))
    # A well-known name means that city, although the Italian for Munich is Monaco.
    by_translation = (row for row in cities if not named.names and typed in spellings(city_value(row)))
    by_id = (row for row in cities if fold(row.id) == typed)
    return next(chain(by_name, by_translation, by_id), None)


def _main_names(row: models.City) -> set[str]:
    return {fold(name) for name in (row.name, row.names.get("en"), row.names.get("zh")) if name}


def new_city_id(named: Named) -> str:
    """An unused slug in Latin letters."""
    slug = slugify(anyascii(named.names.get("en", named.name)))[:MAX_NAME] or "city"
    taken = set(models.City.objects.values_list("id", flat=True))
    candidates = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
