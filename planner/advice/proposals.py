"""Edits that might clear a finding, from the gentlest kind to the harshest."""

from collections.abc import Callable, Iterator, Sequence

from planner.advice.substitutes import Substitutes
from planner.advice.values import Remedy
from planner.advice.words import Words
from planner.algebra import Compare, leaves
from planner.base import DAY, wall_clock
from planner.categories import is_snack
from planner.edits import operations as ops
from planner.findings import Finding
from planner.habits import Mealtime, least_minutes, mealtime, usual_minutes
from planner.hours import dependable_spans
from planner.items import price_of, selects
from planner.itinerary import Meal, Trip
from planner.messages import duration, say
from planner.places import Place
from planner.schedule import Schedule, Visit
from planner.solving import new_stop

_BLAMED, _EARLIER = 3, 10
_EARLIEST_START = 6 * 60
_SHORTEST_SNACK = 15
Remedies = Iterator[Remedy]


def _fives(minutes: int) -> int:
    return -(-minutes // 5) * 5


class Proposals:
    def __init__(self, finding: Finding, trip: Trip, schedule: Schedule, places: Sequence[Place]) -> None:
        self.finding, self.trip, self.schedule = finding, trip, schedule
        self.language, self.say = trip.brief.language, Words(trip.brief.language, "remedy")
        self.substitutes = Substitutes(trip, places)
        self.stops = [[visit for visit in day.stops if visit.number] for day in schedule.days]
        self.day_of = {visit.id: day for day, visits in enumerate(self.stops) for visit in visits}
        self.days = list(range(len(self.stops))) if finding.day is None else [finding.day]
        rules = [leaf for c in trip.brief.constraints if c.id == finding.constraint for leaf in leaves(c.rule)]
        self.rules = [rule for rule in rules if isinstance(rule, Compare)]
        self.on_money = any(rule.money and rule.op == "<=" for rule in self.rules)
        self.wanted = [r.select.replace(days=(), meals=()) for r in self.rules if r.op != "<=" and r.per != "item"]
        self.miss = _fives(finding.miss or 0) if not self.on_money else 0
        self.blamed = self._blamed()

    def _blamed(self) -> list[Visit]:
        """The finding's own stops. Where it has none, those that its wish names, the dearest, or the day's last."""
        every = [visit for visits in self.stops for visit in visits]
        today = [visit for visit in every if self.day_of[visit.id] in self.days]
        if own := [visit for visit in every if visit.id in self.finding.stops]:
            return own[:_BLAMED]
        if self.on_money:
            return sorted(today, key=lambda visit: -(visit.cost.amount if visit.cost else 0))[:_BLAMED]
        named = {place for rule in self.rules for place in rule.select.places}
        if self.wanted:
            return [visit for visit in every if visit.source_id in named][:_BLAMED]
        if self.finding.constraint:
            return sorted(today, key=lambda visit: -(visit.leg.route.minutes if visit.leg else 0))[:_BLAMED]
        return [] if self.finding.topic in ("meal", "bed") else today[-1:]

    def by_kind(self) -> Iterator[Remedies]:
        if self.finding.topic == "changed":
            return iter((self.accept(), self.hotels(), self.swaps(), self.removals()))
        if self.finding.topic == "visit" and self.finding.miss:
            return iter((self.lengths(), self.removals()))
        if self.on_money:
            return iter((self.swaps(), self.hotels(), self.removals()))
        in_place = (self.unpin(), self.lengths(), self.moves(same_day=True), self.reoptimise(), self.set_off())
        further = (self.pins(), self.moves(same_day=False), self.hotels(), self.swaps(), self.removals())
        return iter((self.additions(), *in_place, *further))

    def _place(self, visit: Visit) -> Place:
        return self.trip.places[visit.source_id]

    def _mealtime(self, meal: Meal, day: int) -> Mealtime:
        return mealtime(meal, self.trip.city_on(day).country)

    def _with_earlier(self) -> Iterator[Visit]:
        """Each blamed stop, and those before it, which decide when it starts."""
        for visit in self.blamed:
            assert visit.number
            yield from reversed(self.stops[self.day_of[visit.id]][: visit.number][-_EARLIER:])

    def _concerned(self) -> Iterator[Visit]:
        return (visit for day in self.schedule.days for visit in day.stops if visit.id in self.finding.stops)

    def accept(self) -> Remedies:
        for visit in self._concerned():
            yield Remedy(label=self.say("accept"), edit=ops.AcceptChanges(op="accept_changes", place=visit.source_id))

    def unpin(self) -> Remedies:
        for visit in self._with_earlier():
            if visit.pinned:
                yield Remedy(label=self.say("unpin", name=visit.name), edit=ops.Pin(op="pin", stop=visit.id, time=None))

    def lengths(self) -> Remedies:
        for visit in self._with_earlier():
            now, place = visit.end - visit.start, self._place(visit)
            times = self._mealtime(visit.meal, self.day_of[visit.id]) if visit.meal else None
            least = times.least if times else _SHORTEST_SNACK if visit.kind == "meal" else least_minutes(place)
            usual = times.minutes if times else usual_minutes(place)
            bounds = [rule.bound for rule in self.rules if rule.measure == "minutes"]
            others = [usual, _fives(least), *bounds] if visit in self.blamed else []
            others += [usual] * (now > 2 * usual)
            for minutes in dict.fromkeys((now - self.miss, *others)):
                if minutes != now and least <= minutes <= DAY:
                    key, length = "shorten" if minutes < now else "lengthen", duration(minutes, self.language)
                    edit = ops.SetLength(op="set_length", stop=visit.id, minutes=minutes)
                    yield Remedy(label=self.say(key, name=visit.name, length=length), edit=edit)

    def moves(self, *, same_day: bool) -> Remedies:
        for visit in self.blamed:
            home = self.day_of[visit.id]
            others = sorted((day for day in range(len(self.stops)) if day != home), key=lambda day: abs(day - home))
            for day in [home] if same_day else others[:4]:
                for other in (*(other for other in self.stops[day] if other is not visit), None):
                    key = "move_day" if day != home else "move_before" if other else "move_last"
                    label = self.say(key, name=visit.name, day=day + 1, other=other and other.name)
                    yield Remedy(
                        label=label, edit=ops.Move(op="move", stop=visit.id, day=day, before=other and other.id)
                    )

    def reoptimise(self) -> Remedies:
        for day in self.days if self.blamed else ():
            yield Remedy(label=self.say("reoptimise", day=day + 1), edit=ops.Reoptimise(op="reoptimise", day=day))

    def set_off(self) -> Remedies:
        if self.finding.day is None or not self.miss:
            return
        for day, by in (
            (self.finding.day, -self.miss),
            (self.finding.day, self.miss),
            (self.finding.day + 1, self.miss),
        ):
            if day < len(self.stops) and _EARLIEST_START <= (time := self.trip.itinerary.days[day].start + by) < DAY:
                edit = ops.SetDayStart(op="set_day_start", day=day, time=time)
                yield Remedy(label=self.say("set_off", time=wall_clock(time), day=day + 1), edit=edit)

    def pins(self) -> Remedies:
        for visit in self.blamed:
            day, length = self.day_of[visit.id], visit.end - visit.start
            date = self.trip.brief.date(day)
            times = [r.bound - length * (r.measure == "end") for r in self.rules if r.measure in ("start", "end")]
            if visit.meal:
                times.append(self._mealtime(visit.meal, day).usual[0])
            if visit.pinned:
                spans = dependable_spans(self._place(visit).hours_on(date), date, self.trip.city_on(day)) or ()
                times += [visit.start + self.miss, visit.start - self.miss, *(opens for opens, _ in spans)]
            for time in dict.fromkeys(times):
                if time != visit.start and 0 <= time <= ops.LATEST_PIN:
                    label = self.say("pin", name=visit.name, time=wall_clock(time))
                    yield Remedy(label=label, edit=ops.Pin(op="pin", stop=visit.id, time=time))

    def _is_wanted(self, place: Place) -> bool:
        return any(selects(select, self.substitutes.item(place)) for select in self.wanted)

    def _whereabouts(self, day: int, time: int) -> tuple[float, float]:
        city = self.trip.city_on(day)
        here = min(self.schedule.days[day].stops, key=lambda visit: abs(visit.end - time), default=city)
        return here.lat, here.lon

    def additions(self) -> Remedies:
        finding, near = self.finding, self.substitutes.near
        for day in sorted(self.days, key=lambda day: len(self.stops[day]))[:4] if not finding.stops else ():
            places: list[Place] = []
            if self.wanted:
                here = self._whereabouts(day, DAY // 2)
                places = [place for kind in ("sight", "food") for place in near(kind, here, day, self._is_wanted)[:2]]
            elif finding.topic == "day":
                places = near("sight", self._whereabouts(day, 0), day)[:2]
            elif finding.topic == "meal":
                yield from self._meals(day)
            for place in places:
                label = self.say("add", name=place.name_in(self.language), day=day + 1)
                yield Remedy(label=label, edit=ops.Add(op="add", place=place.id, day=day))

    def _meals(self, day: int) -> Remedies:
        for meal in ("lunch", "dinner"):

            def serves(place: Place, meal: str = meal) -> bool:
                return not is_snack(place.categories) and new_stop(self.trip, place, "", day).meal == meal

            if all(visit.meal != meal for visit in self.stops[day]):
                here = self._whereabouts(day, self._mealtime(meal, day).usual[0])
                for place in self.substitutes.near("food", here, day, serves):
                    label = self.say(
                        "add_meal", meal=say(f"word.{meal}", self.language), name=place.name_in(self.language)
                    )
                    yield Remedy(label=label, edit=ops.Add(op="add", place=place.id, day=day))

    def _better_than(self, old: Place, units: int) -> Callable[[Place], bool]:
        """What a place must be to stand in for another: cheap enough, or wanted, or just of the same sort."""
        currency, per_item = self.trip.city.currency, any(rule.per == "item" for rule in self.rules)
        was = price_of(old, currency)

        def suits(place: Place) -> bool:
            if place.kind == "food" and is_snack(place.categories) and not is_snack(old.categories):
                return False
            if self.on_money and not per_item:
                price = price_of(place, currency)
                return bool(was and price and (was.amount - price.amount) * units >= (self.finding.miss or 1))
            return not self.wanted or self._is_wanted(place)

        return suits

    def swaps(self) -> Remedies:
        spare = sorted((v for day in self.days for v in self.stops[day]), key=lambda v: self._place(v).prominence)
        for visit in self.blamed or (spare[: 2 * _BLAMED] if self.wanted else ()):
            old, day = self._place(visit), self.day_of[visit.id]
            suits = self._better_than(old, self.trip.brief.party.size)
            for place in self.substitutes.near(old.kind, (old.lat, old.lon), day, suits, like=old):
                label = self.say("swap", name=visit.name, other=place.name_in(self.language))
                yield Remedy(label=label, edit=ops.Swap(op="swap", stop=visit.id, place=place.id))

    def hotels(self) -> Remedies:
        at_hotel = any(visit.kind == "hotel" for visit in self._concerned())
        if not (
            self.finding.constraint or self.finding.topic == "bed" or (at_hotel and self.finding.topic == "changed")
        ):
            return
        nights = [visit for day in self.days for visit in self.schedule.days[day].stops if visit.night]
        day, old = self.days[0], self._place(nights[0]) if nights else None
        suits = self._better_than(old, len(nights) * self.trip.itinerary.rooms) if old else lambda _: True
        point = (old.lat, old.lon) if old else self._whereabouts(day, DAY)
        places = self.substitutes.near("hotel", point, day, suits, like=old)
        if self.finding.topic == "bed":
            kept = dict.fromkeys(each.hotel for each in self.trip.itinerary.days)
            places = [self.trip.places[id] for id in kept if id] or places
        for place in places:
            label = self.say("hotel", name=place.name_in(self.language))
            yield Remedy(label=label, edit=ops.SetHotel(op="set_hotel", place=place.id))

    def removals(self) -> Remedies:
        for visit in self.blamed:
            yield Remedy(label=self.say("remove", name=visit.name), edit=ops.Remove(op="remove", stop=visit.id))
