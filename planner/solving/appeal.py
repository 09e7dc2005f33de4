"""What each sight, meal, hotel and service is worth to this party. The weights are in `data/appeal.toml`."""

import math
from types import SimpleNamespace

import numpy as np

from planner.algebra import Compare, Select
from planner.base import DAY, read_clock
from planner.categories import is_local, is_open_air
from planner.habits import usual_minutes
from planner.items import local_bound, price_of, priced
from planner.lodging import allows, is_unknown, rooms_at, usual_rooms
from planner.money import Money
from planner.places import Place, Service
from planner.solving.task import Task
from planner.tables import table

SIGHT, MEAL, HOTEL, LEG, SERVICE, DAYS, REPLAN = (
    SimpleNamespace(**table("appeal")[name]) for name in ("sight", "meal", "hotel", "leg", "service", "day", "replan")
)
_AVOIDED = 0.75
_LOST_NIGHT = 300  # leaving this much too early costs double for each minute
_PRICES_SAMPLED = 500


class Appeal:
    def __init__(self, task: Task) -> None:
        self.task, self.currency = task, task.city.currency
        self.leaning = task.leanings.worth
        self.interests = frozenset(interest.category for interest in task.brief.interests)
        meals, self._nights = self._prices("food"), self._prices("hotel")
        usual = Money.of(15, "EUR").converted(self.currency)
        self.meal_price = float(np.median(meals)) if meals else usual.amount if usual else 1500
        # Points for one minor unit spent by one person, before the weight of what it is spent on.
        self.money = task.thrift / self.meal_price
        self._asked = [rule.select for rule in task.brief.comparisons if rule.select.tags]

    def _prices(self, kind: str) -> list[int]:
        places = [place for place in self.task.places if place.kind == kind]
        prices = (price_of(place, self.currency) for place in places[:: len(places) // _PRICES_SAMPLED + 1])
        return [price.amount for price in prices if price and price.amount]

    def price(self, place: Place) -> int:
        """A lodging's is what it comes to for each of the rooms that the party would usually take."""
        price = price_of(place, self.currency)
        if price and place.kind == "hotel":
            usual = usual_rooms(self.task.people)
            return price.amount * rooms_at(place, self.task.brief, usual) // usual
        return price.amount if price else 0

    def is_local(self, place: Place) -> bool:
        return is_local(place.categories, self.task.city.id, self.task.city.country)

    def sight(self, place: Place) -> float:
        worth = SIGHT.floor + SIGHT.fame * place.prominence**SIGHT.fame_power
        if matches := len(self.interests.intersection(place.categories)):
            worth = (worth + SIGHT.interest_floor) * SIGHT.interest * SIGHT.second_interest ** min(matches - 1, 1)
        elif "family" in place.categories and "museum" not in place.categories:
            without = 1 if place.prominence >= SIGHT.for_everyone else SIGHT.without_children
            worth *= SIGHT.with_children if self.task.brief.party.children else without
        if self.task.brief.party.children and any(name in SIGHT.adult for name in place.categories):
            worth *= SIGHT.for_adults
        if place.hours is None and not is_open_air(place.categories):
            worth *= SIGHT.unknown_hours
        if place.id in self.task.avoid and place.prominence < 0.9:
            worth *= _AVOIDED
        worth *= (usual_minutes(place) / 60) ** SIGHT.length_power
        return float(worth + self.leaning.get(place.id, 0) - SIGHT.per_meal_spent * self.money * self.price(place))

    def food(self, place: Place) -> float:
        """Beyond what any meal is worth."""
        local = self.is_local(place)
        liked = self.interests.intersection(place.categories) or (local and "local_food" in self.interests)
        extra = max(self.price(place) - self.meal_price / self.task.thrift, 0)
        return float(
            MEAL.fame * place.prominence * (_AVOIDED if place.id in self.task.avoid else 1)
            + self.leaning.get(place.id, 0)
            + MEAL.local * local
            + MEAL.interest * bool(liked)
            + MEAL.unknown_hours * (place.hours is None)
            + MEAL.fast_food * ("fast_food" in place.categories)
            - MEAL.per_meal_spent * self.money * extra
        )

    def night_price(self, rooms: int) -> float:
        """The price of a room that suits the budget. A budget is a ceiling, so a generous one buys a good hotel."""
        if not self._nights:
            return 0
        modest, usual, good = np.quantile(self._nights, (0.15, 0.5, 0.85))
        brief = self.task.brief
        for rule in (constraint.rule for constraint in brief.constraints):
            if isinstance(rule, Compare) and rule.measure == "cost" and rule.op == "<=":
                share = {Select(): HOTEL.budget_share, Select(kinds=("night",)): 0.85}.get(rule.select)
                bound = local_bound(rule, self.currency, self.task.people)
                if share and bound:
                    nights = max(brief.days - 1, 1) if rule.per in ("trip", "person") else 1
                    usual = min(max(share * bound / nights / rooms, modest), good)
        return float(max(usual / self.task.thrift, modest / 2))

    def night(self, hotel: Place, suited_price: float) -> float:
        price = self.price(hotel)
        dearer = math.log(price / suited_price) if price and suited_price else 0.5
        off = dearer * self.task.thrift if dearer > 0 else -dearer / self.task.thrift
        return float(
            HOTEL.fame * hotel.prominence
            + self.leaning.get(hotel.id, 0)
            + HOTEL.interest * bool(self.interests.intersection(hotel.categories))
            + HOTEL.hostel * ("hostel" in hotel.categories and self.task.thrift <= 1)
            + HOTEL.unknown_rule * sum(is_unknown(select, hotel) for select in self._asked)
            + HOTEL.takes_children * bool(self.task.brief.party.children and allows(hotel, "children"))
            - HOTEL.off_price * off
        )

    def service(self, service: Service) -> float:
        fare = priced(service.fare, self.currency)
        early = max(read_clock(SERVICE.earliest[service.mode]) - service.departs, 0)
        late = max(service.arrives - read_clock(SERVICE.latest), 0)
        return float(
            -SERVICE.per_meal_spent * self.money * (fare.amount if fare else 0)
            - SERVICE.minute * min(service.arrives - service.departs, 2 * DAY)
            - SERVICE.unsocial_minute * early * (1 + early / _LOST_NIGHT)
            - min(SERVICE.unsocial_minute * late, SERVICE.most_late)
        )
