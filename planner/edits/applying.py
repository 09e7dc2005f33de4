"""What each edit does to a trip."""

from collections.abc import Mapping

from planner.base import MAX_STOPS_A_DAY
from planner.edits import operations as ops
from planner.edits.restoring import Restore
from planner.habits import mealtime
from planner.itinerary import Day, Stop, Trip
from planner.places import Place
from planner.solving import best_slot, new_stop, reoptimise_day
from planner.travel import Travel

Current = Mapping[str, Place | None]


def apply(
    trip: Trip, edit: ops.Edit | Restore, *, current: Current, travel: Travel, new_id: str
) -> tuple[Trip, Restore]:
    """The edited trip and the edit's inverse, or an `EditError`.

    `current` has today's facts for the place that the edit names. `new_id` is for a stop that it adds, and must never
    have been used in this trip.
    """
    if isinstance(edit, Restore):
        edited = edit.onto(trip)
    else:
        edited = _without_spare_places(_without_stale_modes(trip, _edited(trip, edit, current, travel, new_id)))
    return edited, Restore.between(edited, trip)


def _edited(trip: Trip, edit: ops.Edit, current: Current, travel: Travel, new_id: str) -> Trip:
    match edit:
        case ops.Move():
            return _move(trip, edit)
        case ops.Add():
            return _add(trip, edit, current, travel, new_id)
        case ops.Remove():
            return _remove(trip, edit.stop)
        case ops.Swap():
            return _swap(trip, edit, current)
        case ops.SetLength():
            return _with_stop(trip, _find(trip, edit.stop)[1].replace(minutes=edit.minutes))
        case ops.Pin():
            return _with_stop(trip, _find(trip, edit.stop)[1].replace(pinned=edit.time))
        case ops.SetHotel():
            return _set_hotel(trip, edit, current)
        case ops.SetDayStart():
            day = _day(trip, edit.day)
            return trip.with_day(edit.day, day.replace(start=edit.time, breakfast=min(day.breakfast, edit.time)))
        case ops.Reoptimise():
            _day(trip, edit.day)
            return trip.with_day(edit.day, reoptimise_day(trip, edit.day, travel))
        case ops.AcceptChanges():
            return _accept_changes(trip, edit, current)


def _move(trip: Trip, edit: ops.Move) -> Trip:
    day, stop = _find(trip, edit.stop)
    if (edit.day, edit.before) == (day, stop.id):
        return trip
    rest = _remove(trip, stop.id)
    slot = _slot(rest, edit.day, edit.before)
    if (edit.day, slot) == (day, trip.itinerary.days[day].stops.index(stop)):
        return trip
    return _insert(rest, _moved(stop), edit.day, slot)


def _moved(stop: Stop) -> Stop:
    """A meal still waits for its hour wherever it goes. A sight's wait belonged to its old slot."""
    return stop if stop.meal else stop.replace(not_before=None)


def _add(trip: Trip, edit: ops.Add, current: Current, travel: Travel, new_id: str) -> Trip:
    slot = _slot(trip, edit.day, edit.before)
    place = _visitable(trip, edit.place, current)
    trip = _with_place(trip, place)
    stop = new_stop(trip, place, new_id, edit.day)
    if edit.before is None:
        slot = best_slot(trip, stop, edit.day, travel)
    return _insert(trip, stop, edit.day, slot)


def _remove(trip: Trip, id: str) -> Trip:
    index, _ = _find(trip, id)
    day = trip.itinerary.days[index]
    return trip.with_day(index, day.replace(stops=tuple(stop for stop in day.stops if stop.id != id)))


def _swap(trip: Trip, edit: ops.Swap, current: Current) -> Trip:
    day, stop = _find(trip, edit.stop)
    if stop.place == edit.place:
        return trip
    place = _visitable(trip, edit.place, current)
    trip = _with_place(trip, place)
    other = next((other for each in trip.itinerary.days for other in each.stops if other.place == place.id), None)
    if other:
        return _with_stop(_with_stop(trip, _in_slot(trip, stop, other)), _in_slot(trip, other, stop))
    return _with_stop(trip, _in_slot(trip, stop, new_stop(_remove(trip, stop.id), place, stop.id, day)))


def _in_slot(trip: Trip, slot: Stop, comer: Stop) -> Stop:
    """The slot keeps its id and pin, and its meal if that can be eaten at the new place."""
    stop = slot.replace(place=comer.place, minutes=comer.minutes)
    if trip.places[comer.place].kind != trip.places[slot.place].kind:
        stop = stop.replace(meal=comer.meal, not_before=comer.not_before)
    elif stop.meal and stop.meal != comer.meal:
        stop = stop.replace(minutes=mealtime(stop.meal, trip.city.country).minutes)
    return _moved(stop)


