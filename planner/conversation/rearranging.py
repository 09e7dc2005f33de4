"""Commands that add, remove, swap and move stops.

Each is also written down as a wish. It therefore outlasts later planning, and where the edit alone would break the
plan, the solver is left to meet it.
"""

from collections.abc import Callable, Iterator, Sequence

from planner import wishes
from planner.advice.substitutes import Substitutes
from planner.algebra import Before, Compare, Select, leaves, selections
from planner.brief import Constraint
from planner.categories import is_snack
from planner.conversation.amending import state
from planner.conversation.commands import Command, bare, is_a, listed_in, sentence
from planner.conversation.draft import Draft
from planner.conversation.referring import Meaning, Spot, label_of, meal_in, meaning_of, one_spot, spots
from planner.distance import metres_between
from planner.edits import Edit
from planner.edits import operations as ops
from planner.items import Item, price_of, selects, stop_kind
from planner.places import Place
from planner.reading import constraints as stated
from planner.reading.wishing import EXPECTED
from planner.scheduling import arrival_day

_MOST_TRIED = 5


def edit_or_replan(draft: Draft, ways: Sequence[Sequence[Edit]]) -> None:
    """Even a warning, such as of a day that now ends at midnight, is a reason to let the solver do better."""
    draft.replan |= draft.attempt(ways, strict=True) is not None


def refuse(draft: Draft, command: Command, place: Place) -> None:
    """The later word counts, so wishes that only this place was meeting go too."""
    others = [_item(spot.place) for spot in spots(draft) if spot.place.id != place.id]

    def needs_it(wish: Constraint) -> bool:
        rules = leaves(wish.rule)
        if any(select.places == (place.id,) for rule in rules for select in selections(rule)):
            return True
        asked = [r.select for r in rules if isinstance(r, Compare) and (r.measure, r.op) == ("count", ">=")]
        kinds = [select for select in asked if select.categories or select.tags]
        return any(selects(kind, _item(place)) and not any(selects(kind, item) for item in others) for kind in kinds)

    draft.drop(needs_it)
    if not place.own:
        draft.hold(stated.about_places([place.id], wanted=False, origin=draft.origin(command)))


def want(
    draft: Draft, command: Command, places: Sequence[Place], day: int | None = None, *, ours: bool = False
) -> None:
    """A place that is `ours` was picked for the traveller, so it may give way."""
    ids = [place.id for place in places]
    origin, priority = draft.origin(command, inferred=ours), EXPECTED if ours else None
    wish = stated.about_places(ids, wanted=True, origin=origin, priority=priority)
    if day is not None:
        select = Select(places=tuple(ids), days=(day + 1,))
        draft.drop(lambda old: old.id == wish.id)
        wish = wish.replace(id=f"{wish.id}:{stated.digest(select)}", rule=wishes.at_least(1, select))
    draft.hold(wish)
    draft.subject = ids[0]


def _item(place: Place) -> Item:
    return Item(stop_kind(place), place=place)


def stand_ins(draft: Draft, spot: Spot, suits: Callable[[Place], bool] = lambda _: True, kind: str = "") -> list[Place]:
    """Places near a stop that could take its slot."""
    kind = kind or spot.place.kind

    def fits(place: Place) -> bool:
        return suits(place) and not (spot.stop.meal and kind == "food" and is_snack(place.categories))

    return near(draft, kind, spot.place, spot.day, fits)


def near(draft: Draft, kind: str, to: Place, day: int, suits: Callable[[Place], bool] = lambda _: True) -> list[Place]:
    trip = draft.trip
    offered = draft.offered_in(trip.city_of(to) if kind == "hotel" else trip.city_on(day))
    return Substitutes(trip, offered).near(kind, (to.lat, to.lon), day, suits)


def swaps(spot: Spot, places: Sequence[Place]) -> list[list[Edit]]:
    return [[ops.Swap(op="swap", stop=spot.stop.id, place=place.id)] for place in places]


def check_unlocked(draft: Draft, spot: Spot) -> None:
    if spot.stop.locked or spot.stop.booking or draft.trip.itinerary.days[spot.day].locked:
        raise draft.stop("booked" if spot.stop.booking else "locked", name=draft.name(spot.place))


