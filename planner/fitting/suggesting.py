"""Places for a stop's slot or for a gap. Each is put there, scheduled and checked before it is offered."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from planner.advice.substitutes import Substitutes
from planner.categories import is_snack
from planner.edits import operations as ops
from planner.edits.applying import edited_by
from planner.edits.parts import Current, free_stop, is_far
from planner.edits.placing import Adding, slot_in
from planner.edits.rehearsing import Outcome, Rehearsal
from planner.fitting.reasons import reasons_for
from planner.fitting.values import Suggestion
from planner.habits import least_minutes, mealtime, rhythm
from planner.hours import overlap
from planner.itinerary import Day, Meal, Trip
from planner.places import City, Place
from planner.schedule import Visit
from planner.solving.tidying import pleasant_hours, unpleasant_visits
from planner.travel import Travel

MOST = 6
_TRIED = 18
_IDEAS_TRIED = 6
# A wait this long is a gap, and what fills it must not make the rest of the day later.
_GAP = 30
_SHORTEST = 15
_TIME_FOR_A_SIGHT = 75
_NEW = "new stop"


def alternatives_to(
    trip: Trip,
    id: str,
    *,
    places: Sequence[Place],
    current: Current,
    travel: Travel,
    kind: str | None = None,
    leaning: Mapping[str, float] | None = None,
) -> list[Suggestion]:
    day, stop = free_stop(trip, id)
    old, rehearsal = trip.places[stop.place], Rehearsal(trip, travel, current)
    visit = next(visit for visit in rehearsal.schedule.days[day].stops if visit.id == id)
    suits = _open_and_fit_for(trip, day, (visit.start, visit.end), stop.meal)

    def tried(place: Place) -> Suggestion | None:
        edit = ops.Swap(op="swap", stop=id, place=place.id)
        edited = edited_by(trip, edit, current={place.id: place}, travel=travel, new_id=_NEW)
        return _suggestion(rehearsal, edited, rehearsal.outcome(edited, day), day, id, edit)

    return _best(map(tried, _candidates(trip, places, kind or old.kind, (old.lat, old.lon), day, suits, old, leaning)))


def fillers_of(
    trip: Trip,
    day: int,
    before: str | None,
    *,
    places: Sequence[Place],
    current: Current,
    travel: Travel,
    kind: str | None = None,
    leaning: Mapping[str, float] | None = None,
) -> list[Suggestion]:
    """`before` is the stop after the gap, or None at the end of the day."""
    rehearsal = Rehearsal(trip, travel, current)
    slot = slot_in(trip, day, before)
    previous, following = _either_side(rehearsal.schedule.days[day].stops, slot)
    begins = previous.end if previous else trip.itinerary.days[day].start
    timed = following if following and (following.number or following.kind != "hotel") else None
    waits = timed is not None and timed.start - (timed.leg.end if timed.leg else begins) >= _GAP
    ends = timed.start if timed and waits else max(rhythm(trip.brief.pace).end, begins + _TIME_FOR_A_SIGHT)
    meal = _meal_due(trip.city_on(day), trip.itinerary.days[day], begins, ends if waits or not timed else begins + _GAP)

    def tried(place: Place) -> Suggestion | None:
        minutes = None
        for _ in range(2):
            adding = Adding(trip, place, _NEW, current=current, travel=travel, minutes=minutes)
            outcome = rehearsal.outcome(edited := adding.at(day, slot), day)
            late = outcome.visit(day, timed.id) if timed and waits else None
            if not (timed and late) or (delay := max(late.start, late.leg.end if late.leg else 0) - timed.start) <= 0:
                edit = ops.Add(op="add", place=place.id, day=day, before=before, last=not before, minutes=minutes)
                return _suggestion(rehearsal, edited, outcome, day, _NEW, edit)
            visit = outcome.visit(day, _NEW)
            minutes = (visit.end - visit.start - delay) // 5 * 5
            least = mealtime(visit.meal, trip.city_on(day).country).least if visit.meal else _SHORTEST
            if minutes < (least if place.kind == "food" else least_minutes(place)):
                break
        return None

    ends_at: Sequence[Visit | City] = [visit for visit in (previous, timed) if visit] or [trip.city_on(day)]
    point = sum(end.lat for end in ends_at) / len(ends_at), sum(end.lon for end in ends_at) / len(ends_at)
    for wanted in [kind] if kind else ["food", "sight"] if meal else ["sight", "food"]:
        suits = _open_and_fit_for(trip, day, (begins, ends), meal if wanted == "food" else None)
        if found := _best(map(tried, _candidates(trip, places, wanted, point, day, suits, None, leaning))):
            return found
    return []


def _either_side(visits: Sequence[Visit], slot: int) -> tuple[Visit | None, Visit | None]:
    """The rows before and after a slot."""
    numbered = [at for at, visit in enumerate(visits) if visit.number]
    if slot < len(numbered):
        at = numbered[slot]
    elif numbered:
        at = numbered[-1] + 1
    else:
        closing = (v.id.startswith(("end-", "leave-")) or v.id == "back" or v.direction == "depart" for v in visits)
        at = next((at for at, closes in enumerate(closing) if closes), len(visits))
    return visits[at - 1] if at else None, visits[at] if at < len(visits) else None


def _meal_due(city: City, day: Day, begins: int, ends: int) -> Meal | None:
    """The meal that the day lacks and that belongs here, unless there is time to see something first."""
    meal: Meal
    for meal in ("lunch", "dinner"):
        times = mealtime(meal, city.country)
        lacking = all(stop.meal != meal for stop in day.stops)
        soon = times.usual[0] - _TIME_FOR_A_SIGHT < begins < times.sensible[1]
        if lacking and soon and ends > times.usual[0]:
            return meal
    return None


def _open_and_fit_for(trip: Trip, day: int, when: tuple[int, int], meal: Meal | None) -> Callable[[Place], bool]:
    def suits(place: Place) -> bool:
        if place.kind == "food" and not place.own and is_snack(place.categories) == (meal in ("lunch", "dinner")):
            return False
        return any(last - first >= _SHORTEST for first, last in overlap(pleasant_hours(trip, place, day), (when,)))

    return suits


def _candidates(
    trip: Trip,
    places: Sequence[Place],
    kind: str,
    point: tuple[float, float],
    day: int,
    suits: Callable[[Place], bool],
    like: Place | None,
    leaning: Mapping[str, float] | None,
) -> Iterator[Place]:
    """The traveller's own ideas come first."""
    ideas = {idea.place: trip.places[idea.place] for idea in trip.itinerary.ideas}
    listed = {place.id: place for place in places if place.id in ideas}
    kept = [
        listed.get(id, place) for id, place in ideas.items() if id in listed or (place.own and not is_far(trip, place))
    ]
    kept = [place for place in kept if trip.city_of(place) is trip.city_on(day)]
    yield from Substitutes(trip, kept).near(kind, point, day, suits, like=like, count=_IDEAS_TRIED)
    yield from Substitutes(trip, places, leaning).near(
        kind, point, day, lambda place: place.id not in ideas and suits(place), like=like, count=_TRIED
    )


def _suggestion(
    rehearsal: Rehearsal, edited: Trip, outcome: Outcome, day: int, id: str, edit: ops.Swap | ops.Add
) -> Suggestion | None:
    trip, visit = rehearsal.trip, outcome.visit(day, id)
    odd_hours = unpleasant_visits(trip, rehearsal.schedule.days[day], day)
    if not outcome.fits or unpleasant_visits(edited, outcome.schedule.days[day], day) > odd_hours:
        return None
    place, fault = edited.places[visit.source_id], outcome.fault_about(id)
    return Suggestion(
        place=place,
        why=reasons_for(trip, place, visit)[0],
        start=visit.start,
        end=visit.end,
        added_minutes=outcome.added_minutes,
        warning=fault and fault.message,
        edit=edit,
    )


def _best(tried: Iterable[Suggestion | None]) -> list[Suggestion]:
    """In the order tried, those with a warning last. Trying stops once enough have none."""
    warned: list[Suggestion] = []

    def clean() -> Iterator[Suggestion]:
        for suggestion in filter(None, tried):
            if suggestion.warning:
                warned.append(suggestion)
            else:
                yield suggestion

    return [*islice(clean(), MOST), *warned][:MOST]