def _set_hotel(trip: Trip, edit: ops.SetHotel, current: Current) -> Trip:
    place = _place(trip, edit.place, current)
    if place.kind != "hotel":
        raise _refusal(trip, "not_a_hotel", name=place.name_in(trip.brief.language))
    days = trip.itinerary.days
    leaving = len(days) - 1 if trip.itinerary.back else None
    for index, day in enumerate(days):
        if day.hotel or index != leaving:
            trip = trip.with_day(index, day.replace(hotel=place.id))
    return _with_place(trip, place)


def _accept_changes(trip: Trip, edit: ops.AcceptChanges, current: Current) -> Trip:
    if edit.place not in trip.places:
        raise _refusal(trip, "not_in_trip")
    if not (place := current.get(edit.place)):
        raise _refusal(trip, "unlisted", name=trip.places[edit.place].name_in(trip.brief.language))
    return _with_place(trip, place)


def _place(trip: Trip, id: str, current: Current) -> Place:
    """A place already in the itinerary keeps the facts that it was planned on."""
    place = trip.places[id] if id in trip.itinerary.place_ids else current.get(id)
    if not place:
        raise _refusal(trip, "no_place", city=trip.city.name_in(trip.brief.language))
    return place


def _visitable(trip: Trip, id: str, current: Current) -> Place:
    place = _place(trip, id, current)
    if place.kind not in ("sight", "food"):
        raise _refusal(trip, "not_a_stop", name=place.name_in(trip.brief.language))
    return place


def _find(trip: Trip, id: str) -> tuple[int, Stop]:
    for index, day in enumerate(trip.itinerary.days):
        for stop in day.stops:
            if stop.id == id:
                return index, stop
    raise _refusal(trip, "no_stop")


def _day(trip: Trip, index: int) -> Day:
    if index >= len(trip.itinerary.days):
        raise _refusal(trip, "no_day", days=len(trip.itinerary.days))
    return trip.itinerary.days[index]


def _slot(trip: Trip, day: int, before: str | None) -> int:
    """Where one more stop goes, if the day has room for it."""
    ids = [stop.id for stop in _day(trip, day).stops]
    if len(ids) >= MAX_STOPS_A_DAY:
        raise _refusal(trip, "day_full", most=MAX_STOPS_A_DAY)
    if before is not None and before not in ids:
        raise _refusal(trip, "other_day", day=day + 1)
    return len(ids) if before is None else ids.index(before)


def _insert(trip: Trip, stop: Stop, index: int, slot: int) -> Trip:
    day = trip.itinerary.days[index]
    return trip.with_day(index, day.replace(stops=(*day.stops[:slot], stop, *day.stops[slot:])))


def _with_stop(trip: Trip, new: Stop) -> Trip:
    index, _ = _find(trip, new.id)
    day = trip.itinerary.days[index]
    return trip.with_day(index, day.replace(stops=tuple(new if stop.id == new.id else stop for stop in day.stops)))


def _with_place(trip: Trip, place: Place) -> Trip:
    return trip.replace(places={**trip.places, place.id: place})


def _without_spare_places(trip: Trip) -> Trip:
    used = trip.itinerary.place_ids | trip.brief.places_named
    return trip.replace(places={id: place for id, place in trip.places.items() if id in used})


def _without_stale_modes(before: Trip, trip: Trip) -> Trip:
    """A mode was chosen for one pair of places: the taxi across town is no way to get next door."""
    old = _leg_ends(before)
    stale = {leg for leg, ends in _leg_ends(trip).items() if old.get(leg) != ends}
    for index, day in enumerate(trip.itinerary.days):
        stops = tuple(stop.replace(mode=None) if stop.id in stale else stop for stop in day.stops)
        trip = trip.with_day(index, day.replace(stops=stops, mode=None if index in stale else day.mode))
    return trip


def _leg_ends(trip: Trip) -> dict[str | int, object]:
    """Where each leg starts and ends, by the id of the stop that it leads to, or the index of the day it closes."""

    def spot(id: str | None) -> object:
        return id and (id, trip.places[id].lat, trip.places[id].lon)

    itinerary = trip.itinerary
    ends: dict[str | int, object] = {}
    here = "station" if itinerary.out else spot(itinerary.days[0].hotel)
    for index, day in enumerate(itinerary.days):
        for stop in day.stops:
            ends[stop.id] = here, spot(stop.place)
            here = spot(stop.place)
        ends[index] = here, spot(day.hotel)
        here = spot(day.hotel)
    return ends


def _refusal(trip: Trip, code: str, **details: object) -> ops.EditError:
    return ops.EditError(code, trip.brief.language, **details)
