"""Times of day, days of the trip, distances and durations, each made one token before other numbers are read."""

from decimal import Decimal

from planner.reading.request import BREAKS, Match, Request

LAST_DAY = -1
_NOON = 12 * 60
# Longer than this, as in "48 hours in Porto", is the length of the trip.
_LONGEST_HOURS = 11
_MOST_UNITS = 10**6
_COUNTED = ("day", "night", "week", "people", "adult", "child", "counter", "currency", "hour", "month", "date_mark")


def mark_quantities(request: Request) -> None:
    _mark_days(request)
    _mark_clocks(request)
    _mark_durations(request)
    for match in request.find("num metres"):
        if match["num"]["num"] > _MOST_UNITS:
            continue
        request.merge(
            match.at, match.end, {"distance": round(match["num"]["num"] * Decimal(match["metres"]["metres"]))}
        )


def _mark_days(request: Request) -> None:
    """第二天, "day 2", "the second evening", "our last day"."""
    for pattern in ("first=nth_mark n=num unit=day|night", "first=last|ordinal unit=day|night|daypart"):
        for match in request.find(pattern):
            first = match["first"]
            if request[match.end].has("trip") and not first.han:  # "our first day trip"
                continue
            if first.has("last") and not ("n" in match and match["n"]["num"] != 1):
                _mark_day(request, match, LAST_DAY)
            elif not first.has("last", "ago"):
                _mark_day(request, match, int(match["n"]["num"] if "n" in match else first["ordinal"]))
    for match in request.find("num nth unit=day|night|daypart"):
        _mark_day(request, match, int(match["num"]["num"]))
    for match in request.find("unit=numbered_day num"):
        counted = request[match.at - 1].has("num", "one", "each", "whole", "half") or request[match.end].has(*_COUNTED)
        if not counted and match["num"]["num"] < 100:
            _mark_day(request, match, int(match["num"]["num"]))


def _mark_day(request: Request, match: Match, day: int) -> None:
    unit = match["unit"]
    part = {} if unit.has("day") else {"daypart": unit.meanings.get("daypart", "evening")}
    request.merge(match.at, match.end, {"on_day": day, **part})


def _mark_clocks(request: Request) -> None:
    for match in request.find("written_clock"):
        hour, minute = map(int, match["written_clock"]["written_clock"].split(":"))
        _mark_clock(request, match.at, match.end, hour, minute, sure=match["written_clock"].key.startswith("0"))
    for match in request.find("hour=num oclock past=half|num? minutes?"):
        past = match.named.get("past")
        if past and past.has("num") and (past["num"] > 59 or request[match.end].has(*_COUNTED, "range", "oclock")):
            past = None
        minute = 0 if past is None else int(past.meanings.get("num", 30))
        _mark_clock(request, match.at, match.end if past else match.at + 2, int(match["hour"]["num"]), minute)
    for match in request.find("num meridiem"):
        hour, rest = divmod(match["num"]["num"], 1)
        _mark_clock(request, match.at, match.at + 1, int(hour), int(rest * 100))  # 9.30am
    for match in request.find("named_clock"):
        request.merge(match.at, match.end, {"clock": int(match["named_clock"]["named_clock"]) * 60, "sure": True})
    for match in request.find("num range|and clock"):
        hour, end = int(match["num"]["num"]), match["clock"]["clock"]
        if hour <= 24 and not request[match.at - 1].has("month", "month_mark", "for"):
            hour += 12 * (hour < 12 and hour * 60 + _NOON < end)
            request.merge(match.at, match.at + 1, {"clock": hour * 60, "sure": True})
    for match in request.find("lead=earlier|afterwards|at_mark num"):
        ends = request[match.end].has(*BREAKS, "in", "and", "each", "per", "on_day")
        if ends and not match["lead"].han and not match["lead"].has("limit") and match["num"].key.isdigit():
            _mark_clock(request, match.at + 1, match.end, int(match["num"]["num"]), 0)
    for match in request.find("first=clock range|and last=clock"):
        first, last = match["first"]["clock"], match["last"]["clock"]
        last += _NOON * (last <= first and last < _NOON)
        if first < last:
            request.merge(match.at, match.end, {"window": (first, last)})


def _mark_clock(request: Request, at: int, end: int, hour: int, minute: int, *, sure: bool = False) -> None:
    if hour > 24 or minute > 59:
        return
    part = None
    if request[end].has("meridiem"):
        part, end = request[end]["meridiem"], end + 1
        hour %= 12
    elif request[at - 1].has("daypart") and request[at - 1].han:
        part, at = request[at - 1]["daypart"], at - 1
    elif later := request.match("in article daypart", end) or request.match("in daypart", end):
        part, end = later["daypart"]["daypart"], later.end
    # Nobody plans a visit for three in the morning.
    early = hour < 7 and not sure
    afternoon = part in ("afternoon", "evening") or (part in (None, "midday") and early)
    minutes = hour * 60 + minute + _NOON * (afternoon and hour < 12)
    request.merge(at, end, {"clock": minutes} | ({"sure": True} if part or sure else {}))


def _mark_durations(request: Request) -> None:
    for match in request.find("n=num|one counter? half? unit=hour|minutes more=half?"):
        count = Decimal(match["n"].meanings.get("num", 1)) + Decimal("0.5") * ("half" in match or "more" in match)
        minutes, end = round(count * (60 if match["unit"].has("hour") else 1)), match.end
        if match["unit"].has("hour") and (rest := request.match("and? num minutes", end)):
            minutes, end = minutes + int(rest["num"]["num"]), rest.end
        if 0 < minutes <= _LONGEST_HOURS * 60:
            request.merge(match.at, end, {"duration": minutes})
    for match in request.find("num counter named_duration"):  # 一个半小时
        minutes = int(match["num"]["num"]) * 60 + int(match["named_duration"]["named_duration"])
        request.merge(match.at, match.end, {"duration": minutes})
    for match in request.find("named_duration"):
        match["named_duration"].meanings["duration"] = int(match["named_duration"]["named_duration"])
