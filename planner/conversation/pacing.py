"""Commands about how full the days are, when they start and end, and how long a visit lasts."""

from typing import get_args

from planner import wishes
from planner.algebra import Compare, Select, leaves
from planner.base import DAY, wall_clock
from planner.brief import Pace
from planner.chips.changes import SetPace
from planner.conversation.amending import set_field
from planner.conversation.commands import Command, number_in
from planner.conversation.draft import Draft
from planner.conversation.rearranging import check_unlocked, edit_or_replan, near
from planner.conversation.referring import Spot, one_spot, spots
from planner.edits import Edit
from planner.edits import operations as ops
from planner.reading import constraints as stated
from planner.reading.wishing import EXPECTED
from planner.scheduling import arrival_day

_SIGHTS = Select(kinds=("sight",))
_A_CROWDED_DAY = 6
_FOR_AN_INTEREST = 0.4
_SHORTEST_VISIT = 15
_EARLIEST, _LATEST = 5 * 60, 16 * 60


def _sights(draft: Draft, day: int) -> list[Spot]:
    return [spot for spot in spots(draft) if spot.day == day and spot.place.kind != "food"]


def _step_pace(draft: Draft, command: Command, by: int) -> bool:
    paces: tuple[Pace, ...] = get_args(Pace)
    at = paces.index(draft.brief.pace) + by
    return 0 <= at < len(paces) and set_field(draft, command, "pace", SetPace(field="pace", pace=paces[at]))


def _count(draft: Draft, command: Command, rule: Compare, priority: int | None = None) -> None:
    """In place of any bound on the same sights, whichever way it ran."""
    about = f"count:{stated.digest(rule.select)}:{rule.per}"
    draft.drop(lambda old: old.id.startswith(about))
    draft.wish(command, f"{about}{rule.op}", rule, priority)


def lighter(draft: Draft, command: Command) -> bool:
    days = draft.days(command)
    if not days and not _step_pace(draft, command, -1):
        most = max(len(_sights(draft, day)) for day in range(len(draft.trip.itinerary.days)))
        if most < 2:
            raise draft.stop("lightest")
        _count(draft, command, Compare(select=_SIGHTS, measure="count", per="day", op="<=", bound=most - 1))
    for day in days:
        _lighten(draft, command, day)
    return True


def _lighten(draft: Draft, command: Command, day: int) -> None:
    sights, brief = _sights(draft, day), draft.brief
    if len(sights) < 2:
        raise draft.stop("light_already", day=day + 1, n=len(sights))
    liked = {interest.category for interest in brief.interests}
    asked = {id for wish in brief.constraints if (said := stated.places_in(wish)) for id in said[0]}
    spare = [spot for spot in sights if not (spot.stop.fixed or spot.stop.wanted or spot.place.id in asked)]
    spare.sort(key=lambda spot: spot.place.prominence + _FOR_AN_INTEREST * bool(liked & set(spot.place.categories)))
    fewer = 1 + (len(sights) >= _A_CROWDED_DAY)
    select = _SIGHTS.replace(days=(day + 1,))
    _count(draft, command, Compare(select=select, measure="count", op="<=", bound=len(sights) - fewer))
    ways = [spare[at : at + fewer] for at in range(len(spare) - fewer + 1)]
    edit_or_replan(draft, [[ops.Remove(op="remove", stop=s.stop.id, to_ideas=True) for s in way] for way in ways])


