"""What each change does to a brief."""

from collections.abc import Sequence

from planner import categories
from planner.algebra import MAX_RULES, MONEY_MEASURES, Compare, comparisons, places_named
from planner.base import MAX_DAYS, MAX_PEOPLE, Language
from planner.brief import Brief, BriefField, Constraint, Interest, Origin, Party, Tour
from planner.chips.changes import (
    AddInterest,
    BriefChange,
    ConfirmChip,
    RemoveChip,
    SetBudget,
    SetCity,
    SetDays,
    SetHome,
    SetPace,
    SetParty,
    SetStart,
    SetWalk,
    WantPlace,
)
from planner.chips.listing import is_under, unread_id
from planner.placeids import split
from planner.places import City
from planner.reading import Gazetteer
from planner.reading import constraints as stated
from planner.reading.cities import not_loaded
from planner.reading.errors import bad_value
from planner.reading.gazetteer import places_in
from planner.reading.retouring import with_cities
from planner.reading.walking import walk_of

_EDITED = Origin(how="edited")


def change(brief: Brief, change: BriefChange, *, gazetteer: Gazetteer) -> Brief:
    """The brief after one change. Raises `Unreadable`, with a message in the brief's language, if it cannot be made."""
    language = brief.language
    match change:
        case SetCity():
            return _with_city(brief, _city(change.city, gazetteer, language))
        case SetHome():
            if change.home is not None and (home := _city(change.home, gazetteer, language)).id in brief.city_ids:
                raise bad_value("same_city", language, city=home.name_in(language))
            return _set(brief, "home", change.home)
        case SetDays():
            if not 1 <= change.days <= MAX_DAYS:
                raise bad_value("days", language, days=change.days, limit=MAX_DAYS)
            return _set(brief, "days", change.days)
        case SetWalk():
            return _set(_set(brief, "days", 1), "walk", walk_of(change.start, change.minutes, brief))
        case SetStart():
            if change.start and not 1970 <= change.start.year < 2200:
                raise bad_value("year", language, words=change.start)
            return _set(brief, "start", change.start)
        case SetParty():
            return _with_party(brief, change)
        case SetPace():
            return _set(brief, "pace", change.pace)
        case SetBudget():
            return _with_budget(brief, change, _city(brief.city, gazetteer, language))
        case AddInterest():
            return _with_interest(brief, change.category, gazetteer)
        case WantPlace():
            return _with_place(brief, change, gazetteer)
        case RemoveChip() if change.chip.startswith("city:"):
            return _without_city(brief, change.chip.removeprefix("city:"), gazetteer)
        case RemoveChip():
            return _without(brief, change.chip)
        case ConfirmChip():
            return _confirmed(brief, change.chip)


def _city(id: str, gazetteer: Gazetteer, language: Language) -> City:
    cities = gazetteer.cities()
    if city := next((city for city in cities if city.id == id), None):
        return city
    raise not_loaded(id, cities, language)


def _set(brief: Brief, field: BriefField, value: object) -> Brief:
    origins = {name: origin for name, origin in brief.origins.items() if name != field}
    return brief.replace(**{field: value}, origins=origins if value is None else {**origins, field: _EDITED})


def _with_constraints(brief: Brief, constraints: Sequence[Constraint]) -> Brief:
    if len(constraints) > MAX_RULES:
        raise bad_value("too_many_wishes", brief.language, limit=MAX_RULES)
    return brief.replace(constraints=tuple(constraints))


def _with_city(brief: Brief, city: City) -> Brief:
    """That city alone."""
    if city.id == brief.city:
        return with_tour(brief, None)
    kept = [stated.sparing_no_place(item) for item in brief.constraints]
    # A source's own types mean nothing in a city from another source.
    kept = [item for item in kept if not places_named(item.rule) and not stated.is_typed_liking(item)]
    moved = _set(_with_constraints(_set(brief, "tour", None), kept).replace(places=(), questions=()), "city", city.id)
    return _set(moved, "home", None) if brief.home == city.id else moved


def with_tour(brief: Brief, tour: Tour | None) -> Brief:
    """Without the wishes for places in cities that it leaves out. The brief's own city is among the tour's."""
    if tour == brief.tour:
        return brief
    changed = _set(brief, "tour", tour if tour and len(tour.cities) > 1 else None)
    ids = changed.city_ids
    kept = [
        item for item in brief.constraints if all(split(id, brief.city)[0] in ids for id in places_named(item.rule))
    ]
    changed = changed.replace(constraints=tuple(kept))
    return _set(changed, "home", None) if brief.home in ids else changed


def _without_city(brief: Brief, id: str, gazetteer: Gazetteer) -> Brief:
    if not brief.tour or id not in brief.city_ids:
        raise bad_value("unknown_chip", brief.language)
    tour = with_cities(brief.tour, [each for each in brief.tour.cities if each.city != id]).replace(origin=_EDITED)
    if id == brief.city:
        brief = _with_city(brief, _city(tour.cities[0].city, gazetteer, brief.language))
    return with_tour(brief, tour)


def _with_party(brief: Brief, change: SetParty) -> Brief:
    if change.adults < 1 or change.children < 0 or change.adults + change.children > MAX_PEOPLE:
        raise bad_value("party", brief.language, limit=MAX_PEOPLE)
    party = Party(adults=change.adults, children=change.children)
    return _set(with_party(brief, party), "party", party)


