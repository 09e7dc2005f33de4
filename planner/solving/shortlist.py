"""The few hundred places that a good trip under some conditions could use."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from planner.algebra import MONEY_MEASURES
from planner.places import Place
from planner.solving.conditions import Limit
from planner.solving.ranking import Ranked, Ranking, Scores, best_of
from planner.solving.task import local_end

_MOST_SIGHTS, _MOST_FOOD = 200, 130
_FOR_EACH_WISH = 6
_MOST_WANTED, _MOST_STARTED = 150, 60


@dataclass(frozen=True)
class Shortlist:
    sights: list[Place]
    food: list[Place]
    hotels: list[Place]
    wished: frozenset[str]
    """Those that are there to meet a wish."""


def shortlist(ranking: Ranking, limits: Sequence[Limit], rooms: int) -> Shortlist:
    return _Picker(ranking, limits, rooms).pick()


class _Picker:
    def __init__(self, ranking: Ranking, limits: Sequence[Limit], rooms: int) -> None:
        self.ranking, self.task, self.limits, self.rooms = ranking, ranking.task, limits, rooms
        self.days, self.breadth = self.task.brief.days, self.task.breadth
        self.counting_money = self.task.thrift > 1 or any(
            limit.rule.measure in MONEY_MEASURES and limit.high < np.inf for limit in limits
        )
        self.wished: set[str] = set()
        # Points that the trip is bound to pass, so that what lies near them comes cheap.
        held = self.task.held
        self.anchors: list[Place] = [*held.hotels, *(each.place for each in held.stops if each.day not in held.days)]

    def pick(self) -> Shortlist:
        ranking, task = self.ranking, self.task
        suited = ranking.appeal.night_price(self.rooms)
        hotel_worth = np.array([ranking.appeal.night(hotel, suited) for hotel in ranking.hotels.places], float)
        sights, sight_worth = self._sift(ranking.sights, ranking.sights.worth)
        food, food_worth = self._sift(ranking.food, ranking.food.worth)
        hotels, hotel_worth = self._sift(ranking.hotels, hotel_worth)
        stations = {station.id: station for station in map(local_end, task.services)}
        self.anchors += stations.values()
        sights += self._sights(sight_worth)
        sight_places = _places(ranking.sights, sights)
        hotels += self._hotels(hotel_worth, sight_places)
        hotel_places = _places(ranking.hotels, hotels)
        food += self._food(food_worth, [*self.anchors, *sight_places[: 10 + 6 * self.days], *hotel_places[:6]])
        return Shortlist(sight_places, _places(ranking.food, food), hotel_places, frozenset(self.wished))

    def _sift(self, ranked: Ranked, worth: Scores) -> tuple[list[int], Scores]:
        """Those needed for a wish or kept from before, and the worth of all with the forbidden at minus infinity."""
        worth, needed, wanted = worth.copy(), [], []
        for limit in self.limits:
            least, helps = self.ranking.amounts(ranked, limit, self.rooms)
            if limit.low > 0 and helps.any():
                wanted.append((limit, helps))
            if len(limit.days) == self.days and not limit.on_time:
                worth[least > limit.high] = -np.inf
        if ranked is self.ranking.hotels and len(worth) and worth.max() == -np.inf:
            worth = -ranked.price / (ranked.price.max() + 1)  # the party sleeps somewhere, even if no hotel will do
        near = worth - 2 * ranked.toll_from(*self.ranking.centre)
        for limit, helps in wanted:
            counted = limit.rule.measure in ("count", "distinct")
            count = _FOR_EACH_WISH * self.breadth + int(min(limit.low, 20)) * counted
            chosen = best_of(np.where(helps, near, -np.inf), count * (self.days if limit.rule.per == "day" else 1))
            if self.counting_money:
                chosen += best_of(np.where(helps & (worth > -np.inf), near / 1000 - ranked.price, -np.inf), 3)
            needed += chosen
            if limit.rule.select.places or helps.sum() <= _FOR_EACH_WISH:
                self.wished.update(ranked.places[index].id for index in chosen)
                self.anchors += [ranked.places[index] for index in chosen]
        if picked := self.task.held.wanted:
            chosen = best_of(np.where([place.id in picked for place in ranked.places], near, -np.inf), _MOST_WANTED)
            needed += chosen
            self.wished.update(ranked.places[index].id for index in chosen)
            self.anchors += [ranked.places[index] for index in chosen]
        if previous := self.task.previous:
            kept = previous.itinerary.place_ids
            needed += [i for i, place in enumerate(ranked.places) if place.id in kept and worth[i] > -np.inf]
        if started := {id for start in self.task.leanings.starts for day in start for id in day}:
            needed += best_of(np.where([place.id in started for place in ranked.places], near, -np.inf), _MOST_STARTED)
        return needed, worth

    def _sights(self, worth: Scores) -> list[int]:
        ranked = self.ranking.sights
        near = worth - ranked.toll_from(*self.ranking.centre)
        count = min(24 + 13 * self.days, _MOST_SIGHTS) * self.breadth
        chosen = best_of(near, count)
        if self.counting_money:
            chosen += best_of(np.where(ranked.price == 0, near, -np.inf), count // 2)
        for share in self.task.leanings.shares:
            suits = [place.id in share for place in ranked.places]
            chosen += best_of(np.where(suits, near, -np.inf), min(4 + 3 * self.days, count // 4))
        for anchor in self.anchors[:20]:
            chosen += best_of(worth - 6 * ranked.toll_from(anchor.lat, anchor.lon), 3)
        return chosen

    def _hotels(self, worth: Scores, sights: list[Place]) -> list[int]:
        ranked = self.ranking.hotels
        if not ranked.places:
            return []
        tolls = np.array(
            [ranked.toll_from(place.lat, place.lon) for place in sights[: 6 + 4 * self.days]] or [worth * 0]
        )
        # A day leaves the hotel for its nearest sights, not for the average one.
        toll = 2 * np.sort(tolls, axis=0)[: max(len(tolls) // 2, 1)].mean(axis=0)
        chosen = best_of(worth - toll, 10 * self.breadth)
        for anchor in self.anchors[:12]:
            chosen += best_of(worth - 4 * ranked.toll_from(anchor.lat, anchor.lon), 1)
        if self.counting_money:
            scale = max(float(np.median(ranked.price)), 1)
            for weight in (20, 60, 200, 1e5):
                chosen += best_of(np.where(worth > -np.inf, -toll - weight * ranked.price / scale, -np.inf), 3)
        return chosen

    def _food(self, worth: Scores, around: list[Place]) -> list[int]:
        ranked, snack = self.ranking.food, self.ranking.snack
        if not ranked.places:
            return []
        meals, snacks = np.where(snack, -np.inf, worth), np.where(snack, worth, -np.inf)
        if np.isfinite(meals).sum() < 2 * self.days:
            meals = worth
        tolls = [2 * ranked.toll_from(place.lat, place.lon) for place in around] or [np.zeros(len(worth))]
        count = min(22 + 10 * self.days, _MOST_FOOD) * self.breadth
        chosen = _round_robin([best_of(meals - toll, (2 * self.days + 4) * self.breadth) for toll in tolls], count)
        chosen += _round_robin([best_of(snacks - toll, 2) for toll in tolls], 4 + 2 * self.days)
        if self.counting_money:
            price = ranked.price / self.ranking.appeal.meal_price
            allowed = np.where(meals > -np.inf, 0, -np.inf)
            chosen += _round_robin([best_of(allowed - toll - 60 * price, 3) for toll in tolls], count // 2)
            chosen += best_of(allowed - np.min(tolls, axis=0) - 400 * price, 2 * self.days + 2)
        return chosen


def _round_robin(lists: list[list[int]], count: int) -> list[int]:
    """The first of each list, then the second of each, and so on."""
    turns = (options[turn] for turn in range(max(map(len, lists))) for options in lists if turn < len(options))
    return list(dict.fromkeys(turns))[:count]


def _places(ranked: Ranked, indices: list[int]) -> list[Place]:
    return [ranked.places[index] for index in dict.fromkeys(indices)]
