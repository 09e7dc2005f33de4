"""A brief as chips: what was understood, where it came from, and what was not understood."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from babel.dates import format_date
from pydantic import Field

from planner.algebra import Compare
from planner.base import Value, wall_clock
from planner.brief import Brief, Constraint, Origin
from planner.chips.changes import (
    BriefChange,
    SetBudget,
    SetCity,
    SetDays,
    SetHome,
    SetPace,
    SetParty,
    SetStart,
    SetWalk,
)
from planner.chips.wording import label, wish_label
from planner.messages import capitalised
from planner.places import City, Place
from planner.reading import constraints as stated
from planner.reading.vocabulary import liking

_Fact = Literal["city", "home", "days", "start", "party", "pace"]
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
    by_id = {**by_id, **{place.id: place for place in brief.places}}
    by_slug = {city.id: city for city in cities}
    return [*_fields(brief, by_slug), *_budgets(brief, by_slug.get(brief.city), by_id), *_wishes(brief, by_id)]


def _fields(brief: Brief, cities: Mapping[str, City]) -> Iterator[Chip]:
    language, party = brief.language, brief.party

    def chip(kind: _Fact, text: str, value: BriefChange, removable: bool = False) -> Chip:
        origin = brief.origins.get(kind, Origin())
        removable = removable or (origin.how in ("inferred", "profile") and kind != "city")
        return Chip(id=kind, kind=kind, label=text, origin=origin, value=value, removable=removable)

    def name(city: str) -> str:
        return cities[city].name_in(language) if city in cities else city

    tour, to_one = brief.tour, SetCity(field="city", city=brief.city)
    if tour is None:
        yield chip("city", name(brief.city), to_one)
    elif tour.region:
        text = label("region", language, tour.count or 0, region=tour.region)
        yield Chip(id="city", kind="city", label=text, origin=tour.origin, value=to_one, removable=False)
    for each in tour.cities if tour else ():
        if tour and not (tour.region and (each.optional or len(tour.cities) == tour.count) and not each.nights):
            text = label("day_trip" if each.day_trip else "stay", language, each.nights or 0, city=name(each.city))
            yield Chip(id=f"city:{each.city}", kind="city", label=text, origin=tour.origin, value=None, removable=True)
    if brief.home:
        yield chip("home", label("home", language, city=name(brief.home)), SetHome(field="home", home=brief.home), True)
    if walk := brief.outing:
        text = label("walk", language, start=wall_clock(walk.start), end=wall_clock(walk.end))
        hours, origin = SetWalk(field="walk", **dict(walk)), brief.origins.get("walk", Origin())
        yield Chip(id="walk", kind="days", label=text, origin=origin, value=hours, removable=True)
    else:
        yield chip("days", label("days", language, brief.days), SetDays(field="days", days=brief.days))
    when = label("no_start", language)
    if brief.start:
        when = format_date(brief.start, label("start", language), locale=language)
    yield chip("start", when, SetStart(field="start", start=brief.start), brief.start is not None)
    who = label("adults" if party.children else "people", language, party.adults)
    who += label("children", language, party.children)
    yield chip("party", who, SetParty(field="party", adults=party.adults, children=party.children))
    yield chip("pace", label(brief.pace, language), SetPace(field="pace", pace=brief.pace))


def _budgets(brief: Brief, city: City | None, places: Mapping[str, Place]) -> Iterator[Chip]:
    budgets = [(item, budget) for item in brief.constraints if (budget := stated.budget_in(item, brief.party))]
    for item, budget in budgets:
        limit = budget.limit
        value = SetBudget(
            field="budget", amount=float(limit.major), currency=limit.currency, per=budget.per, on=budget.on
        )
        text = wish_label(item, places, brief.language)
        if budget.per == "person_day" and brief.party.size > 1:
            text += label("share", brief.language, amount=limit.text(brief.language))
        yield Chip(id=f"wish:{item.id}", kind="budget", label=text, origin=item.origin, value=value, removable=True)
    if not budgets:
        value = SetBudget(field="budget", amount=None, currency=city.currency if city else None)
        partly = any(rule.money for rule in brief.comparisons)
        text = label("no_other_budget" if partly else "no_budget", brief.language)
        yield Chip(id="budget", kind="budget", label=text, origin=Origin(), value=value, removable=False)


def _wishes(brief: Brief, places: Mapping[str, Place]) -> Iterator[Chip]:
    def chip(id: str, kind: ChipKind, text: str, origin: Origin) -> Chip:
        return Chip(id=id, kind=kind, label=text, origin=origin, value=None, removable=True)

    if theme := brief.theme:
        yield chip("theme", "wish", label("theme", brief.language, theme=theme.label), theme.origin)
    shown = set()
    for interest in brief.interests:
        id = f"interest:{interest.category}"
        wishes = [item for item in brief.constraints if is_under(item, id)]
        shown |= {item.id for item in wishes}
        firm = [wish_label(item, places, brief.language) for item in wishes if item.hard]
        yield chip(
            id, "interest", firm[0] if firm else capitalised(liking(interest.category, brief.language)), interest.origin
        )
    for item in brief.constraints:
        if not stated.budget_in(item, brief.party) and item.id not in shown:
            yield chip(f"wish:{item.id}", "wish", wish_label(item, places, brief.language), item.origin)
    for words in brief.unread:
        at = brief.text.find(words)
        yield chip(
            unread_id(words), "unread", words, Origin(how="stated", span=(at, at + len(words)) if at >= 0 else None)
        )


def is_under(wish: Constraint, chip: str) -> bool:
    """Whether a chip stands for a wish. An interest's also stands for the wish for one such visit."""
    category = chip.removeprefix("interest:")
    if category != chip and wish.id == f"category:{category}":
        return isinstance(wish.rule, Compare) and wish.rule.op == ">="
    return wish.id in (chip.removeprefix("wish:"), stated.liking_id(category))


def unread_id(words: str) -> str:
    return f"unread:{hashlib.sha256(words.encode()).hexdigest()[:12]}"