def with_party(brief: Brief, party: Party) -> Brief:
    """A daily amount for each person is held as the party's, so it changes with the party."""
    constraints = tuple(
        item.replace(rule=item.rule.replace(bound=item.rule.bound // brief.party.size * party.size))
        if isinstance(item.rule, Compare) and item.rule.money and item.id.endswith(":person_day")
        else item
        for item in brief.constraints
    )
    return brief.replace(party=party, constraints=constraints)


def _with_budget(brief: Brief, change: SetBudget, city: City) -> Brief:
    kept = [
        item for item in brief.constraints if not (old := stated.budget_in(item, brief.party)) or old.on != change.on
    ]
    if change.amount is not None:
        limit = stated.spending_limit(change.amount, change.currency or city.currency, brief.language)
        if limit.converted(city.currency) is None:
            raise bad_value("currency", brief.language, currency=limit.currency, local=city.currency)
        if change.per == "each" and change.on in ("all", "transport"):
            raise bad_value("budget_each", brief.language)
        new = stated.Budget(limit, change.per, change.on).constraint(brief.party, _EDITED)
        kept = [*(old for old in kept if not overrides(new, old)), new]
    return _with_constraints(brief, kept)


def overrides(new: Constraint, old: Constraint) -> bool:
    """Whether a wish ends one from the profile: any word on money ends the usual budget, and so for walking."""

    def measures(wish: Constraint) -> set[str]:
        named = (leaf.measure for leaf in comparisons(wish.rule))
        return {"cost", "walk_metres"}.intersection("cost" if name in MONEY_MEASURES else name for name in named)

    return old.origin.how == "profile" != new.origin.how and not measures(old).isdisjoint(measures(new))


def stands_against(wish: Constraint, category: str) -> bool:
    """Whether a wish refuses a category. A profile's dislike of museums also yields to a wish for art museums."""
    refused = stated.refused_category(wish)
    return refused == category or (wish.origin.how == "profile" and refused in categories.with_broader((category,)))


def _with_interest(brief: Brief, category: str, gazetteer: Gazetteer) -> Brief:
    if category not in categories.known() and all(
        category not in p.categories for p in places_in(gazetteer, brief.city_ids)
    ):
        raise bad_value("unknown_category", brief.language, category=category)
    if any(interest.category == category for interest in brief.interests):
        return brief
    if len(brief.interests) == MAX_RULES:
        raise bad_value("too_many_wishes", brief.language, limit=MAX_RULES)
    kept = [item for item in brief.constraints if not stands_against(item, category)]
    return brief.replace(
        interests=(*brief.interests, Interest(category=category, origin=_EDITED)), constraints=tuple(kept)
    )


def _with_place(brief: Brief, change: WantPlace, gazetteer: Gazetteer) -> Brief:
    place = next((place for place in places_in(gazetteer, brief.city_ids) if place.id == change.place), None)
    if place is None:
        city = _city(brief.city, gazetteer, brief.language).name_in(brief.language)
        raise bad_value("unknown_place", brief.language, city=city, place=change.place)
    constraints = stated.with_place_wish(
        brief.constraints, stated.about_places([place.id], wanted=change.wanted, origin=_EDITED)
    )
    if change.wanted:
        constraints = [
            stated.sparing(item, places=[place.id]) if stated.refused_category(item) in place.categories else item
            for item in constraints
        ]
    return _with_constraints(brief, constraints)


def _without(brief: Brief, chip: str) -> Brief:
    if chip == "city":
        raise bad_value("fixed_chip", brief.language)
    if chip == "theme" and brief.theme:
        return brief.replace(theme=None)
    if chip == "walk" and brief.walk:
        return _set(brief, "walk", None)
    if chip in ("home", "start"):
        return _set(brief, "home" if chip == "home" else "start", None)
    if chip in ("days", "party", "pace"):
        origins = {name: origin for name, origin in brief.origins.items() if name != chip}
        if origins == brief.origins:
            raise bad_value("fixed_chip", brief.language)
        usual = Brief.model_fields[chip].default
        return (with_party(brief, usual) if chip == "party" else brief.replace(**{chip: usual})).replace(
            origins=origins
        )
    smaller = brief.replace(
        interests=tuple(item for item in brief.interests if f"interest:{item.category}" != chip),
        constraints=tuple(item for item in brief.constraints if not is_under(item, chip)),
        unread=tuple(words for words in brief.unread if unread_id(words) != chip),
    )
    if smaller == brief:
        raise bad_value("unknown_chip", brief.language)
    return without_spare_places(smaller)


def without_spare_places(brief: Brief) -> Brief:
    named = brief.places_named
    return brief.replace(places=tuple(place for place in brief.places if place.id in named))


def _confirmed(brief: Brief, chip: str) -> Brief:
    found = []

    def sure(origin: Origin, meant: bool) -> Origin:
        found.append(meant)
        return origin.replace(how="confirmed") if meant and origin.how == "inferred" else origin

    confirmed = brief.replace(
        origins={name: sure(origin, name == chip) for name, origin in brief.origins.items()},
        interests=tuple(
            item.replace(origin=sure(item.origin, f"interest:{item.category}" == chip)) for item in brief.interests
        ),
        constraints=tuple(item.replace(origin=sure(item.origin, is_under(item, chip))) for item in brief.constraints),
    )
    if not any(found):
        raise bad_value("unknown_chip", brief.language)
    return confirmed
