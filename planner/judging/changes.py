"""What a repair did to a plan."""

from collections.abc import Iterator
from typing import Literal

from planner.base import Value, wall_clock
from planner.hours import dependable_spans
from planner.itinerary import Trip
from planner.judging.words import say
from planner.messages import listed
from planner.places import Place
from planner.schedule import Schedule

# A smaller shift is no news.
_RETIMED = 45


class Change(Value):
    kind: Literal["dropped", "repeated", "moved", "retimed", "added", "hotel"]
    message: str


def changes_between(written: Trip, repaired: Trip, scheduled: Schedule) -> Iterator[Change]:
    """`written` is from `to_repair`, and `scheduled` is the schedule of `repaired`."""
    language = repaired.brief.language
    now: dict[str, list[tuple[int, int]]] = {}
    for index, scheduled_day in enumerate(scheduled.days):
        for visit in (visit for visit in scheduled_day.stops if visit.number):
            now.setdefault(visit.source_id, []).append((index, visit.start))
    for index, day in enumerate(written.itinerary.days):
        for stop in day.stops:
            place = written.places[stop.place].name_in(language)
            if not now.get(stop.place):
                kind: Literal["repeated", "dropped"] = "repeated" if stop.place in now else "dropped"
                closed = kind == "dropped" and _is_never_open(written.places[stop.place], repaired)
                yield Change(kind=kind, message=say("closed" if closed else kind, language, place=place))
                continue
            after, start = now[stop.place].pop(0)
            if after != index:
                yield Change(
                    kind="moved", message=say("moved", language, place=place, before=index + 1, after=after + 1)
                )
            elif stop.not_before is not None and abs(start - stop.not_before) >= _RETIMED:
                times = {"before": wall_clock(stop.not_before), "after": wall_clock(start)}
                yield Change(kind="retimed", message=say("retimed", language, place=place, day=index + 1, **times))
    for index, day in enumerate(repaired.itinerary.days):
        added = [repaired.places[s.place] for s in day.stops if s.place not in written.itinerary.place_ids]
        if names := listed((place.name_in(language) for place in added), language):
            yield Change(kind="added", message=say("added", language, day=index + 1, names=names))
    if len(repaired.itinerary.days) > 1 and (hotel := repaired.itinerary.days[0].hotel):
        yield Change(kind="hotel", message=say("hotel", language, place=repaired.places[hotel].name_in(language)))


def _is_never_open(place: Place, trip: Trip) -> bool:
    dates = map(trip.brief.date, range(trip.brief.days))
    return all(dependable_spans(place.hours_on(date), date, trip.city) == () for date in dates)
