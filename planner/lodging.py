"""A lodging's rules, which are tags of its place, and the wishes that are about them. A missing tag is unknown."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from planner.algebra import Compare, Rule, Select
from planner.base import Value
from planner.brief import Brief
from planner.items import Item, price_of, selects
from planner.places import Place
from planner.wishes import none_of

RoomType = Literal["entire", "private", "shared"]
Permission = Literal["pets", "children", "smoking", "parties", "visitors"]
ROOM_TYPES: tuple[RoomType, ...] = get_args(RoomType)
PERMISSIONS: tuple[Permission, ...] = get_args(Permission)
MOST_COUNTED = 9999


class House(Value):
    min_nights: int | None = Field(default=None, ge=1, le=MOST_COUNTED)
    occupancy: int | None = Field(default=None, ge=1, le=MOST_COUNTED, description="People that one room sleeps.")
    room_type: RoomType | None = None
    pets: bool | None = None
    children: bool | None = None
    smoking: bool | None = None
    parties: bool | None = None
    visitors: bool | None = None

    @property
    def tags(self) -> dict[str, str]:
        known = ((name, value) for name, value in self if value is not None)
        return {name: ("no", "yes")[value] if isinstance(value, bool) else str(value) for name, value in known}


HOUSE_TAGS = tuple(House.model_fields)


def house_of(place: Place) -> House:
    room_type = next((name for name in ROOM_TYPES if place.tags.get("room_type") == name), None)
    return House(
        min_nights=_count(place, "min_nights"),
        occupancy=_count(place, "occupancy"),
        room_type=room_type,
        **{name: allows(place, name) for name in PERMISSIONS},
    )


def with_house(place: Place, house: House) -> Place:
    """With these rules instead of those that it had."""
    return place.replace(tags={key: value for key, value in place.tags.items() if key not in HOUSE_TAGS} | house.tags)


def _count(place: Place, tag: str) -> int | None:
    text = place.tags.get(tag, "")
    return int(text) or None if text.isdecimal() and len(text) <= len(str(MOST_COUNTED)) else None


def allows(place: Place, what: Permission) -> bool | None:
    return {"yes": True, "no": False}.get(place.tags.get(what, ""))


def least_nights(hotel: Place) -> int:
    return _count(hotel, "min_nights") or 1


def usual_rooms(people: int) -> int:
    return -(-people // 2)


def rooms_at(hotel: Place, brief: Brief, rooms: int) -> int:
    """The rooms to pay for: the trip's usual number, or where we know how many a room sleeps, as many as it takes."""
    if not (occupancy := _count(hotel, "occupancy")):
        return rooms
    needed = -(-brief.party.size // occupancy)
    return max(needed, rooms) if any(rule.measure == "rooms" for rule in brief.comparisons) else needed


def takes(hotel: Place, brief: Brief, nights: int) -> bool:
    """Whether no rule that we know of turns this party away."""
    return least_nights(hotel) <= max(nights, 1) and not (brief.party.children and allows(hotel, "children") is False)


def cheapest_stay(hotels: Iterable[Place], brief: Brief, nights: int, currency: str) -> int | None:
    """The least that some nights can cost under the lodgings' rules and the hard wishes. None where none will do."""
    hard = (wish.rule for wish in brief.constraints if wish.hard)
    bans = [rule.select for rule in hard if isinstance(rule, Compare) and rule == none_of(rule.select)]
    costs = []
    for hotel in hotels:
        night = Item("night", place=hotel, price=price_of(hotel, currency))
        if hotel.kind == "hotel" and takes(hotel, brief, nights) and not any(selects(ban, night) for ban in bans):
            rooms = rooms_at(hotel, brief, usual_rooms(brief.party.size))
            costs.append(nights * rooms * night.price.amount if night.price else None)
    return min((cost for cost in costs if cost is not None), default=0 if costs else None)


def _never(*tags: str) -> Compare:
    return none_of(Select(kinds=("night",), tags=tags))


def allowing(what: Permission) -> Compare:
    return _never(f"{what}=no")


def room_of(types: Iterable[RoomType]) -> Compare:
    """Every night in one of these kinds of room."""
    wanted = set(types)
    return _never(*(f"room_type={name}" for name in ROOM_TYPES if name not in wanted))


WISHES: dict[str, Compare] = {
    **{name: allowing(name) for name in PERMISSIONS},
    "smoke_free": _never("smoking=yes"),
    **{name: room_of([name]) for name in ROOM_TYPES},
    **{f"not_{name}": _never(f"room_type={name}") for name in ROOM_TYPES},
}
"""By the key of their words in `data/messages.toml`."""


def wish_name(rule: Rule) -> str | None:
    return next((name for name, wish in WISHES.items() if wish == rule), None)


def is_unknown(select: Select, hotel: Place) -> bool:
    """Whether a selection asks after a rule that the lodging does not state."""
    asked = {key for tag in select.tags if (key := tag.partition("=")[0]) in HOUSE_TAGS}
    return bool(asked) and not asked <= house_of(hotel).tags.keys()
