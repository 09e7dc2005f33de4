"""How good a trip is, from its schedule alone. The weights are in `data/advice.toml`."""

from collections.abc import Iterable
from itertools import pairwise

from planner.advice.values import Aspect, Quality, QualityPart
from planner.advice.words import Words
from planner.base import DAY
from planner.categories import is_local
from planner.habits import least_minutes, mealtime, rhythm, sight_load, usual_minutes
from planner.itinerary import Meal, Trip
from planner.messages import duration
from planner.schedule import JOURNEY_KINDS, Schedule, Visit
from planner.tables import table

# With this share of the sightseeing, stated interests are fully served.
_INTERESTS_SHARE = 0.6
_WELL_KNOWN = 0.6
# The share of a day spent on the way that is as good as any, and the share that scores nothing.
_TRAVEL_SHARES = (0.12, 0.5)
_MEAL_MISSED_BY = 120
_FREE_WAIT = 45
_TO_THE_STATION = 90
_HALF_A_DAY = 300
_Score = tuple[float, str]


def quality(trip: Trip, schedule: Schedule) -> Quality:
    """A score out of 100, with its parts. It says nothing of validity: that is for `check`."""
    marks, say, weights = _Marks(trip, schedule), Words(trip.brief.language, "quality"), table("advice")["weights"]
    scores: dict[Aspect, _Score] = {
        "interest": marks.interest(),
        "compactness": marks.compactness(),
        "meals": marks.meals(),
        "visits": marks.visits(),
        "pace": marks.pace(),
    }
    parts = tuple(
        QualityPart(aspect=aspect, label=say(aspect), score=round(100 * _share(score)) * bool(marks.stops), note=note)
        for aspect, (score, note) in scores.items()
    )
    return Quality(score=round(sum(part.score * weights[part.aspect] for part in parts)), parts=parts)


def _share(value: float) -> float:
    return min(max(value, 0), 1)


def _mean(values: Iterable[float], empty: float = 0) -> float:
    shares = [_share(value) for value in values]
    return sum(shares) / len(shares) if shares else empty


def _minutes(visits: Iterable[Visit]) -> int:
    return sum(visit.end - visit.start for visit in visits)


class _Marks:
    def __init__(self, trip: Trip, schedule: Schedule) -> None:
        self.trip, self.schedule, self.language = trip, schedule, trip.brief.language
        self.say = Words(self.language, "quality")
        self.stops = [visit for day in schedule.days for visit in day.stops if visit.number]
        self.sights = [visit for visit in self.stops if visit.kind == "sight"]

    def interest(self) -> _Score:
        places, liked = self.trip.places, {interest.category for interest in self.trip.brief.interests}
        fames = sorted((places[id].prominence for id in {visit.source_id for visit in self.sights}), reverse=True)
        highlights = 2 * len(self.schedule.days)
        fame = sum(_share(fame / _WELL_KNOWN) for fame in fames[:highlights]) / highlights
        if not liked:
            return fame, self.say("famous", n=sum(fame >= _WELL_KNOWN for fame in fames))

        def answers(visit: Visit) -> set[str]:
            categories = places[visit.source_id].categories
            city = self.trip.city_of(places[visit.source_id])
            local = visit.kind == "meal" and is_local(categories, city.id, city.country)
            return liked.intersection((*categories, *["local_food"] * local))

        matching = [visit for visit in self.stops if answers(visit)]
        served = {name for visit in matching for name in answers(visit)}
        # A liking for food is served by meals, however little of the day they take.
        rivals = [visit for visit in self.stops if visit.kind in {match.kind for match in matching}]
        depth = _share(_minutes(matching) / max(_minutes(rivals), 1) / _INTERESTS_SHARE)
        return 0.5 * len(served) / len(liked) + 0.3 * depth + 0.2 * fame, self.say("matching", n=len(matching))

    def compactness(self) -> _Score:
        """The way to and from a station is no fault of the day's order."""
        minutes = sum(
            visit.leg.route.minutes
            for day in self.schedule.days
            for before, visit in pairwise(day.stops)
            if visit.leg and not {before.kind, visit.kind} & {*JOURNEY_KINDS}
        )
        best, worst = _TRAVEL_SHARES
        share = minutes / max(minutes + _minutes(self.stops), 1)
        each_day = duration(round(minutes / len(self.schedule.days)), self.language)
        return (worst - share) / (worst - best), self.say("travel", time=each_day)

    def meals(self) -> _Score:
        scores = []
        meal: Meal
        for index, day in enumerate(self.schedule.days):
            arrives, leaves = self._in_town(index)
            for meal in ("lunch", "dinner"):
                first, last = mealtime(meal, self.trip.city_on(index).country).usual
                starts = [
                    v.start for v in day.stops if v.meal == meal or (v.kind == "meal" and first <= v.start <= last)
                ]
                if starts:
                    scores.append(1 - min(max(first - start, start - last, 0) for start in starts) / _MEAL_MISSED_BY)
                elif arrives <= first and last <= leaves:
                    scores.append(0)
        return _mean(scores, empty=1), self.say("on_time", good=scores.count(1), n=len(scores))

    def _in_town(self, index: int) -> tuple[int, int]:
        """From arriving until leaving. A trip with no service home is over after its last stop."""
        stops, (out, since) = self.schedule.days[index].stops, self.trip.itinerary.inbound(index) or (None, 0)
        arrives = out.arrives - since * DAY if out else 0
        if index < len(self.schedule.days) - 1 or not stops:
            return arrives, DAY
        return arrives, stops[-1].start - _TO_THE_STATION if stops[-1].service else stops[-1].end

    def visits(self) -> _Score:
        scores = []
        for visit in self.sights:
            place, minutes = self.trip.places[visit.source_id], visit.end - visit.start
            usual = usual_minutes(place)
            enough = max(0.8 * usual, 1)
            rushed = minutes / enough if minutes >= least_minutes(place) else minutes / enough / 2
            scores.append(_share(min(rushed, (2 * usual + 15) / minutes)))
        return _mean(scores), self.say("unhurried", good=scores.count(1), n=len(scores))

    def pace(self) -> _Score:
        usual, scores = rhythm(self.trip.brief.pace), []
        for index, day in enumerate(self.schedule.days):
            arrives, leaves = self._in_town(index)
            stops = [visit for visit in day.stops if visit.number]
            if not stops:
                scores += [0.0] * (min(leaves, usual.end) - max(arrives, usual.start) > _HALF_A_DAY or not day.stops)
                continue
            waits = (b.start - (b.leg.end if b.leg else a.end) for a, b in pairwise(stops))
            idle = sum(max(wait - _FREE_WAIT, 0) for wait in waits)
            length = stops[-1].end - stops[0].start
            sights = sum(sight_load(visit.end - visit.start) for visit in stops if visit.kind == "sight")
            too_many, too_long = max(sights / usual.sights - 1, 0), max(length - usual.end + usual.start, 0) / 240
            scores.append(1 - too_many - too_long - 1.5 * idle / max(length, 1))
        return _mean(scores), self.say(
            "sights_a_day", count=f"{round(len(self.sights) / len(self.schedule.days), 1):g}"
        )
