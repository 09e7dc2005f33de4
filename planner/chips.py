"""A brief as chips that show what was understood, and the changes that a traveller can make to them."""

import datetime as dt
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from babel.dates import format_date
from pydantic import Field

from planner import categories
from planner.algebra import MAX_RULES, Compare, leaves, places_named
from planner.base import MAX_DAYS, MAX_PEOPLE, Language, Value
from planner.brief import Brief, BriefField, Constraint, Interest, Origin, Pace, Party
from planner.describing import describe
from planner.messages import listed
from planner.places import City, Place
from planner.reading import Gazetteer
from planner.reading import constraints as stated
from planner.reading.cities import not_loaded
from planner.reading.errors import bad_value
from planner.reading.names import base_name
from planner.reading.vocabulary import liking
from planner.tables import table
from planner.wishes import refuse_place

_EDITED = Origin(how="edited")


class SetCity(Value):
    field: Literal["city"]
    city: str = Field(max_length=200)


class SetHome(Value):
    field: Literal["home"]
    home: str | None = Field(max_length=200)


class SetDays(Value):
    field: Literal["days"]
    days: int = Field(description=f"From 1 to {MAX_DAYS}.")


class SetStart(Value):
    field: Literal["start"]
    start: dt.date | None


class SetParty(Value):
    field: Literal["party"]
    adults: int
    children: int = 0


class SetPace(Value):
    field: Literal["pace"]
    pace: Pace


class SetBudget(Value):
    """Replaces the budgets that are `on` the same spending."""

    field: Literal["budget"]
    amount: float | None = Field(description="In euros or yuan, not cents. Null lifts the limit.")
    currency: str | None = Field(default=None, pattern=r"^[A-Z]{3}$", description="The city's, if left out.")
    per: stated.Per = Field(default="trip", description="`each` is one room for a night, one meal or one ticket.")
    on: stated.Spending = "all"


class AddInterest(Value):
    field: Literal["interest"]
    category: str = Field(max_length=60)


class WantPlace(Value):
    field: Literal["place"]
    place: str = Field(max_length=200)
    wanted: bool = Field(default=True, description="False refuses it.")


class RemoveChip(Value):
    field: Literal["remove"]
    chip: str = Field(max_length=300, description="Its id.")


BriefChange = Annotated[
    SetCity | SetHome | SetDays | SetStart | SetParty | SetPace | SetBudget | AddInterest | WantPlace | RemoveChip,
    Field(discriminator="field"),
]
ChipKind = Literal["city", "home", "days", "start", "party", "pace", "budget", "interest", "wish", "unread"]


class Chip(Value):
    id: str
    kind: ChipKind = Field(description="`unread` holds words of the request that could not be used.")
    label: str
    origin: Origin
    value: BriefChange | None = Field(description="For its editor: the change that would set it as it is now.")
    removable: bool


def chips(brief: Brief, *, cities: Sequence[City], places: Mapping[str, Place] | Sequence[Place]) -> list[Chip]:
    """What the brief holds, in its own language. `places` has at least those that it names."""
    by_id = places if isinstance(places, Mapping) else {place.id: place for place in places}
    by_slug = {city.id: city for city in cities}
    return [*_fields(brief, by_slug), *_budgets(brief, by_slug.get(brief.city), by_id), *_wishes(brief, by_id)]


def _label(key: str, language: Language, count: int = 0, **values: object) -> str:
    labels = table("words/chips")[language]
    return str(labels.get(f"{key}_{count}", labels[key])).format(count=count, **values)


