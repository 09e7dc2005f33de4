"""A schedule in the benchmark's plan format."""

from typing import Any

from benchmarks.chinatravel.world import Town
from planner.base import DAY, clock
from planner.itinerary import Meal, Trip
from planner.money import Money
from planner.schedule import Leg, Schedule, Visit
from planner.travel import Stage, fares_needed

Json = dict[str, Any]
# A meal must overlap its hours.
MEAL_HOURS: dict[Meal, tuple[int, int]] = {"breakfast": (360, 540), "lunch": (660, 840), "dinner": (1020, 1200)}


def as_plan(trip: Trip, schedule: Schedule, home: str, town: Town) -> Json:
    days, here = [], ""
    for number, day in enumerate(schedule.days, start=1):
        activities = []
        for visit in day.stops:
            name = trip.places[visit.source_id].name if visit.source_id in trip.places else visit.name
            if activity := _activity(trip, visit, name, number, town):
                legs = _transports(visit.leg, here, name, trip.brief.party.size) if visit.leg else []
                activities.append(
                    {"start_time": clock(visit.start), "end_time": clock(visit.end)} | activity | {"transports": legs}
                )
            here = name
        days.append({"day": number, "activities": activities})
    return {
        "people_number": trip.brief.party.size,
        "start_city": home,
        "target_city": trip.city.name,
        "itinerary": days,
    }


def _paid(cost: Money | None, units: int) -> Json:
    amount = cost.amount if cost else 0
    return {"price": amount // units / 100, "cost": amount / 100}


def _activity(trip: Trip, visit: Visit, name: str, day: int, town: Town) -> Json | None:
    people = trip.brief.party.size
    if service := visit.service:
        kind, key = ("airplane", "FlightID") if service.mode == "flight" else ("train", "TrainID")
        ends = {"start": service.origin.name, "end": service.destination.name, "end_time": clock(service.arrives % DAY)}
        return {"type": kind, key: service.code, "tickets": people} | ends | _paid(visit.cost, people)
    if visit.night:
        rooms = {"rooms": trip.itinerary.rooms, "room_type": trip.places[visit.source_id].beds}
        until = {"end_time": clock(max(DAY, visit.start + 60))}
        return {"type": "accommodation", "position": name} | rooms | until | _paid(visit.cost, trip.itinerary.rooms)
    if visit.kind == "sight":
        return {"type": "attraction", "position": name, "tickets": people} | _paid(visit.cost, people)
    if visit.kind == "hotel":
        # The format has a hotel breakfast only in these hours, and takes a name that a restaurant shares for that.
        in_hours = visit.start < MEAL_HOURS["breakfast"][1] and visit.end > MEAL_HOURS["breakfast"][0]
        if day == 1 or not in_hours or any(place.kind == "food" for place in town.named[name]):
            return None
    return {"type": visit.meal, "position": name} | _paid(visit.cost, people) if visit.meal else None


def _transports(leg: Leg, start: str, end: str, people: int) -> list[Json]:
    route, now, transports = leg.route, leg.start, []
    whole = Stage(mode=route.mode, start="", end="", minutes=route.minutes, metres=route.metres)
    for stage in route.stages or (whole,):
        units = fares_needed(stage.mode, people)
        transports.append(
            {
                "start": f"{stage.start}-地铁站" if stage.start else start,
                "end": f"{stage.end}-地铁站" if stage.end else end,
                "mode": stage.mode,
                "start_time": clock(now),
                "end_time": clock(now + stage.minutes),
                "distance": stage.metres / 1000,
            }
            | _paid(leg.cost if stage.mode == route.mode else None, units)
            | {"metro": {"tickets": units}, "taxi": {"cars": units}, "walk": {}}[stage.mode]
        )
        now += stage.minutes
    return transports
