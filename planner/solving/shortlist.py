"""Ranking a city's places, and keeping the few hundred that a good trip could use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from planner.algebra import MONEY_MEASURES
from planner.distance import metres_apart
from planner.items import Item
from planner.places import Place
from planner.solving.appeal import LEG, Appeal, is_snack
from planner.solving.conditions import Limit
from planner.solving.task import Task, local_end

Scores = NDArray[np.float64]
_MOST_SIGHTS, _MOST_FOOD = 200, 130
_MINUTES_A_KILOMETRE = 3.0
_FOR_EACH_WISH = 6


@dataclass(frozen=True)
class Shortlist:
    sights: list[Place]
    food: list[Place]
    hotels: list[Place]
    wished: frozenset[str]
    """Those that are there to meet a wish."""


class Ranked:
    """The places of one kind, with what each is worth and costs."""

    def __init__(self, places: list[Place], worth: Callable[[Place], float], appeal: Appeal) -> None:
        self.places = places
        self.worth: Scores = np.array([worth(place) for place in places], float)
        self.price: Scores = np.array([appeal.price(place) for place in places], float)
        self.lat: Scores = np.array([place.lat for place in places], float)
        self.lon: Scores = np.array([place.lon for place in places], float)

    def toll_from(self, lat: float, lon: float) -> Scores:
        """Roughly what it costs to get to each from a point. The first kilometre is walked."""
        kilometres = metres_apart(lat, lon, self.lat, self.lon) / 1000
        return np.asarray(LEG.minute * (_MINUTES_A_KILOMETRE * kilometres + 10 * np.minimum(kilometres, 1)))


class Ranking:
    """The city ranked once for a party, from which each set of conditions takes its shortlist."""

    def __init__(self, task: Task, appeal: Appeal) -> None:
        self.task, self.appeal = task, appeal
        named = task.brief.places_named
        kinds: dict[str, list[Place]] = {"sight": [], "food": [], "hotel": [], "station": []}
        for place in task.places:
            kinds["sight" if place.kind == "station" and place.id in named else place.kind].append(place)
        self.sights = Ranked(kinds["sight"], appeal.sight, appeal)
        self.food = Ranked(kinds["food"], appeal.food, appeal)
        self.hotels = Ranked(kinds["hotel"], lambda _: 0, appeal)
        self.snack = np.array([is_snack(place.categories) for place in self.food.places], bool)
        self.centre = self._centre()

    def _centre(self) -> tuple[float, float]:
        """The well-known sight with the most worth around it."""
        sights = self.sights
        top = _best(sights.worth, 60)
        if not top:
            return self.task.city.lat, self.task.city.lon
        lat, lon = sights.lat[top], sights.lon[top]
        apart = metres_apart(lat[:, None], lon[:, None], lat, lon)
        middle = int(np.argmax((sights.worth[top] / (1 + apart / max(float(np.median(apart)), 1) * 3)).sum(axis=1)))
        return float(lat[middle]), float(lon[middle])

    def shortlist(self, limits: Sequence[Limit], rooms: int) -> Shortlist:
        return _Picker(self, limits, rooms).pick()


def _best(scores: Scores, count: int) -> list[int]:
    """The indices of the highest scores, best first, leaving out minus infinity."""
    some = np.argpartition(-scores, count)[:count] if len(scores) > count else np.arange(len(scores))
    return [index for index in sorted(some.tolist(), key=lambda i: (-scores[i], i)) if scores[index] > -np.inf]


class _Picker:
    def __init__(self, ranking: Ranking, limits: Sequence[Limit], rooms: int) -> None:
        self.ranking, self.task, self.limits, self.rooms = ranking, ranking.task, limits, rooms
        self.days = self.task.brief.days
        self.counting_money = self.task.thrift > 1 or any(
            limit.rule.measure in MONEY_MEASURES and limit.high < np.inf for limit in limits
        )
        self.wished: set[str] = set()
        # Points that the trip is bound to pass, so that what lies near them comes cheap.
        self.anchors: list[Place] = []

    def pick(self) -> Shortlist:
        ranking, task = self.ranking, self.task
        suited = ranking.appeal.night_price(self.rooms)
        hotel_worth = np.array([ranking.appeal.night(hotel, suited) for hotel in ranking.hotels.places], float)
        sights, sight_worth = self._sift(ranking.sights, ranking.sights.worth, lambda place: [task.stop_item(place)])
        food, food_worth = self._sift(ranking.food, ranking.food.worth, self._meal_items)
        hotels, hotel_worth = self._sift(
            ranking.hotels, hotel_worth, lambda place: [task.night_item(place, self.rooms)]
        )
        stations = {station.id: station for station in map(local_end, task.services)}
        self.anchors += stations.values()
        sights += self._sights(sight_worth)
        sight_places = _places(ranking.sights, sights)
        hotels += self._hotels(hotel_worth, sight_places)
        hotel_places = _places(ranking.hotels, hotels)
        food += self._food(food_worth, [*self.anchors, *sight_places[: 10 + 6 * self.days], *hotel_places[:6]])
        return Shortlist(sight_places, _places(ranking.food, food), hotel_places, frozenset(self.wished))

    def _meal_items(self, place: Place) -> list[Item]:
        by_meal = any(limit.rule.select.meals or limit.rule.select.unless for limit in self.limits)
        return [self.task.stop_item(place, meal) for meal in (("breakfast", "lunch", "dinner") if by_meal else (None,))]

    def _sift(self, ranked: Ranked, worth: Scores, items: Callable[[Place], list[Item]]) -> tuple[list[int], Scores]:
        """Those needed for a wish or kept from before, and the worth of all with the forbidden at minus infinity."""
        worth, needed = worth.copy(), []
        limits = [limit for limit in self.limits if limit.rule.select.kinds not in (("leg",), ("service",))]
        forms = [items(place) for place in ranked.places] if limits else []
        wanted = []
        for limit in limits if forms else ():
            if limit.rule.select.kinds and forms[0][0].kind not in limit.rule.select.kinds:
                continue
            if limit.low > 0:
                wanted.append((limit, np.array([any(self._helps(limit, item) for item in form) for form in forms])))
            if limit.high < np.inf and len(limit.days) == self.days and not limit.on_time:
                least = [min(limit.amount(item, self.task.by_id) for item in form) for form in forms]
                worth[np.array(least) > limit.high] = -np.inf
        if ranked is self.ranking.hotels and len(worth) and worth.max() == -np.inf:
            worth = -ranked.price / (ranked.price.max() + 1)  # the party sleeps somewhere, even if no hotel will do
        near = worth - 2 * ranked.toll_from(*self.ranking.centre)
        for limit, helps in wanted:
            count = _FOR_EACH_WISH + int(min(limit.low, 20)) * (limit.rule.measure in ("count", "distinct"))
            chosen = _best(np.where(helps, near, -np.inf), count * (self.days if limit.rule.per == "day" else 1))
            if self.counting_money:
                chosen += _best(np.where(helps & (worth > -np.inf), near / 1000 - ranked.price, -np.inf), 3)
            needed += chosen
            if limit.rule.select.places or helps.sum() <= _FOR_EACH_WISH:
                self.wished.update(ranked.places[index].id for index in chosen)
                self.anchors += [ranked.places[index] for index in chosen]
        if previous := self.task.previous:
            kept = previous.itinerary.place_ids
            needed += [i for i, place in enumerate(ranked.places) if place.id in kept and worth[i] > -np.inf]
        return needed, worth

    def _helps(self, limit: Limit, item: Item) -> bool:
        if limit.on_time or limit.rule.measure == "minutes":
            return limit.concerns(item)
        return limit.amount(item, self.task.by_id) > 0

    def _sights(self, worth: Scores) -> list[int]:
        ranked = self.ranking.sights
        near = worth - ranked.toll_from(*self.ranking.centre)
        count = min(24 + 13 * self.days, _MOST_SIGHTS)
        chosen = _best(near, count)
        if self.counting_money:
            chosen += _best(np.where(ranked.price == 0, near, -np.inf), count // 2)
        for anchor in self.anchors[:20]:
            chosen += _best(worth - 6 * ranked.toll_from(anchor.lat, anchor.lon), 3)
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
        chosen = _best(worth - toll, 10)
        for anchor in self.anchors[:12]:
            chosen += _best(worth - 4 * ranked.toll_from(anchor.lat, anchor.lon), 1)
        if self.counting_money:
            scale = max(float(np.median(ranked.price)), 1)
            for weight in (20, 60, 200, 1e5):
                chosen += _best(np.where(worth > -np.inf, -toll - weight * ranked.price / scale, -np.inf), 3)
        return chosen

    def _food(self, worth: Scores, around: list[Place]) -> list[int]:
        ranked, snack = self.ranking.food, self.ranking.snack
        if not ranked.places:
            return []
        meals, snacks = np.where(snack, -np.inf, worth), np.where(snack, worth, -np.inf)
        if np.isfinite(meals).sum() < 2 * self.days:
            meals = worth
        tolls = [2 * ranked.toll_from(place.lat, place.lon) for place in around] or [np.zeros(len(worth))]
        count = min(22 + 10 * self.days, _MOST_FOOD)
        chosen = _round_robin([_best(meals - toll, 2 * self.days + 4) for toll in tolls], count)
        chosen += _round_robin([_best(snacks - toll, 2) for toll in tolls], 4 + 2 * self.days)
        if self.counting_money:
            price = ranked.price / self.ranking.appeal.meal_price
            allowed = np.where(meals > -np.inf, 0, -np.inf)
            chosen += _round_robin([_best(allowed - toll - 60 * price, 3) for toll in tolls], count // 2)
            chosen += _best(allowed - np.min(tolls, axis=0) - 400 * price, 2 * self.days + 2)
        return chosen


def _round_robin(lists: list[list[int]], count: int) -> list[int]:
    """The first of each list, then the second of each, and so on."""
    turns = (options[turn] for turn in range(max(map(len, lists))) for options in lists if turn < len(options))
    return list(dict.fromkeys(turns))[:count]


def _places(ranked: Ranked, indices: list[int]) -> list[Place]:
    return [ranked.places[index] for index in dict.fromkeys(indices)]
