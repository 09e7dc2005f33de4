"""Does the plan hold each booking, on the date that it was booked for?"""

import datetime as dt
from collections.abc import Iterator

from planner.booked import booked_nights, day_and_clock, nights_of, zone_of
from planner.bookings import Booking
from planner.findings import Finding, Severity
from planner.itinerary import Trip
from planner.messages import say, weekday_and_date
from planner.schedule import Schedule, Visit
from planner.zones import in_zone

# A connection may be this far outside the trip's dates and still be part of the way there or back.
_CONNECTION = dt.timedelta(days=2)


def check_bookings(trip: Trip, schedule: Schedule) -> Iterator[Finding]:
    if not trip.itinerary.bookings:
        return
    rows = {v.booking: (index, v) for index, day in reversed([*enumerate(schedule.days)]) for v in day.stops}
    language = trip.brief.language
    for booking in trip.itinerary.bookings:
        day, visit = rows.get(booking.id, (None, None))
        if fault := _fault(trip, booking, day, visit):
            date = weekday_and_date(in_zone(booking.in_city, zone_of(trip, booking)), language)
            name = booking.title or trip.places[booking.place].name_in(language)
            message = say(f"booking.{fault[1]}", language, name=name, date=date)
            yield Finding(
                severity=fault[0], topic="booking", message=message, day=day, stops=(visit.id,) if visit else ()
            )


def _fault(trip: Trip, booking: Booking, day: int | None, visit: Visit | None) -> tuple[Severity, str] | None:
    if trip.brief.start is None:
        return "warning", "undated"
    if booking.kind == "hotel":
        nights, days = nights_of(trip, booking), len(trip.itinerary.days)
        if nights.stop <= 0 or nights.start >= days:
            return "error", "outside"
        if any(day in nights and other is not booking for day, other in booked_nights(trip).items()):
            return "warning", "two_hotels"
        if nights.start < -1 or nights.stop > days:
            return "warning", "spare_nights"
    elif booking.journey and trip.cities:
        return None if visit else ("error", "missed")
    elif (when := day_and_clock(trip, booking)) is None:
        return None if _connects(trip, booking) else ("error", "outside")
    elif not booking.journey and (visit is None or (day, when[1] if booking.all_day else visit.start) != when):
        return "error", "missed"
    return ("unverified", "nowhere") if visit and not trip.places[booking.place].located else None


def _connects(trip: Trip, booking: Booking) -> bool:
    """Whether it leads to, or on from, a journey that does fall on the trip's days."""
    return booking.journey and any(
        other.direction == booking.direction
        and abs(other.in_city - booking.in_city) <= _CONNECTION
        and (other.in_city > booking.in_city) == (booking.direction == "arrive")
        and day_and_clock(trip, other)
        for other in trip.itinerary.bookings
    )
