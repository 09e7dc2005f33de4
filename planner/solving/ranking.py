"""A city's places, ranked once for a party."""

from collections.abc import Callable
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from planner.algebra import ItemKind, Select, leaves, selections
from planner.categories import is_snack
from planner.distance import metres_apart
from planner.items import Item
from planner.itinerary import Meal
from planner.lodging import takes
from planner.places import Place
from planner.solving.appeal import LEG, Appeal
from planner.solving.conditions import Limit
from planner.solving.task import Task
from planner.walks.planning import centre_of

Scores = NDArray[np.float64]
_MINUTES_A_KILOMETRE, _ON_FOOT = 3.0, 13.0


class Ranked:
    """The places of one kind, with what each is worth and costs."""

    def __init__(self, kind: ItemKind, places: list[Place], worth: Callable[[Place], float], appeal: Appeal) -> None:
        self.kind, self.places = kind, places
        self._speed = _ON_FOOT if appeal.task.brief.outing else _MINUTES_A_KILOMETRE
        self.worth: Scores = np.array([worth(place) for place in places], float)
        self.price: Scores = np.array([appeal.price(place) for place in places], float)
        self.lat: Scores = np.array([place.lat for place in places], float)
        self.lon: Scores = np.array([place.lon for place in places], float)

    def within(self, select: Select) -> list[int]:
        """The indices that a selection's kinds and places leave."""
        if select.modes or (select.kinds and self.kind not in select.kinds):
            return []
        return [index for index, place in enumerate(self.places) if not select.places or place.id in select.places]

    def toll_from(self, lat: float, lon: float) -> Scores:
        """Roughly what it costs to get to each from a point. The first kilometre is walked."""
        kilometres = metres_apart(lat, lon, self.lat, self.lon) / 1000
        return np.asarray(LEG.minute * (self._speed * kilometres + 10 * np.minimum(kilometres, 1)))


class Ranking:
    """The city ranked once for a party, from which each set of conditions takes its shortlist."""

    def __init__(self, task: Task, appeal: Appeal) -> None:
        self.task, self.appeal = task, appeal
        # Not those that a distance is only measured from.
        selected = (
            select for wish in task.brief.constraints for leaf in leaves(wish.rule) for select in selections(leaf)
        )
        named = {place for select in selected for place in select.places}
        kinds: dict[str, list[Place]] = {"sight": [], "food": [], "hotel": [], "station": []}
        for place in task.places:
            if place.own and place.id not in named and place.id not in task.held.wanted:
                continue
            if place.kind == "hotel" and task.brief.outing:
                continue
            kinds["sight" if place.kind == "station" and place.id in named else place.kind].append(place)
        self.sights = Ranked("sight", kinds["sight"], appeal.sight, appeal)
        self.food = Ranked("meal", kinds["food"], appeal.food, appeal)
        # Where none would take the party it still sleeps somewhere, and the checker says what is wrong.
        willing = [h for h in kinds["hotel"] if h.id in named or takes(h, task.brief, task.brief.days - 1)]
        self.hotels = Ranked("night", willing or kinds["hotel"], lambda _: 0, appeal)
        self.snack = np.array([is_snack(place.categories) for place in self.food.places], bool)
        self.centre = self._centre()
        self._amounts: dict[tuple[ItemKind, Limit, int], tuple[Scores, NDArray[np.bool_]]] = {}

    def _centre(self) -> tuple[float, float]:
        """The well-known sight with the most worth around it."""
        sights = self.sights
        top = best_of(sights.worth, 60)
        if not top:
            return self.task.city.lat, self.task.city.lon
        if self.task.brief.outing:
            return centre_of(self.task.brief, sights.places, sights.worth)
        lat, lon = sights.lat[top], sights.lon[top]
        apart = metres_apart(lat[:, None], lon[:, None], lat, lon)
        middle = int(np.argmax((sights.worth[top] / (1 + apart / max(float(np.median(apart)), 1) * 3)).sum(axis=1)))
        return float(lat[middle]), float(lon[middle])

    def amounts(self, ranked: Ranked, limit: Limit, rooms: int) -> tuple[Scores, NDArray[np.bool_]]:
        """For each place, the least that it would add to a limit's sum, and whether it could add anything."""
        key = ranked.kind, limit, rooms
        if key not in self._amounts:
            least, helps = np.zeros(len(ranked.places)), np.zeros(len(ranked.places), bool)
            select, by_time = limit.rule.select, limit.on_time or limit.rule.measure == "minutes"
            for index in ranked.within(select):
                items = self._items(ranked.places[index], select, rooms)
                amounts = [limit.amount(item, self.task.by_id) for item in items]
                least[index], helps[index] = min(amounts), any(map(limit.concerns, items) if by_time else amounts)
            self._amounts[key] = least, helps
        return self._amounts[key]

    def _items(self, place: Place, select: Select, rooms: int) -> list[Item]:
        if place.kind == "hotel":
            return [self.task.night_item(place, rooms)]
        by_meal = place.kind == "food" and (select.meals or select.unless)
        return [self.task.stop_item(place, meal) for meal in (get_args(Meal) if by_meal else (None,))]


def best_of(scores: Scores, count: int) -> list[int]:
    """The indices of the highest scores, best first, leaving out minus infinity."""
    some = np.argpartition(-scores, count)[:count] if len(scores) > count else np.arange(len(scores))
    return [index for index in sorted(some.tolist(), key=lambda i: (-scores[i], i)) if scores[index] > -np.inf]