def fuller(draft: Draft, command: Command) -> bool:
    days = draft.days(command)
    if not days and not _step_pace(draft, command, 1):
        raise draft.stop("fullest")
    for day in days:
        count, select = len(_sights(draft, day)), _SIGHTS.replace(days=(day + 1,))
        _count(draft, command, wishes.at_least(count + 1, select), EXPECTED)
        around = [spot.place for spot in spots(draft) if spot.day == day] or list(draft.trip.places.values())
        places = near(draft, "sight", around[len(around) // 2], day) if around else []
        edit_or_replan(draft, [[ops.Add(op="add", place=place.id, day=day)] for place in places])
    return True


def _minutes(command: Command, usual: int) -> int:
    if not (said := command.slots.get("span")):
        return usual
    if any(unit in said for unit in ("min", "分")):
        return min(int(number_in(said)), DAY)
    halves = 30 * ("half" in said or "半" in said)
    return halves if said.startswith(("half", "半")) else min(int(number_in(said) * 60) + halves, DAY)


def _days_from_the_hotel(draft: Draft, command: Command) -> list[int]:
    itinerary = draft.trip.itinerary
    first = arrival_day(itinerary.out) + 1 if itinerary.out else 0
    days = [day for day in draft.days(command) or range(len(itinerary.days)) if day >= first]
    if not (days := [day for day in days if itinerary.days[day].stops]):
        raise draft.stop("no_morning")
    return days


def start_by(draft: Draft, command: Command, sign: int) -> bool:
    days, by = _days_from_the_hotel(draft, command), sign * _minutes(command, 60)
    starts = {day: (draft.trip.itinerary.days[day].start + by) // 5 * 5 for day in days}
    if not all(_EARLIEST <= start <= _LATEST for start in starts.values()):
        raise draft.stop("odd_start", first=wall_clock(_EARLIEST), last=wall_clock(_LATEST))
    way: list[Edit] = [ops.SetDayStart(op="set_day_start", day=day, time=start) for day, start in starts.items()]
    numbers = tuple(day + 1 for day in days) if command.days else ()
    select = _SIGHTS.replace(days=numbers)
    if sign > 0:
        rule = wishes.each(select, "start", ">=", min(starts.values()))
        draft.wish(command, f"hours:sight:{','.join(map(str, numbers))}:start>=", rule)
        draft.replan |= draft.attempt([way], tidy=False, strict=True) is not None
        return True
    draft.drop(lambda old: any(_is_late_start(rule, select) for rule in leaves(old.rule)))
    return edit_only(draft, command, [way], tidy=False)


def _is_late_start(rule: object, select: Select) -> bool:
    return isinstance(rule, Compare) and (rule.select, rule.measure, rule.op) == (select, "start", ">=")


def finish_earlier(draft: Draft, command: Command) -> bool:
    days = draft.days(command)
    laid_out = [day for index, day in enumerate(draft.schedule.days) if not days or index in days]
    if not (ends := [visit.start for day in laid_out for visit in day.stops if visit.night]):
        raise draft.stop("no_evening")
    select = Select(kinds=("night",), days=tuple(day + 1 for day in days))
    by = (max(ends) - _minutes(command, 60)) // 15 * 15
    draft.wish(
        command,
        f"hours:night:{','.join(map(str, select.days))}:start<=",
        wishes.each(select, "start", "<=", max(by, 0)),
    )
    return True


def length_by(draft: Draft, command: Command, sign: int) -> bool:
    if not (spot := one_spot(draft, command, command.slots["what"], draft.days(command))):
        return False
    check_unlocked(draft, spot)
    minutes = min(max(spot.stop.minutes + sign * _minutes(command, 30), _SHORTEST_VISIT), DAY // 2)
    select = Select(places=(spot.place.id,))
    draft.drop(
        lambda old: any(
            isinstance(r, Compare) and (r.select, r.measure) == (select, "minutes") for r in leaves(old.rule)
        )
    )
    rule = wishes.each(select, "minutes", ">=" if sign > 0 else "<=", minutes)
    draft.wish(command, f"length:{stated.digest(select)}", rule)
    edit_or_replan(draft, [[ops.SetLength(op="set_length", stop=spot.stop.id, minutes=minutes)]])
    return True


def tidy(draft: Draft, command: Command) -> bool:
    days = draft.days(command) or range(len(draft.trip.itinerary.days))
    return edit_only(draft, command, [[ops.Reoptimise(op="reoptimise", day=day) for day in days]])


def swap_days(draft: Draft, command: Command) -> bool:
    days = draft.days(command)
    return len(days) == 2 and edit_only(draft, command, [[ops.SwapDays(op="swap_days", day=days[0], other=days[1])]])


def edit_only(draft: Draft, command: Command, ways: list[list[Edit]], *, tidy: bool = True) -> bool:
    """For an edit that no wish can stand for, so that the solver cannot be left to make it."""
    if draft.situation.outdated:
        raise draft.stop("no_plan")
    if reason := draft.attempt(ways, tidy=tidy):
        raise draft.stop("cannot", reason=reason)
    draft.unrecorded.append(draft.quote(command))
    return True
