"""Why a place is in the plan, or is not: the wishes that it meets and the facts that the solver weighs."""

from collections.abc import Iterator

from planner import categories
from planner.algebra import comparisons
from planner.brief import Constraint
from planner.chips.wording import wish_label
from planner.conversation.answering import visit_of
from planner.conversation.commands import Command
from planner.conversation.draft import Draft, faults_of
from planner.conversation.lodging import hotel_of
from planner.conversation.referring import Spot, label_of, meaning_of, one_spot, spots, spots_meant
from planner.distance import metres_between
from planner.hours import dependable_spans
from planner.items import Item, price_of, selects, stop_kind
from planner.messages import duration, length, listed
from planner.places import Place
from planner.reading import constraints as stated
from planner.reading.vocabulary import liking
from planner.showing import Wording


def why_hotel(draft: Draft, command: Command) -> bool:
    hotel, trip, language = hotel_of(draft), draft.trip, draft.language
    draft.say("answer", "stay", name=draft.name(hotel))
    _wishes_met(draft, Item("night", place=hotel))
    days = [day.stops for day in draft.schedule.days if len(day.stops) > 1]
    ends = [*(day[1] for day in days if day[0].kind == "hotel"), *(day[-1] for day in days if day[-1].kind == "hotel")]
    if minutes := [visit.leg.route.minutes for visit in ends if visit.leg]:
        draft.say("answer", "hotel_reach", minutes=duration(round(sum(minutes) / len(minutes)), language))
    if price := price_of(hotel, trip.city.currency):
        peers = draft.offered_in(trip.city_of(hotel))
        prices = [price_of(place, trip.city.currency) for place in peers if place.kind == "hotel"]
        known = [other.amount for other in prices if other]
        dearer = sum(amount > price.amount for amount in known)
        draft.say("answer", "hotel_price", price=draft.money(price), dearer=dearer, n=len(known))
    draft.offer(draft.words("another_hotel"), [draft.words("try_cheaper_hotel"), draft.words("try_better_hotel")])
    return True


def why(draft: Draft, command: Command) -> bool:
    said = command.slots["what"]
    if not spots_meant(draft, command, said):
        meaning = meaning_of(draft, command, said, ask=False)
        if any(place.id in draft.trip.itinerary.place_ids for place in meaning.places):
            return why_hotel(draft, command)
    if not (spot := one_spot(draft, command, said, draft.days(command))):
        return False
    visit, language = visit_of(draft, spot), draft.language
    draft.say("answer", "when", name=draft.name(spot.place), day=spot.day + 1, span=Wording(language).span(visit))
    _wishes_met(draft, Item(stop_kind(spot.place), spot.day, place=spot.place, meal=spot.stop.meal))
    for key, values in _merits(draft, spot):
        draft.say("answer", key, **values)
    visits = draft.schedule.days[spot.day].stops
    if visit.leg and (at := visits.index(visit)):
        draft.say("answer", "on_the_way", minutes=duration(visit.leg.route.minutes, language), name=visits[at - 1].name)
    return True


def _merits(draft: Draft, spot: Spot) -> Iterator[tuple[str, dict[str, object]]]:
    place, city, language = spot.place, draft.trip.city_of(spot.place), draft.language
    if spot.stop.fixed or (spot.stop.wanted and place.id not in draft.brief.places_named):
        yield "your_pick", {}
    if liked := [liking(i.category, language) for i in draft.brief.interests if i.category in place.categories]:
        yield "liked", {"likings": listed(liked, language)}
    local = [
        row for row in categories.rows(place.categories) if city.id in row.local_to or city.country in row.local_to
    ]
    if local and place.kind == "food":
        yield "local", {"kind": categories.label(local[0].id, language)}
    peers = [other for other in draft.offered_in(city) if other.kind == place.kind]
    rank = 1 + sum(other.prominence > place.prominence for other in peers)
    if place.kind == "sight" and place.prominence:
        yield "known", {"n": rank, "of": len(peers), "city": city.name_in(language)}


def _wishes_met(draft: Draft, item: Item) -> None:
    """Those that ask for such a place, or bound a hotel, and that the validators find met."""
    broken = {fault.constraint for fault in faults_of(draft.trip, draft.situation.travel)}

    def concerns(wish: Constraint) -> bool:
        rules = [rule for rule in comparisons(wish.rule) if selects(rule.select, item)]
        named = [rule for rule in rules if rule.select.places or rule.select.categories or rule.select.tags]
        asks = any((rule.measure, rule.op) == ("count", ">=") for rule in named) and not wish.id.startswith("liking:")
        return asks or (item.kind == "night" and any(rule.select.kinds == ("night",) for rule in rules))

    met = [_quoted(draft, wish) for wish in draft.brief.constraints if wish.id not in broken and concerns(wish)]
    if met:
        draft.say("answer", "meets", wishes=listed(list(dict.fromkeys(met)), draft.language))


def _quoted(draft: Draft, wish: Constraint) -> str:
    if wish.origin.how == "profile":
        return draft.words("private_wish")
    return f"“{wish_label(wish, draft.places, draft.language)}”"


def why_not(draft: Draft, command: Command) -> bool:
    if not (meaning := meaning_of(draft, command, command.slots["what"])) or meaning.kind == "hotel":
        return False
    if there := next((spot for spot in spots(draft) if meaning.covers(spot.place)), None):
        raise draft.stop("already_there", name=draft.name(there.place), day=there.day + 1)
    offered = meaning.places or [place for place in draft.places.values() if meaning.covers(place)]
    if not offered:
        raise draft.stop("none_to_offer", name=label_of(draft, meaning))
    place = max(offered, key=lambda place: place.prominence)
    draft.subject = place.id
    if _is_possible(draft, place):
        draft.offer(draft.words("add_it"), [draft.words("add", name=draft.name(place))])
    return True


def _is_possible(draft: Draft, place: Place) -> bool:
    trip, name = draft.trip, draft.name(place)
    for wish in draft.brief.constraints:
        said = stated.places_in(wish)
        if stated.refused_category(wish) in place.categories or (said and not said[1] and place.id in said[0]):
            draft.say("answer", "refused", name=name, wish=_quoted(draft, wish))
            return True
    dates = map(trip.brief.date, range(trip.brief.days))
    if all(dependable_spans(place.hours_on(date), date, trip.city_of(place)) == () for date in dates):
        draft.say("answer", "never_open", name=name)
        return False
    draft.say("answer", "outranked", name=name)
    if apart := [(metres_between(place, spot.place), draft.name(spot.place)) for spot in spots(draft)]:
        draft.say("answer", "apart", distance=length(min(apart)[0], draft.language), name=min(apart)[1])
    return True