def _fields(brief: Brief, cities: Mapping[str, City]) -> Iterator[Chip]:
    language, party = brief.language, brief.party

    def chip(kind: BriefField, label: str, value: BriefChange, removable: bool = False) -> Chip:
        origin = brief.origins.get(kind, Origin())
        return Chip(id=kind, kind=kind, label=label, origin=origin, value=value, removable=removable)

    def name(city: str) -> str:
        return cities[city].name_in(language) if city in cities else city

    yield chip("city", name(brief.city), SetCity(field="city", city=brief.city))
    if brief.home:
        yield chip(
            "home", _label("home", language, city=name(brief.home)), SetHome(field="home", home=brief.home), True
        )
    yield chip("days", _label("days", language, brief.days), SetDays(field="days", days=brief.days))
    when = _label("no_start", language)
    if brief.start:
        when = format_date(brief.start, _label("start", language), locale=language)
    yield chip("start", when, SetStart(field="start", start=brief.start), brief.start is not None)
    who = _label("adults" if party.children else "people", language, party.adults)
    who += _label("children", language, party.children)
    yield chip("party", who, SetParty(field="party", adults=party.adults, children=party.children))
    yield chip("pace", _label(brief.pace, language), SetPace(field="pace", pace=brief.pace))


def _budgets(brief: Brief, city: City | None, places: Mapping[str, Place]) -> Iterator[Chip]:
    budgets = [(item, budget) for item in brief.constraints if (budget := stated.budget_in(item, brief.party))]
    for item, budget in budgets:
        limit = budget.limit
        value = SetBudget(
            field="budget", amount=float(limit.major), currency=limit.currency, per=budget.per, on=budget.on
        )
        label = describe(item.rule, places, brief.language)
        if budget.per == "person_day" and brief.party.size > 1:
            label += _label("share", brief.language, amount=limit.text(brief.language))
        label = label if item.hard else _label("soft", brief.language, wish=label)
        yield Chip(id=f"wish:{item.id}", kind="budget", label=label, origin=item.origin, value=value, removable=True)
    if not budgets:
        value = SetBudget(field="budget", amount=None, currency=city.currency if city else None)
        rules = (leaf for item in brief.constraints for leaf in leaves(item.rule))
        partly = any(isinstance(rule, Compare) and rule.money for rule in rules)
        label = _label("no_other_budget" if partly else "no_budget", brief.language)
        yield Chip(id="budget", kind="budget", label=label, origin=Origin(), value=value, removable=False)


def _wishes(brief: Brief, places: Mapping[str, Place]) -> Iterator[Chip]:
    def chip(id: str, kind: ChipKind, label: str, origin: Origin) -> Chip:
        return Chip(id=id, kind=kind, label=label, origin=origin, value=None, removable=True)

    for interest in brief.interests:
        label = liking(interest.category, brief.language)
        yield chip(f"interest:{interest.category}", "interest", label[:1].upper() + label[1:], interest.origin)
    shown = {stated.liking_id(interest.category) for interest in brief.interests}
    for item in brief.constraints:
        if not stated.budget_in(item, brief.party) and item.id not in shown:
            label = _wish_label(item, places, brief.language)
            label = label if item.hard else _label("soft", brief.language, wish=label)
            yield chip(f"wish:{item.id}", "wish", label, item.origin)
    for words in brief.unread:
        at = brief.text.find(words)
        yield chip(
            _unread_id(words), "unread", words, Origin(how="stated", span=(at, at + len(words)) if at >= 0 else None)
        )


def _wish_label(item: Constraint, places: Mapping[str, Place], language: Language) -> str:
    """One name in a request can cover many places. Its chip names the first and counts the rest."""
    if item.id == "quiet":
        return _label("quiet", language)
    if item.id.startswith(("by:", "only_by:")):
        way, modes, direction = item.id.split(":")
        names = listed((_label(f"by_{mode}", language) for mode in modes.split("+")), language, either=True)
        return _label(f"{way}_{direction}" if direction else way, language, modes=names)
    ids, wanted = stated.places_in(item) or ((), True)
    branches = len({base_name(places[id]) if id in places else id for id in ids}) == 1
    if len(ids) > 1 and not wanted:
        return _label("related", language, len(ids) - 1, wish=describe(refuse_place(ids[0]), places, language))
    if len(ids) > 1 and branches and isinstance(item.rule, Compare):
        first = item.rule.replace(select=item.rule.select.replace(places=ids[:1]))
        return _label("branches", language, wish=describe(first, places, language))
    return describe(item.rule, places, language)


