"""Whether an edit made on an older version of a trip still means what its author meant."""

from planner.edits import operations as ops
from planner.itinerary import Trip


def conflict(edit: ops.Edit, *, seen: Trip, now: Trip) -> bool:
    """True where the edit would overwrite a change that its author has not seen, or has lost its object."""
    return _relied_on(edit, seen) != _relied_on(edit, now)


def _relied_on(edit: ops.Edit, trip: Trip) -> object:
    days = trip.itinerary.days
    stops = {stop.id: (index, stop) for index, day in enumerate(days) for stop in day.stops}

    def facts(id: str | None, *fields: str) -> object:
        return [getattr(stops[id][1], field) for field in ("place", *fields)] if id in stops else None

    def day_of(id: str | None) -> int | None:
        return stops[id][0] if id in stops else None

    def stops_at(place: str) -> set[str]:
        return {id for id, (_, stop) in stops.items() if stop.place == place}

    match edit:
        case ops.Move():
            return facts(edit.stop), day_of(edit.stop), day_of(edit.before)
        case ops.Add():
            return stops_at(edit.place), day_of(edit.before)
        case ops.Remove():
            return facts(edit.stop)
        case ops.Swap():
            return facts(edit.stop), stops_at(edit.place)
        case ops.SetLength():
            return facts(edit.stop, "minutes")
        case ops.Pin():
            return facts(edit.stop, "pinned"), day_of(edit.stop)
        case ops.SetHotel():
            return [day.hotel for day in days]
        case ops.SetDayStart():
            return [day.start for day in days[edit.day : edit.day + 1]]
        case ops.Reoptimise():
            return [stop.id for day in days[edit.day : edit.day + 1] for stop in day.stops]
        case ops.AcceptChanges():
            return edit.place in trip.places