def swap(draft: Draft, command: Command) -> bool:
    said, other = command.slots["what"], command.slots.get("other", "")
    if is_a("hotel", bare(said)[0]):
        return bool(other) and state(draft, command, sentence("stay", bare(other)[0]))
    vague = not other or is_a("else", bare(other)[0]) or is_a("cheaper", bare(other)[0])
    meaning = Meaning() if vague else meaning_of(draft, command, other)
    if not (vague or meaning) or not (spot := one_spot(draft, command, said, draft.days(command))):
        return False
    check_unlocked(draft, spot)
    if meaning.kind == "hotel":
        return False
    if there := next((each for each in spots(draft) if each.place in meaning.places and each != spot), None):
        return _exchange(draft, command, spot, there)
    if meaning.places:
        choices = sorted(meaning.places, key=lambda place: metres_between(place, spot.place))[:_MOST_TRIED]
    elif meaning:
        choices = stand_ins(draft, spot, meaning.covers, meaning.kind)
    else:
        cheaper = is_a("cheaper", bare(other)[0])
        choices = stand_ins(draft, spot, lambda place: not cheaper or _costs_less(draft, place, spot.place))
    if not choices:
        raise draft.stop("none_to_offer", name=label_of(draft, meaning)) if meaning else draft.stop("no_stand_in")
    refuse(draft, command, spot.place)
    edit_or_replan(draft, swaps(spot, choices))
    if meaning.places:
        want(draft, command, meaning.places)
    else:
        want(draft, command, _taken(draft, choices), ours=True)
    return True


def _costs_less(draft: Draft, place: Place, than: Place) -> bool:
    new, old = (price_of(each, draft.trip.city.currency) for each in (place, than))
    return new is not None and old is not None and new.amount < old.amount


def _taken(draft: Draft, choices: Sequence[Place]) -> list[Place]:
    """The one that is now in the plan, or else the best, for the solver to fit in."""
    return [next((place for place in choices if place.id in draft.trip.itinerary.place_ids), choices[0])]


def _exchange(draft: Draft, command: Command, first: Spot, second: Spot) -> bool:
    if first.day == second.day:
        order = [spot.place for spot in spots(draft) if spot in (first, second)]
        _order(draft, command, order[1], order[0])
    else:
        want(draft, command, [first.place], second.day)
        want(draft, command, [second.place], first.day)
    edit_or_replan(draft, swaps(first, [second.place]))
    return True


def _order(draft: Draft, command: Command, first: Place, then: Place) -> None:
    rule = Before(first=Select(places=(first.id,)), then=Select(places=(then.id,)))
    draft.drop(lambda old: old.rule == Before(first=rule.then, then=rule.first))
    draft.wish(command, f"before:{stated.digest(rule)}", rule)


def move(draft: Draft, command: Command) -> bool:
    days, slots = draft.days(command), command.slots
    if not (spot := one_spot(draft, command, slots["what"], days[:1] if len(days) > 1 else ())):
        return False
    check_unlocked(draft, spot)
    if "when" in slots:
        return _retime(draft, command, spot, days[-1] if days else spot.day)
    if "other" in slots:
        return _move_beside(draft, command, spot)
    if not days:
        others = (day for day in range(len(draft.trip.itinerary.days)) if day != spot.day)
        name = draft.name(spot.place)
        draft.offer(draft.words("which_day"), [draft.words("move_to", name=name, day=day + 1) for day in others])
        return True
    return _move_to(draft, command, spot, days[-1])


def _move_to(draft: Draft, command: Command, spot: Spot, day: int) -> bool:
    if spot.day == day:
        raise draft.stop("already_there", name=draft.name(spot.place), day=day + 1)
    want(draft, command, [spot.place], day)
    same_meal = [
        each for each in spots(draft) if each.day == day and spot.stop.meal and each.stop.meal == spot.stop.meal
    ]
    moved = ops.Move(op="move", stop=spot.stop.id, day=day, best=True)
    edit_or_replan(draft, swaps(spot, [same_meal[0].place]) if same_meal else [[moved]])
    return True


