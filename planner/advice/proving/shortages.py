"""Why nothing at all is on offer for something that the trip needs."""

from collections.abc import Mapping, Sequence

import numpy as np

from planner.advice.proving.claims import certain, needs_something
from planner.advice.proving.model import Model, periods
from planner.advice.proving.stock import Shelf
from planner.advice.proving.times import ANY_TIME, cells, possible_spans
from planner.advice.words import Words
from planner.base import wall_clock
from planner.describing import describe, figure
from planner.items import Item
from planner.journeys import has_timetable
from planner.messages import listed, say
from planner.places import Place
from planner.solving.conditions import Condition, Limit

_PLACES_SHOWN = 4
# The items of a shelf that are in question.
Picks = list[tuple[Shelf, np.ndarray]]


def name_of(item: Item, words: Words) -> str:
    if service := item.service:
        return words(f"{service.mode if has_timetable(service) else 'journey'}_{item.direction}", code=service.code)
    assert item.place
    return item.place.name_in(words.language)


class Shortages:
    def __init__(self, model: Model, labels: Mapping[Condition, str]) -> None:
        """`labels` has the wish that each condition comes from."""
        self.model, self.labels, self.stock, self.brief = model, labels, model.stock, model.brief
        self.say = Words(self.brief.language, "proof")
        self.nights = [self.stock.nights(rooms) for rooms in model.offers.rooms]

    def first(self) -> list[str]:
        model = self.model
        for index, need in enumerate(model.offers.limits):
            if needs_something(need) and need in certain(model.claim):
                for days in periods(need):
                    if not any(offer.most[index] and offer.day in days for offer in model.offers.all):
                        return self._unmet(need, days)
        services = self.stock.services
        for way, offers, day in (("out", model.outs, 0), ("back", model.backs, self.brief.days - 1)):
            if model.by_rail and not offers:
                picks = [(services, np.array([item.direction == way for item in services.items]))]
                return self._ruled_out(picks, (day,), f"every_{way}")
        for day in range(self.brief.days - 1) if self.stock.hotels else ():
            if not any(night.day == day for night in model.nights):
                reasons = self._ruled_out([(shelf, shelf.allowed) for shelf in self.nights], (day,), "every_hotel")
                return reasons and [self.say("needs_bed"), *reasons]
        return []

    def _unmet(self, need: Limit, days: tuple[int, ...]) -> list[str]:
        wish, select = self.labels[need], need.rule.select
        if not days:
            return [self.say("no_such_day", wish=wish, n=self.brief.days)]
        shelves = (self.stock.sights, *self.stock.food, *self.nights, self.stock.services)
        picks = [(shelf, helps) for shelf in shelves if (helps := shelf.amounts(need) > 0).any()]
        if not picks and select.modes and not self.stock.services.selected(select).any() and not select.tags:
            modes = listed((say(f"word.{mode}", self.brief.language) for mode in select.modes), self.brief.language)
            return [self.say(f"no_service_{select.direction or 'either'}", mode=modes, city=self._city())]
        if not picks:
            return [self.say("nothing", wish=wish, city=self._city())]
        if all(shelf in self.nights for shelf, _ in picks) and days == (self.brief.days - 1,):
            return [self.say("no_night", wish=wish, n=self.brief.days)]
        return self._ruled_out(picks, days, "every_match", wish=wish) or self._shut(picks, need, days)

    def _city(self) -> str:
        return self.stock.task.city.name_in(self.brief.language)

    def _left(self, picks: Picks, days: Sequence[int]) -> tuple[list[Item], list[Limit]]:
        """The items that no ban rules out on all of these days, and the bans that rule out the others."""
        left, used = [], {}
        for shelf, picked in picks:
            for ban in self.model.offers.bans:
                hit = picked & (shelf.amounts(ban) > 0)
                if set(days) <= set(ban.days) and not shelf.is_open(ban) and hit.any():
                    used[ban], picked = True, picked & ~hit
            left += [shelf.items[index] for index in np.flatnonzero(picked).tolist()]
        return left, list(used)

    def _ruled_out(self, picks: Picks, days: Sequence[int], key: str, **values: str) -> list[str]:
        left, bans = self._left(picks, days)
        if left:
            return []
        items = [shelf.items[index] for shelf, picked in picks for index in np.flatnonzero(picked).tolist()]
        count = len({item.place.id if item.place else id(item) for item in items})
        wishes = self.say.quoted((self.labels[ban] for ban in bans), either=True)
        reasons = [self.say(key, n=count, name=name_of(items[0], self.say), bans=wishes, city=self._city(), **values)]
        return reasons + self._nearest(picks, bans)

    def _nearest(self, picks: Picks, bans: Sequence[Limit]) -> list[str]:
        """What comes closest to the last ban's bound, of all that the other bans leave."""
        *others, ban = bans
        rule = ban.rule
        figures = [
            (shelf.values(rule)[index], shelf.items[index])
            for shelf, picked in picks
            for index in np.flatnonzero(picked & (shelf.amounts(ban) > 0)).tolist()
            if not any(other.amount(shelf.items[index], self.stock.task.by_id) for other in others)
        ]
        if rule.per != "item" or rule.measure == "rooms" or not figures:
            return []
        value, item = min(figures, key=lambda pair: abs(pair[0] - rule.bound))
        text = figure(rule, int(value), self.brief.language)
        return [
            self.say(
                "nearest_beds" if rule.measure == "beds" else "nearest",
                name=name_of(item, self.say),
                value=text,
                wish=self.labels[ban],
            )
        ]

    def _shut(self, picks: Picks, need: Limit, days: tuple[int, ...]) -> list[str]:
        left, bans = self._left(picks, days)
        places = list({item.place.id: item.place for item in left if item.place and item.kind != "night"}.values())
        timed = [limit for limit in (*self.model.offers.bans, need) if limit.on_time and any(map(limit.concerns, left))]
        wishes = self.say.quoted(
            self.labels[limit] if limit.some else describe(limit.rule, self.stock.task.by_id, self.brief.language)
            for limit in timed
        )
        everyday = [limit for limit in timed if set(days) <= set(limit.days) and all(map(limit.concerns, left))]
        if not any(all(cell.counts(limit) == limit.some for limit in everyday) for cell in cells(everyday)):
            return [self.say("contrary_times", wishes=wishes)]
        hours = [text for place in places[:_PLACES_SHOWN] if (text := self._hours(place, days))]
        if not hours:
            return []
        more = [self.say("more_shut", n=len(places) - _PLACES_SHOWN)] if len(places) > _PLACES_SHOWN else []
        others = [self.say("others_banned", bans=self.say.quoted(map(self.labels.__getitem__, bans)))] if bans else []
        return [*hours, *more, *others, *([self.say("no_time", wishes=wishes)] if timed else [])]

    def _hours(self, place: Place, days: Sequence[int]) -> str:
        name, language = place.name_in(self.brief.language), self.brief.language
        dates = list(dict.fromkeys(map(self.brief.date, days)))
        city = self.stock.task.city
        spans = {span for date in dates for span in possible_spans(place.hours_on(date), date, city)}
        if ANY_TIME in spans:
            return ""
        named = [self.say.date(date) for date in dates if date]
        when = listed(named, language) if len(named) < 3 else f"{named[0]} – {named[-1]}"
        if not spans:
            return self.say("closed_on" if when else "closed", name=name, when=when)
        widest = [a for a in sorted(spans) if not any(a != b and b[0] <= a[0] and a[1] <= b[1] for b in spans)]
        hours = listed(
            (f"{wall_clock(int(opens))}–{wall_clock(int(closes))}" for opens, closes in widest), language, either=True
        )
        return self.say("opens_on" if len(named) == 1 else "opens", name=name, hours=hours, when=when)
