"""Which loaded city a text is about."""

from collections.abc import Sequence

from planner.places import City
from planner.reading import Gazetteer, known_city
from planner.reading.names import index_of
from planner.spotting.mentions import Mention, mentions
from planner.spotting.phrases import found_in

# With no city named in a text, this many are searched for its places.
_CITIES_TRIED = 12


def whereabouts(lines: Sequence[str], gazetteer: Gazetteer, city: City | None) -> tuple[City | None, list[Mention]]:
    """The city that a text is about, and its places there. Neither, where two cities fit as well."""

    def named_in(city: City) -> list[Mention]:
        return mentions(lines, index_of(gazetteer.places(city.id), city))

    def is_named(city: City) -> bool:
        return bool(found_in("\n".join(lines), ", ".join((city.name, *city.names.values(), *known_city(city.name)))))

    if city or not lines:
        return city, named_in(city) if city else []
    cities = gazetteer.cities()
    stated = [each for each in cities if is_named(each)]
    found = sorted(((each, named_in(each)) for each in (stated or cities)[:_CITIES_TRIED]), key=lambda x: -len(x[1]))
    if not found or (len(found) > 1 and len(found[0][1]) == len(found[1][1])):
        return None, []
    # A chain has branches everywhere, so one restaurant alone does not say which city this is.
    telling = stated or len(found[0][1]) > 1 or any(mention.place.kind != "food" for mention in found[0][1])
    return found[0] if telling else (None, [])


def city_of(lines: Sequence[str], gazetteer: Gazetteer) -> City | None:
    """The loaded city that a text is about. None where none fits, or two fit as well."""
    return whereabouts(lines, gazetteer, None)[0]