def _retime(draft: Draft, command: Command, spot: Spot, day: int) -> bool:
    when = command.slots["when"]
    form = "timed" if any(char.isdigit() for char in when) or when == "noon" else "in_part"
    kept = draft.brief
    draft.drop(lambda old: any(s.places == (spot.place.id,) for rule in leaves(old.rule) for s in selections(rule)))
    if not state(draft, command, sentence(form, spot.place.name, when)):
        draft.brief = kept
        return False
    want(draft, command, [spot.place], day)
    return True


def _move_beside(draft: Draft, command: Command, spot: Spot) -> bool:
    other = command.slots["other"]
    today = [each for each in spots(draft) if each.day == spot.day and each.stop.meal]
    days = [spot.day] if any(each.stop.meal == meal_in(other) for each in today) else []
    if not (anchor := one_spot(draft, command, other, days)) or anchor == spot:
        return False
    ids = [each.stop.id for each in spots(draft) if each.day == anchor.day and each != spot]
    at = ids.index(anchor.stop.id) + ("before" not in command.slots)
    _order(draft, command, *((spot.place, anchor.place) if "before" in command.slots else (anchor.place, spot.place)))
    want(draft, command, [spot.place], anchor.day)
    edit_or_replan(draft, [[ops.Move(op="move", stop=spot.stop.id, day=anchor.day, before=next(iter(ids[at:]), None))]])
    return True


def add(draft: Draft, command: Command) -> bool:
    said = command.slots["what"]
    whole = meaning_of(draft, command, said) if len(listed_in(said)) == 1 else Meaning()
    meanings = [whole] if whole else [meaning_of(draft, command, part) for part in listed_in(said)]
    if not all(meanings) or any(meaning.kind == "hotel" for meaning in meanings):
        return False
    for meaning in meanings:
        _add(draft, command, meaning, next(iter(draft.days(command)), None))
    return True


def _add(draft: Draft, command: Command, meaning: Meaning, day: int | None) -> None:
    if there := next((spot for spot in spots(draft) if any(spot.place.id == p.id for p in meaning.places)), None):
        if day in (None, there.day):
            want(draft, command, [there.place], day)
            draft.say("note", "already_there", name=draft.name(there.place), day=there.day + 1)
        else:
            _move_to(draft, command, there, day)
        return
    if meaning.places:
        want(draft, command, meaning.places, day)
    else:
        draft.drop(lambda old: stated.refused_category(old) == meaning.category)
    ways = list(_ways_in(draft, meaning, day))[:_MOST_TRIED]
    if not ways and not meaning.places:
        raise draft.stop("none_to_offer", name=label_of(draft, meaning))
    edit_or_replan(draft, [[edit] for _, edit in ways])
    if not meaning.places:
        want(draft, command, _taken(draft, [place for place, _ in ways]), day, ours=True)


def _ways_in(draft: Draft, meaning: Meaning, day: int | None) -> Iterator[tuple[Place, Edit]]:
    """The nearest first. A place to eat takes over a meal that nobody asked for by name."""
    trip, named = draft.trip, draft.brief.places_named
    days = [day] if day is not None else range(arrival_day(trip.itinerary.out), len(trip.itinerary.days))
    among = [spot for spot in spots(draft) if spot.day in days]
    found: list[tuple[float, Place, Edit]] = []
    if meaning.kind == "food":
        for spot in among:
            if spot.stop.meal in ("lunch", "dinner") and not spot.stop.fixed and spot.place.id not in named:
                for place in meaning.places or stand_ins(draft, spot, meaning.covers)[:1]:
                    if not is_snack(place.categories) and not meaning.covers(spot.place):
                        found.append((metres_between(place, spot.place), place, swaps(spot, [place])[0][0]))
    for index in () if found else days:
        around = [spot.place for spot in among if spot.day == index] or list(trip.places.values())[:1]
        offered = meaning.places or (around and near(draft, meaning.kind, around[0], index, meaning.covers)[:2])
        for place in offered or ():
            apart = min((metres_between(place, other) for other in around), default=0)
            found.append((apart, place, ops.Add(op="add", place=place.id, day=index)))
    return ((place, edit) for _, place, edit in sorted(found, key=lambda way: way[0]))
