"""A route as a trip of one's own. Nothing is mended here: `check` says what does not hold on the new dates."""

from dataclasses import replace

import numpy as np

from planner.base import DAY
from planner.categories import is_snack
from planner.habits import meal_at, mealtime
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.lodging import usual_rooms
from planner.places import Place
from planner.precedents.routes import Call, Days
from planner.scheduling import schedule_day
from planner.solving.appeal import Appeal
from planner.solving.ranking import Ranking
from planner.solving.task import Task
from planner.solving.tidying import new_stop


def trip_along(days: Days, task: Task) -> Trip:
    """The same stops at the same times, from a hotel near them. The task's brief has as many days as the route."""
    places = {call.place: task.by_id[call.place] for day in days for call in day}
    hotel = _hotel_near(list(places.values()), task) if len(days) > 1 else None
    blank = Day(start=task.rhythm.start, hotel=hotel.id if hotel else None)
    places |= {hotel.id: hotel} if hotel else {}
    itinerary = Itinerary(days=(blank,) * len(days), rooms=usual_rooms(task.people))
    trip = Trip(city=task.city, brief=task.brief, itinerary=itinerary, places=places)
    for index, calls in enumerate(days):
        for call in calls:
            day = trip.itinerary.days[index]
            trip = trip.with_day(index, day.replace(stops=(*day.stops, _stop(trip, index, call, task))))
        if calls[0].start is not None:
            leg = next(visit.leg for visit in schedule_day(trip, index, task.travel).stops if visit.number)
            sets_off = max(calls[0].start - (leg.route.minutes if leg else 0), 0)
            trip = trip.with_day(index, trip.itinerary.days[index].replace(start=sets_off))
    return trip


def _stop(trip: Trip, day: int, call: Call, task: Task) -> Stop:
    place, so_far = trip.places[call.place], [v for v in schedule_day(trip, day, task.travel).stops if v.number]
    id = f"s{1 + sum(len(each.stops) for each in trip.itinerary.days)}"
    stop = new_stop(trip, place, id, day, so_far[-1].end if so_far else 0).replace(wanted=True)
    if call.start is not None:
        full_meal = place.kind == "food" and not is_snack(place.categories)
        meal = call.meal or (meal_at(call.start % DAY, trip.city.country) if full_meal else None)
        minutes = mealtime(meal, trip.city.country).minutes if meal else stop.minutes
        stop = stop.replace(not_before=call.start, meal=meal, minutes=minutes)
    return stop.replace(minutes=call.minutes or stop.minutes)


def _hotel_near(stops: list[Place], task: Task) -> Place | None:
    task = replace(task, places=[place for place in task.places if place.kind == "hotel"])
    hotels = Ranking(task, appeal := Appeal(task)).hotels
    if not hotels.places:
        return None
    suited = appeal.night_price(usual_rooms(task.people))
    toll = 2 * np.mean([hotels.toll_from(stop.lat, stop.lon) for stop in stops], axis=0)
    return hotels.places[int(np.argmax(np.array([appeal.night(hotel, suited) for hotel in hotels.places]) - toll))]
