"""What differs between two briefs, or two plans, in words. A reply is made of these, so it claims nothing else."""

from collections.abc import Iterator, Mapping, Sequence

from planner.base import Language, wall_clock
from planner.brief import Brief
from planner.chips import Chip, chips
from planner.conversation.draft import faults_of, fresh
from planner.conversation.replies import Line, say, sum_of
from planner.items import price_of
from planner.itinerary import Stop, Trip
from planner.messages import duration, listed
from planner.places import City, Place
from planner.scheduling import schedule
from planner.tables import table
from planner.travel import Travel

_MOST_NAMED = 4
_MOST_FAULTS = 3


def brief_lines(
    old: Brief, new: Brief, language: Language, *, cities: Sequence[City], places: Mapping[str, Place]
) -> list[Line]:
    before, after = (
        {chip.id: chip for chip in chips(brief.replace(language=language), cities=cities, places=places)}
        for brief in (old, new)
    )
    # A city's chip has another id once it is one of several.
    same = {chip.label for chip in before.values()} & {chip.label for chip in after.values()}
    before, after = (
        {id: chip for id, chip in each.items() if chip.kind != "city" or chip.label not in same}
        for each in (before, after)
    )
    # Everyone on the trip reads the chat, so what came from the owner's profile is not named.
    before, after = ({id: _discreet(chip, language) for id, chip in each.items()} for each in (before, after))
    lines = []
    for id, chip in after.items():
        if id in before and before[id].label != chip.label and id != "budget":
            lines.append(Line(kind="added", text=f"{before[id].label} → {chip.label}"))
        elif id not in before and id != "budget":
            lines.append(Line(kind="added", text=chip.label))
    gone = [chip for id, chip in before.items() if id not in after and id != "budget" and chip.kind != "unread"]
    return lines + [Line(kind="dropped", text=say("dropped", language, wish=chip.label)) for chip in gone]


def _discreet(chip: Chip, language: Language) -> Chip:
    private = chip.origin.how == "profile" and chip.kind in ("interest", "wish", "budget")
    return chip.replace(label=table("profiles")["unnamed"][language]) if private else chip


def plan_lines(old: Trip | None, new: Trip, language: Language, travel: Travel) -> list[Line]:
    """`travel` is that of the new plan's city. Faults that the change brought come last."""
    new = _in(new, language)
    total, faults = schedule(new, travel).costs.total, faults_of(new, travel)
    if old is None or old.city.id != new.city.id:
        texts = [say("planned", language, n=len(new.itinerary.days), total=sum_of(total, language))]
    else:
        old = _in(old, language)
        texts = [*_Stops(old, new, travel).texts(), *_hotels(old, new), *_services(old, new)]
        if (before := schedule(old, travel).costs.total).amount != total.amount:
            texts.append(say("total", language, old=sum_of(before, language), new=sum_of(total, language)))
        faults = [f for f in faults if f.severity == "error" or f in fresh(faults, faults_of(old, travel))]
    warnings = [Line(kind="warning", text=fault.message) for fault in faults[:_MOST_FAULTS]]
    return [Line(kind="plan", text=text) for text in texts or [say("plan_same", language)]] + warnings


def _in(trip: Trip, language: Language) -> Trip:
    return trip.replace(brief=trip.brief.replace(language=language))


class _Stops:
    def __init__(self, old: Trip, new: Trip, travel: Travel) -> None:
        self.old, self.new, self.language = old, new, new.brief.language
        self.before, self.after = _by_place(old), _by_place(new)
        self.starts = {visit.id: visit.start for day in schedule(new, travel).days for visit in day.stops}

    def name(self, place: str) -> str:
        return (self.new.places.get(place) or self.old.places[place]).name_in(self.language)

    def say(self, key: str, place: str, **values: object) -> str:
        day, stop = self.after.get(place) or self.before[place]
        time = wall_clock(self.starts.get(stop.id, 0))
        return say(key, self.language, name=self.name(place), day=day + 1, time=time, **values)

    def some(self, places: Sequence[str]) -> str:
        names = [self.name(place) for place in places]
        if len(names) <= _MOST_NAMED:
            return listed(names, self.language)
        first = say("comma", self.language).join(names[:_MOST_NAMED])
        return say("and_more", self.language, names=first, n=len(names) - _MOST_NAMED, all=len(names))

    def texts(self) -> Iterator[str]:
        """A line for each change where they are few, and otherwise a line for each kind."""
        before, after = self.before, self.after
        added = [place for place in after if place not in before]
        gone = {before[place][1].id: place for place in before if place not in after}
        moved = [place for place in after if place in before and before[place][0] != after[place][0]]
        touched = {
            stops[place][0] for stops in (before, after) for place in (*added, *gone.values(), *moved) if place in stops
        }
        if len({after[place][1].id for place in added} | gone.keys()) + len(moved) > _MOST_NAMED:
            for key, places in (("added_many", added), ("removed_many", list(gone.values())), ("moved_many", moved)):
                yield from [say(key, self.language, names=self.some(places))] if places else ()
            return
        for place in added:
            old = gone.pop(after[place][1].id, None)
            yield self.say("swapped", place, old=self.name(old)) if old else self.say("added", place)
        yield from (self.say("removed", place) for place in gone.values())
        yield from (self.say("moved", place) for place in moved)
        yield from self._timings(touched)

    def _timings(self, told: set[int]) -> Iterator[str]:
        """For the days whose stops are the same."""
        for index, (old, new) in enumerate(zip(self.old.itinerary.days, self.new.itinerary.days, strict=False)):
            if index in told:
                continue
            if [stop.place for stop in old.stops] != [stop.place for stop in new.stops]:
                yield say("reordered", self.language, day=index + 1)
            if abs(old.start - new.start) >= 15 and new.stops:
                yield say(
                    "sets_off", self.language, day=index + 1, old=wall_clock(old.start), new=wall_clock(new.start)
                )
            lengths = {stop.place: stop.minutes for stop in old.stops}
            for stop in new.stops:
                if abs(lengths.get(stop.place, stop.minutes) - stop.minutes) >= 15:
                    yield self.say("lasts", stop.place, length=duration(stop.minutes, self.language))


def _by_place(trip: Trip) -> dict[str, tuple[int, Stop]]:
    return {stop.place: (index, stop) for index, day in enumerate(trip.itinerary.days) for stop in day.stops}


def _hotels(old: Trip, new: Trip) -> Iterator[str]:
    language, slept = new.brief.language, {day.hotel for day in old.itinerary.days}
    for id in dict.fromkeys(day.hotel for day in new.itinerary.days if day.hotel and day.hotel not in slept):
        hotel = new.places[id]
        price = price_of(hotel, new.city.currency)
        key, nightly = ("hotel_at", sum_of(price, language)) if price else ("hotel", "")
        yield say(key, language, name=hotel.name_in(language), price=nightly)


def _services(old: Trip, new: Trip) -> Iterator[str]:
    for way in ("out", "back"):
        if (service := getattr(new.itinerary, way)) and service != getattr(old.itinerary, way):
            key = way if service.code else f"{way}_at"
            yield say(key, new.brief.language, code=service.code, time=wall_clock(service.departs))
