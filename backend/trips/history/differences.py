"""The difference between two plans, in words. It looks only at the plans, so it holds for every kind of edit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from backend.trips.merging import with_day_ids
from backend.trips.presenting import chips_of
from planner.base import Language, wall_clock
from planner.bookings import Booking
from planner.itinerary import Day, Note, Stop, Trip
from planner.messages import duration, listed
from planner.privacy import brief_without_profile
from planner.tables import table

MOST_NAMED = 3


def word(group: str, key: str, language: Language, **values: object) -> str:
    return str(table("history", "backend.trips")[group][key][language].format(**values))


def differences(old: Trip, new: Trip, language: Language) -> list[str]:
    teller = _Teller(with_day_ids(old), with_day_ids(new), language)
    parts = (teller.brief(), teller.bookings(), teller.days(), teller.stops(), teller.ideas(), teller.facts())
    return list(dict.fromkeys(line for part in parts for line in part))


@dataclass(frozen=True)
class _Teller:
    old: Trip
    new: Trip
    language: Language

    def brief(self) -> Iterator[str]:
        if self.old.brief == self.new.brief:
            return
        before, after = (
            {
                chip.id: chip.label
                for chip in chips_of(brief_without_profile(trip.brief).replace(language=self.language), trip)
            }
            for trip in (self.old, self.new)
        )
        yield from self._list(
            "wished", (text for id, text in after.items() if id != "days" and text not in before.values())
        )
        yield from self._list(
            "unwished", (text for id, text in before.items() if id not in after and text not in after.values())
        )

    def days(self) -> Iterator[str]:
        old, new = self.old.itinerary, self.new.itinerary
        before = {day.id: day for day in old.days}
        kept = [day.id for day in new.days if day.id in before]
        if len(old.days) != len(new.days):
            yield self._say("more_days" if len(new.days) > 1 else "one_day", n=len(new.days))
        if kept != [id for id in before if id in kept]:
            yield self._say("days_swapped")
        if (old.out, old.back) != (new.out, new.back):
            yield self._say("services")
        yield from self._note(old.note, new.note, word("words", "trip", self.language))
        hotels = [now.hotel for was, now in zip(old.days, new.days, strict=False) if was.hotel != now.hotel]
        yield from self._list("hotel", (self._name(hotel) for hotel in hotels if hotel))
        if hotels and not any(hotels):
            yield self._say("no_hotel")
        for number, day in enumerate(new.days, start=1):
            if day.id in before:
                yield from self._day(before[day.id], day, number)

    def stops(self) -> Iterator[str]:
        before, after = (
            {stop.id: (day.id, stop) for day in trip.itinerary.days for stop in day.stops}
            for trip in (self.old, self.new)
        )
        for number, day in enumerate(self.new.itinerary.days, start=1):
            yield from self._list("added", self._names(s for s in day.stops if s.id not in before), day=number)
            moved = (stop for stop in day.stops if stop.id in before and before[stop.id][0] != day.id)
            yield from self._list("moved", self._names(moved), day=number)
            for stop in day.stops:
                if stop.id in before:
                    yield from self._stop(before[stop.id][1], stop)
        for number, day in enumerate(self.old.itinerary.days, start=1):
            yield from self._list("removed", self._names(s for s in day.stops if s.id not in after), day=number)

    def ideas(self) -> Iterator[str]:
        before, after = ({idea.place: idea for idea in trip.itinerary.ideas} for trip in (self.old, self.new))
        yield from self._list("ideas_added", (self._name(id) for id in after if id not in before))
        gone = before.keys() - after.keys() - self.new.itinerary.place_ids
        yield from self._list("ideas_removed", (self._name(id) for id in before if id in gone))
        for id, idea in after.items():
            if id in before:
                yield from self._note(before[id].note, idea.note, self._name(id))

    def bookings(self) -> Iterator[str]:
        before, after = ({each.id: each for each in trip.itinerary.bookings} for trip in (self.old, self.new))

        def titles(bookings: Iterable[Booking]) -> Iterator[str]:
            return (booking.title or self._name(booking.place) for booking in bookings)

        yield from self._list("bookings_added", titles(each for id, each in after.items() if id not in before))
        yield from self._list(
            "bookings_changed", titles(each for id, each in after.items() if before.get(id, each) != each)
        )
        yield from self._list("bookings_removed", titles(each for id, each in before.items() if id not in after))

    def facts(self) -> Iterator[str]:
        changed = (id for id, place in self.new.places.items() if self.old.places.get(id, place) != place)
        yield from self._list("facts", map(self._name, changed))

    def _day(self, old: Day, new: Day, number: int) -> Iterator[str]:
        if old == new:
            return
        name = word("words", "day", self.language, day=number)
        if old.start != new.start:
            yield self._say("start", day=number, time=wall_clock(new.start))
        if old.locked != new.locked:
            yield self._say("locked" if new.locked else "unlocked", name=name)
        yield from self._note(old.note, new.note, name)
        yield from self._order(old.stops, new.stops, number)
        # A change of stops or bookings also drops the modes that it makes stale, which is not worth a line.
        same_way = [stop.place for stop in old.stops] == [stop.place for stop in new.stops] and old.hotel == new.hotel
        same_way = same_way and self.old.itinerary.bookings == self.new.itinerary.bookings
        if same_way and (old.mode, [s.mode for s in old.stops]) != (new.mode, [s.mode for s in new.stops]):
            yield self._say("mode", day=number)

    def _order(self, old: Sequence[Stop], new: Sequence[Stop], number: int) -> Iterator[str]:
        both = {stop.id for stop in old} & {stop.id for stop in new}
        before, after = ([stop.id for stop in stops if stop.id in both] for stops in (old, new))
        if before == after:
            return
        for stop in new:
            if [id for id in before if id != stop.id] == [id for id in after if id != stop.id]:
                way = "earlier" if after.index(stop.id) < before.index(stop.id) else "later"
                yield self._say(way, name=self._name(stop.place), day=number)
                return
        yield self._say("reordered", day=number)

    def _stop(self, old: Stop, new: Stop) -> Iterator[str]:
        name = self._name(new.place)
        if old.place != new.place:
            yield self._say("swapped", old=self._name(old.place), name=name)
            return
        if old.minutes != new.minutes:
            before, after = (duration(stop.minutes, self.language) for stop in (old, new))
            yield self._say("length", name=name, old=before, new=after)
        if old.pinned != new.pinned:
            yield self._say("unpinned" if new.pinned is None else "pinned", name=name, time=wall_clock(new.pinned or 0))
        if old.locked != new.locked:
            yield self._say("locked" if new.locked else "unlocked", name=name)
        yield from self._note(old.note, new.note, name)

    def _note(self, old: Note | None, new: Note | None, name: str) -> Iterator[str]:
        if old != new:
            yield self._say("noted" if old is None else "unnoted" if new is None else "renoted", name=name)

    def _list(self, key: str, names: Iterable[str], **values: Any) -> Iterator[str]:
        found = list(dict.fromkeys(names))
        if len(found) > MOST_NAMED + 1:
            found[MOST_NAMED:] = [word("words", "others", self.language, n=len(found) - MOST_NAMED)]
        if found:
            yield self._say(key, names=listed(found, self.language), **values)

    def _names(self, stops: Iterable[Stop]) -> Iterator[str]:
        return (self._name(stop.place) for stop in stops)

    def _name(self, place: str) -> str:
        return (self.new.places.get(place) or self.old.places[place]).name_in(self.language)

    def _say(self, key: str, **values: object) -> str:
        return word("changes", key, self.language, **values)
