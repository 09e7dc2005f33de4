"""The two scores. Saying less must never pay, so each is measured against what a full day would hold."""

from collections.abc import Mapping, Sequence

from planner.habits import usual_minutes
from planner.judging.values import CheckedFact, JudgedStop, Remark
from planner.places import Place
from planner.tables import table

_DIGITS = 3


def feasibility(
    stops: Sequence[JudgedStop], remarks: Sequence[Remark], places: Mapping[str, Place], *, days: int, faults: int
) -> float:
    """The mean over the `days` that there should be, halved for each of the `faults` that belong to no stop."""
    visits = [stop for stop in stops if stop.place is None or stop.start is not None]
    missed = [remark.day for remark in remarks if remark.topic == "meal" and not remark.stop]
    hunger: float = table("judging")["credit"]["no_meal"]
    total = sum(_day([s for s in visits if s.day == day], places) * hunger ** missed.count(day) for day in range(days))
    return round(total / days * 0.5**faults, _DIGITS)


def _day(stops: Sequence[JudgedStop], places: Mapping[str, Place]) -> float:
    credit, full = table("judging")["credit"], table("judging")["full_day"]
    earned = [credit.get(stop.standing, 0) * (1 if stop.timed else credit["untimed"]) for stop in stops]
    sound = [(stop, places[stop.place]) for stop in stops if stop.place and stop.standing in credit]
    if not sound:
        return 0
    sights = sum(min(_minutes(stop, place), full["longest_sight"]) for stop, place in sound if place.kind != "food")
    meals = min(sum(_minutes(stop, place) for stop, place in sound if place.kind == "food"), full["all_meals"])
    fullness = min(1, len(sound) / full["stops"], (sights + meals) / full["minutes"])
    errors = sum(stop.standing == "error" for stop in stops)
    return float(sum(earned) / len(stops) * fullness * 0.5**errors)


def _minutes(stop: JudgedStop, place: Place) -> int:
    """What the place is worth, so that hours at a statue fill no day. A visit cut short is worth less."""
    return min(usual_minutes(place), 2 * ((stop.end or 0) - (stop.start or 0)))


def agreement(stops: Sequence[JudgedStop], facts: Sequence[CheckedFact], *, days: int) -> float:
    full = table("judging")["full_day"]
    known = {stop.place for stop in stops if stop.place}
    unknown = {stop.written for stop in stops if not stop.place}
    right, wrong = (sum(fact.agrees is answer for fact in facts) for answer in (True, False))
    names = len(known) / max(len(known) + len(unknown), full["stops"] * days)
    figures = (right - wrong) / max(right + wrong, full["claims"] * days)
    return round(float(names * (1 + figures) / 2), _DIGITS)
