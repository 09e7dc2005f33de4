"""A suggested split of a trip's budget by kind of cost."""

import math
from collections.abc import Mapping

from planner.advice.values import BudgetSplit
from planner.algebra import Compare, ItemKind, Select
from planner.items import local_bound
from planner.itinerary import Trip
from planner.money import Money
from planner.schedule import CostKind, Schedule
from planner.tables import table

_ITEMS: dict[CostKind, ItemKind] = {
    "services": "service",
    "beds": "night",
    "meals": "meal",
    "sights": "sight",
    "transport": "leg",
}


def budget_split(trip: Trip, schedule: Schedule) -> BudgetSplit | None:
    """Fares come first. Each kind then keeps what the plan spends on it, and what is spare goes by usual shares.

    Where the plan spends too much, all kinds but fares are cut alike. None where the brief has no total budget.
    """
    total = _ceiling(trip, Select())
    if total == math.inf:
        return None
    spent = {kind: money.amount if (money := schedule.costs.by_kind.get(kind)) else 0 for kind in _ITEMS}
    nights = any(visit.night for day in schedule.days for visit in day.stops)
    shares = {kind: share for kind, share in table("advice")["shares"].items() if kind != "beds" or nights}
    amounts: dict[CostKind, float] = {**spent, "services": min(spent["services"], total)}
    if (spare := total - sum(amounts.values())) < 0:
        left = total - amounts["services"]
        amounts |= {kind: amounts[kind] * left / (left - spare) for kind in shares}
    else:
        room = {kind: max(_ceiling(trip, Select(kinds=(_ITEMS[kind],))) - amounts[kind], 0) for kind in shares}
        for kind in sorted(shares, key=lambda kind: room[kind] / shares[kind]):
            share = spare * shares[kind] / sum(shares.values())
            del shares[kind]
            amounts[kind] += min(share, room[kind])
            spare -= min(share, room[kind])
    return _rounded(amounts, trip.city.currency)


def _ceiling(trip: Trip, select: Select) -> float:
    """The tightest budget on a selection, for the whole party and trip."""
    brief, ceilings = trip.brief, [math.inf]
    for rule in (wish.rule for wish in brief.constraints):
        if isinstance(rule, Compare) and (rule.measure, rule.op, rule.select) == ("cost", "<=", select):
            bound = local_bound(rule, trip.city.currency, brief.party.size)
            if bound is not None and rule.per != "item":
                ceilings.append(max(bound, 0) * (brief.days if rule.per == "day" else 1))
    return min(ceilings)


def _rounded(amounts: Mapping[CostKind, float], currency: str) -> BudgetSplit:
    """In whole euros or yuan, with the odd cents going to the largest."""
    whole, total = Money.of(1, currency).amount, round(sum(amounts.values()))
    rounded = {kind: int(amount // whole * whole) for kind, amount in amounts.items() if amount >= whole}
    largest = max(amounts, key=lambda kind: amounts[kind])
    rounded[largest] = rounded.get(largest, 0) + total - sum(rounded.values())
    by_kind = {kind: Money(amount=amount, currency=currency) for kind, amount in rounded.items()}
    return BudgetSplit(total=Money(amount=total, currency=currency), by_kind=by_kind)