def _unread_id(words: str) -> str:
    return f"unread:{hashlib.sha256(words.encode()).hexdigest()[:12]}"


def change(brief: Brief, change: BriefChange, *, gazetteer: Gazetteer) -> Brief:
    """The brief after one change. Raises `Unreadable`, with a message in the brief's language, if it cannot be made."""
    language = brief.language
    match change:
        case SetCity():
            return _with_city(brief, _city(change.city, gazetteer, language))
        case SetHome():
            if change.home is not None and (home := _city(change.home, gazetteer, language)).id == brief.city:
                raise bad_value("same_city", language, city=home.name_in(language))
            return _set(brief, "home", change.home)
        case SetDays():
            if not 1 <= change.days <= MAX_DAYS:
                raise bad_value("days", language, days=change.days, limit=MAX_DAYS)
            return _set(brief, "days", change.days)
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
        case RemoveChip():
            return _without(brief, change.chip)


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
    if city.id == brief.city:
        return brief
    kept = [stated.sparing_no_place(item) for item in brief.constraints]
    # A source's own types mean nothing in a city from another source.
    kept = [item for item in kept if not places_named(item.rule) and not stated.is_typed_liking(item)]
    moved = _set(_with_constraints(brief, kept), "city", city.id)
    return _set(moved, "home", None) if brief.home == city.id else moved


def _with_party(brief: Brief, change: SetParty) -> Brief:
    if change.adults < 1 or change.children < 0 or change.adults + change.children > MAX_PEOPLE:
        raise bad_value("party", brief.language, limit=MAX_PEOPLE)
    party = Party(adults=change.adults, children=change.children)
    constraints = [
        budget.constraint(party, item.origin)
        if (budget := stated.budget_in(item, brief.party)) and budget.per == "person_day"
        else item
        for item in brief.constraints
    ]
    return _set(_with_constraints(brief, constraints), "party", party)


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
        kept.append(stated.Budget(limit, change.per, change.on).constraint(brief.party, _EDITED))
    return _with_constraints(brief, kept)


def _with_interest(brief: Brief, category: str, gazetteer: Gazetteer) -> Brief:
    if category not in categories.known() and all(category not in p.categories for p in gazetteer.places(brief.city)):
        raise bad_value("unknown_category", brief.language, category=category)
    if any(interest.category == category for interest in brief.interests):
        return brief
    if len(brief.interests) == MAX_RULES:
        raise bad_value("too_many_wishes", brief.language, limit=MAX_RULES)
    kept = [item for item in brief.constraints if stated.refused_category(item) != category]
    return brief.replace(
        interests=(*brief.interests, Interest(category=category, origin=_EDITED)), constraints=tuple(kept)
    )


def _with_place(brief: Brief, change: WantPlace, gazetteer: Gazetteer) -> Brief:
    place = next((place for place in gazetteer.places(brief.city) if place.id == change.place), None)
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
    if chip in ("city", "days", "party", "pace"):
        raise bad_value("fixed_chip", brief.language)
    if chip in ("home", "start"):
        return _set(brief, "home" if chip == "home" else "start", None)
    gone = (chip.removeprefix("wish:"), stated.liking_id(chip.removeprefix("interest:")))
    smaller = brief.replace(
        interests=tuple(item for item in brief.interests if f"interest:{item.category}" != chip),
        constraints=tuple(item for item in brief.constraints if item.id not in gone),
        unread=tuple(words for words in brief.unread if _unread_id(words) != chip),
    )
    if smaller == brief:
        raise bad_value("unknown_chip", brief.language)
    return smaller
