"""Does the plan do what the traveller asked?"""

from collections.abc import Iterator, Sequence

from planner.algebra import MONEY_MEASURES
from planner.checking.verdicts import Verdict, items_of, judge
from planner.describing import describe, figure
from planner.findings import Finding, Severity
from planner.items import Item
from planner.itinerary import Trip
from planner.matching.rules import worded_label
from planner.messages import say
from planner.money import Money
from planner.schedule import Schedule


def check_wishes(
    trip: Trip, schedule: Schedule, items: Sequence[Item] | None = None, *, doubts: bool = True
) -> Iterator[Finding]:
    language = trip.brief.language
    if items is None:
        items = items_of(trip, schedule) if trip.brief.constraints else []
    for constraint in trip.brief.constraints:
        verdict = judge(constraint.rule, items, trip)
        if verdict.holds and (verdict.sure or not doubts):
            continue
        severity: Severity = "unverified" if verdict.holds else "error" if constraint.hard else "warning"
        worded = constraint.worded
        wish = worded_label(worded, language) if worded else describe(constraint.rule, trip.places, language)
        yield Finding(
            severity=severity,
            topic="wish",
            message=say("verdict.gave_way", language, wish=wish)
            if severity == "warning"
            else _why(verdict, wish, trip),
            day=verdict.blamed[0].day if verdict.blamed else verdict.day,
            stops=tuple(dict.fromkeys(item.visit for item in verdict.blamed)),
            constraint=constraint.id,
            miss=verdict.miss or None,
        )
    for words in trip.brief.unread if doubts else ():
        yield Finding(severity="unverified", topic="wish", message=say("verdict.unread", language, words=words))


def _why(verdict: Verdict, wish: str, trip: Trip) -> str:
    language, rule = trip.brief.language, verdict.rule
    if rule is None or (rule.measure == "count" and rule.bound <= 1):
        key = "unsure" if verdict.holds else "broken" if verdict.blamed else "missing"
        return say(f"verdict.{key}", language, wish=wish)
    money = Money(amount=0, currency=trip.city.currency, estimated=not verdict.sure)
    value, miss = (figure(rule, number, language, money) for number in (verdict.value, verdict.miss))
    if rule.measure not in MONEY_MEASURES:
        return say("verdict.unsure" if verdict.holds else "verdict.measured", language, wish=wish, value=value)
    if not verdict.sure:
        value = say("verdict.about", language, value=value)
    key = "estimated" if verdict.holds else "over" if rule.op == "<=" else "measured"
    return say(f"verdict.{key}", language, wish=wish, value=value, miss=miss)
