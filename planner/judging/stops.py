"""Which of the names in an itinerary's text are its stops, and which figures belong to each."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from planner.base import MAX_DAYS, MAX_STOPS_A_DAY, read_clock
from planner.itinerary import Meal
from planner.judging.figures import Figures, figures_in
from planner.judging.layout import DayText, Passage, days_in
from planner.judging.stated import StatedDay, StatedPlan, StatedStop, TravelClaim
from planner.judging.words import first_of, pattern
from planner.places import PlaceKind
from planner.reading.names import NameIndex
from planner.spotting import Spotted, spot
from planner.tables import table

_BRACKETED = re.compile(r"\([^()]*\)")
_LOOK_BACK = 90
_NOON = 12 * 60


def stated_in_text(text: str, index: NameIndex, today: dt.date) -> StatedPlan:
    """`today` only settles a date without a year, or a bare weekday."""
    days = days_in(text, today)[: MAX_DAYS + 1]
    return StatedPlan([_day(day, index) for day in days], _first_date(days, today))


def _first_date(days: Sequence[DayText], today: dt.date) -> dt.date | None:
    for at, day in enumerate(days):
        if day.date:
            return day.date - dt.timedelta(days=at)
    for at, day in enumerate(days):
        if day.weekday is not None:
            return today + dt.timedelta(days=(day.weekday - at - today.weekday()) % 7)
    return None


def _day(text: DayText, index: NameIndex) -> StatedDay:
    day = _DayReader(index).read([passage for passage in text.passages if not passage.title])
    if not day.stops:
        day = _DayReader(index).read(text.passages)
    return day


class _DayReader:
    """Reads down a day. A time, a meal or a way that has no name beside it waits for the stop on the next line."""

    def __init__(self, index: NameIndex) -> None:
        self.index, self.day = index, StatedDay()
        self.part: int | None = None
        self.latest = 0
        self.time: tuple[int, int | None] | None = None
        self.meal: Meal | None = None
        self.way: tuple[int, TravelClaim] | None = None
        self.last: StatedStop | None = None
        """The stop that a line with no name of its own tells more about."""
        self.remark = 0
        """The line that a remark began on."""

    def read(self, passages: Sequence[Passage]) -> StatedDay:
        for passage in passages:
            if len(self.day.stops) <= MAX_STOPS_A_DAY:
                self._read(passage)
        return self.day

    def _read(self, passage: Passage) -> None:
        text, words = passage.text, re.sub(r"^\W+", "", passage.text)
        if pattern("layout", "remark").match(words) or self.remark == passage.line:
            labelled = passage.opens and ":" in words[:24]
            self.remark = passage.line if labelled else self.remark
            return
        label = pattern("layout", "detail").match(words)
        detail = bool(label and re.match(r" ?:|[ ]?\d| daily| on ", words[label.end() :]))
        lead = _BRACKETED.sub("", text)[:40]
        if not detail and (part := first_of("parts", lead)):
            self.part = max(read_clock(table("words/itineraries")["parts"][part]["from"]), self.part or 0)
        meal = None if detail else cast(Meal | None, first_of("meals", text))
        afternoon = max(self.latest, self.part or 0) >= _NOON or meal == "dinner"
        figures = figures_in(text, self.index.city.currency, afternoon=afternoon)
        names = spot(text, self.index, self._kind(text, meal))
        chosen = [] if detail else self._stops_among(names, passage)
        if meal:
            self.day.meals.add(meal)
        if passage.opens and not detail and (figures.times or meal or passage.heading):
            self.last, self.meal, self.time = None, meal, None
        stops = [(name, self._add(name, passage, meal)) for name in chosen]
        if not detail:
            self._place_times(figures, stops, passage)
        self._place_claims(figures, stops, names, passage, detail)
        if stops:
            self.last, self.meal = stops[-1][1], None

    def _kind(self, text: str, meal: Meal | None) -> PlaceKind | None:
        if pattern("cues", "sleeps").search(text):
            return "hotel"
        return "food" if meal or self.meal or pattern("cues", "eats").search(text) else None

    def _stops_among(self, names: Sequence[Spotted], passage: Passage) -> list[Spotted]:
        text, chosen = passage.text, list[Spotted]()
        for at, name in enumerate(names):
            before = text[max(name.start - _LOOK_BACK, 0) : name.start]
            if before.count("(") > before.count(")"):
                # Another name for the same place: "Rock Church (Temppeliaukio)".
                follows = chosen and re.fullmatch(r" ?\(", text[chosen[-1].end : name.start])
                if follows and not chosen[-1].place and text[name.end :].startswith(")"):
                    chosen[-1] = replace(chosen[-1], places=name.places)
                elif passage.opens and at == 0 and name.place and before.endswith("(") and self._heads(before):
                    chosen.append(name)
                continue
            if self._is_passed(name, text):
                continue
            if not name.place and pattern("cues", "no_stop").search(name.name):
                continue
            between = _BRACKETED.sub("", text[chosen[-1].end : name.start]) if chosen else "-"
            describes = name.place is None and re.search(r":|[-–—] ", between)
            joined = bool(chosen) and pattern("cues", "joins").match(between) and not describes
            leads = passage.opens and not chosen and (name.place or (at == 0 and self._heads(before)))
            cued = pattern("cues", "goes").search(before) or (name.place and pattern("cues", "at").search(before))
            if (joined or leads or cued) and not self._is_again(name, chosen):
                chosen.append(name)
        return chosen

    def _is_passed(self, name: Spotted, text: str) -> bool:
        before, after = text[max(name.start - _LOOK_BACK, 0) : name.start], text[name.end :]
        return bool(pattern("cues", "passes").search(before) or pattern("cues", "beside").match(after))

    def _heads(self, before: str) -> bool:
        """Whether so little comes before a name that the item is about it."""
        return not re.search(r"\b[a-z]{3,} [a-z]{2,}|[\u3400-\u9fff]{5}", before.rpartition(":")[2])

    def _is_again(self, name: Spotted, chosen: Sequence[Spotted]) -> bool:
        return any(each.name == name.name or (name.place and each.place == name.place) for each in chosen)

    def _add(self, name: Spotted, passage: Passage, meal: Meal | None) -> StatedStop:
        """A heading and the line under it, or "walk to X" and then "X", are one visit."""
        before = self.day.stops[-1] if self.day.stops else None
        if before and (before.places[:1] == name.places[:1] if name.places else before.name == name.name):
            return before
        eats = name.place is None or name.place.kind == "food"
        stop = StatedStop(name.name, name.places, passage.line, not_before=self.part)
        stop.meal = (meal or self.meal) if eats else None
        if self.way:
            self._travels(stop, *self.way)
        self.day.stops.append(stop)
        self.way = None
        return stop

    def _place_times(self, figures: Figures, stops: Sequence[tuple[Spotted, StatedStop]], passage: Passage) -> None:
        """One time before several names is when the first starts and the last ends."""
        given: dict[int, tuple[int, int | None]] = {0: self.time} if self.time and stops else {}
        for at, start, end in figures.times:
            self.latest = max(self.latest, start)
            if not stops and passage.opens and not any(isinstance(c, TravelClaim) for _, c in figures.claims):
                # The hours of a whole morning are not those of its first stop.
                self.time = start, None if first_of("parts", passage.text) else end
            elif stops:
                behind = [n for n, (name, _) in enumerate(stops) if name.start < at]
                trails = behind and behind[-1] not in given and at - stops[behind[-1]][0].end < 14
                given.setdefault(behind[-1] if trails else min(len(behind), len(stops) - 1), (start, end))
        for number, (start, end) in given.items():
            sharing = [stop for _, stop in stops[number : min((n for n in given if n > number), default=None)]]
            sharing[0].start = start
            for stop in sharing:
                stop.timed = True
                if end is not None and len(sharing) == 1:
                    stop.minutes = end - start
        if stops:
            self.time = None

    def _place_claims(
        self,
        figures: Figures,
        stops: Sequence[tuple[Spotted, StatedStop]],
        names: Sequence[Spotted],
        passage: Passage,
        detail: bool,
    ) -> None:
        def owner(at: int) -> StatedStop | None:
            behind = [stop for name, stop in stops if name.start < at]
            return behind[-1] if behind else stops[0][1] if stops else self.last

        text = passage.text
        for at, minutes in figures.lengths:
            if (stop := owner(at)) and stop.minutes is None:
                stop.minutes = minutes
        for at, claim in figures.claims:
            if not isinstance(claim, TravelClaim):
                # Beside a name that is no stop, the figure is about that place.
                other = [n for n in names if n.place and n.start < at and not self._is_passed(n, text)][-1:]
                if (stop := owner(at)) and (not other or other[0].place in stop.places or not stop.places):
                    stop.claims.append((passage.line, claim))
                continue
            origins = [n for n in names if re.search(r"(from( the)? |从|距离?)$", text[: n.start], re.IGNORECASE)]
            if origins or re.search(r"\bfrom (the |your )?(hotel|station|airport|cent)|从酒店", text, re.IGNORECASE):
                if not (origins and origins[0].place):
                    continue
                claim = replace(claim, origin=origins[0].place)
            ahead = [stop for name, stop in stops if name.start > at]
            bracketed = text.count("(", 0, at) > text.count(")", 0, at)
            onward = re.search(r"\b(then|next)\b|之后|随后|然后|下一", text[max(at - 30, 0) : at + 40], re.IGNORECASE)
            if ahead and not (bracketed and len(ahead) < len(stops) and not onward):
                self._travels(ahead[0], passage.line, claim)
            elif (stop := owner(at)) and (detail or claim.origin or stops or not passage.opens) and not onward:
                self._travels(stop, passage.line, claim)
            else:
                self.way = passage.line, claim

    def _travels(self, stop: StatedStop, line: int, claim: TravelClaim) -> None:
        stop.claims.append((line, claim))
        stop.mode = stop.mode or (None if claim.origin else claim.mode)
