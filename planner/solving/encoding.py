"""One set of conditions on a trip, as a problem for the kernel."""

from collections.abc import Sequence

import numpy as np

from planner.algebra import Before, Select
from planner.habits import LEAST_REST, USUAL_REST
from planner.items import selects
from planner.lodging import least_nights
from planner.places import Place
from planner.solving.appeal import DAYS, HOTEL, REPLAN
from planner.solving.conditions import Condition, Limit, limits_of
from planner.solving.frames import day_bounds, keep_to_bookings, passages, rooms_for
from planner.solving.held_options import with_held
from planner.solving.kernel.model import NEVER, Bits, Frame, Ints, Nodes, Problem
from planner.solving.ledger import build_ledger
from planner.solving.legs import Legs
from planner.solving.options import Option, Options
from planner.solving.ranking import Ranking
from planner.solving.sameness import sameness
from planner.solving.shortlist import shortlist
from planner.solving.task import local_end

_SLOTS = {"breakfast": 1, "lunch": 2, "dinner": 4, None: 8}
_DRINK = 16
_MOST_ORDERS = 62


class Encoding:
    def __init__(self, ranking: Ranking, conditions: Sequence[Condition], *, strained: bool, by_rail: bool) -> None:
        """`by_rail` is whether the trip includes the services there and back."""
        self.task = task = ranking.task
        appeal, limits = ranking.appeal, limits_of(conditions)
        self.rooms = rooms_for(task, limits)
        listed = shortlist(ranking, limits, self.rooms)
        self.options = with_held(task, Options(task, appeal, limits, strained=strained).of(listed), limits)
        others = [] if task.held.every_night else listed.hotels
        self.hotels = list({hotel.id: hotel for hotel in (*others, *task.held.hotels)}.values())
        moves = self._may_change_hotel(limits)
        if moves:  # The search does not count the nights of a stay.
            kept = listed.wished | {hotel.id for hotel in task.held.hotels}
            self.hotels = [h for h in self.hotels if h.id in kept or least_nights(h) == 1] or self.hotels
        outs, backs = (passages(task, appeal, limits, way) if by_rail else [] for way in ("out", "back"))
        # A timetabled service is only of use with some way to travel in the other direction.
        outs, backs = (
            these if those or task.held.one_way or task.held.has_booked("out") or task.held.has_booked("back") else []
            for these, those in ((outs, backs), (backs, outs))
        )
        self.passages = outs + backs
        stations = [local_end(passage.service) for passage in self.passages]
        spots = {place.id: place for place in (*(option.place for option in self.options), *self.hotels, *stations)}
        self._spot = {place_id: index for index, place_id in enumerate(spots)}
        self.legs = Legs(task, appeal, list(spots.values()), limits)
        at, pairs = self._spot, task.leanings.pairs.items()
        self.legs.favour({(at[a], at[b]): worth for (a, b), worth in pairs if a in at and b in at})
        if not strained:
            due = (o.place for o in self.options if o.place.meeting or (o.held and o.held.booking and o.held.pinned))
            self.legs.arrive_early({self._spot[place.id] for place in due})

        wished = [option for option in self.options if option.place.id in listed.wished or option.held]
        opens, closes = day_bounds(task, limits, wished, strained=strained)
        keep_to_bookings(task, opens, closes, self.passages, self.hotels)
        suited = appeal.night_price(self.rooms)
        slept = task.previous.itinerary.place_ids if task.previous else set()
        nights = [appeal.night(hotel, suited) + REPLAN.same_day * (hotel.id in slept) for hotel in self.hotels]
        frame = Frame(
            opens=np.array(opens, np.int32),
            closes=np.array(closes, np.int32),
            hotel_spot=self._spots(self.hotels) if self.hotels else np.array([self.legs.nowhere], np.int32),
            hotel_prize=np.array(nights or [0], float),
            service_spot=self._spots(stations),
            service_day=np.array([passage.day for passage in self.passages], np.int32),
            service_time=np.array([passage.time for passage in self.passages], np.int32),
            service_prize=np.array([passage.prize for passage in self.passages], float),
            outs=len(outs) if self.passages else 0,
            rest=LEAST_REST if strained else USUAL_REST,
            least_rest=LEAST_REST,
            move_toll=float(HOTEL.move if moves else -1),
            idle_free=DAYS.idle_free,
            idle_toll=DAYS.idle_minute,
        )
        ledger = build_ledger(
            task,
            appeal,
            limits,
            options=self.options,
            legs=self.legs,
            hotels=self.hotels,
            rooms=self.rooms,
            passages=self.passages,
        )
        orders = [condition for condition in conditions if isinstance(condition, Before)][:_MOST_ORDERS]
        self.problem = Problem(self._nodes(orders, listed.wished), self.legs.arcs, ledger, frame)

    def _spots(self, places: Sequence[Place]) -> Ints:
        return np.array([self._spot[place.id] for place in places], np.int32)

    def _may_change_hotel(self, limits: Sequence[Limit]) -> bool:
        """Only where wishes tell nights or hotels apart."""
        nights = [self.task.night_item(hotel, self.rooms) for hotel in self.hotels]
        telling = [
            limit
            for limit in limits
            if (limit.low > 0 or len(limit.days) < self.task.brief.days) and any(map(limit.concerns, nights))
        ]
        return len(telling) > 1 or any(limit.low > 1 or len(limit.days) < self.task.brief.days for limit in telling)

    def _nodes(self, orders: Sequence[Before], wished: frozenset[str]) -> Nodes:
        options, days = self.options, self.task.brief.days
        groups = sameness([option.place for option in options], wished | {o.place.id for o in options if o.held})
        group = [len(groups) + node if o.held else groups[o.place.id] for node, o in enumerate(options)]

        def bits(selections: list[Select]) -> Bits:
            items = (self.task.stop_item(option.place, option.meal) for option in options)
            undated = [select.replace(days=()) for select in selections]
            return np.array([sum(selects(s, item) << bit for bit, s in enumerate(undated)) for item in items], np.int64)

        return Nodes(
            spot=self._spots([option.place for option in options]),
            minutes=np.array([option.minutes for option in options], np.int32),
            prize=np.array([option.prize for option in options], float).reshape(-1, days).T.copy(),
            windows=windows_array(options, days),
            group=np.array(group, np.int32),
            slot=np.array([_slot(o) for o in options], np.int64),
            first=bits([order.first for order in orders]),
            then=bits([order.then for order in orders]),
        )


def _slot(option: Option) -> int:
    """A day has room for one of each meal, one snack and one drink."""
    if option.place.kind != "food":
        return 0
    return _DRINK if not option.meal and "bar" in option.place.categories else _SLOTS[option.meal]


def windows_array(options: Sequence[Option], days: int) -> Ints:
    most = max((len(spans) for option in options for spans in option.starts), default=1)
    windows = np.empty((days, len(options), max(most, 1), 2), np.int32)
    windows[...] = NEVER, -1
    for node, option in enumerate(options):
        for day, spans in enumerate(option.starts):
            if spans:
                windows[day, node, : len(spans)] = spans
    return windows
