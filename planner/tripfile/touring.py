"""The file of a tour as a trip again. Each day names its city, and each journey's row carries its whole service."""

from collections.abc import Mapping

from pydantic import ValidationError

from planner.base import DAY
from planner.checking import check
from planner.findings import Finding, worst_first
from planner.habits import meal_at
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.lodging import usual_rooms
from planner.placeids import as_in_trip
from planner.places import OWN, City, Place, Service
from planner.schedule import JOURNEY_KINDS
from planner.scheduling import schedule
from planner.solving.settling import settled
from planner.tours import Ground, travel_over
from planner.tripfile.locating import Locator
from planner.tripfile.reading import BadFile, StatedDay, StatedStop, StatedTrip
from planner.tripfile.rechecking import brief_of
from planner.tripfile.restoring import at_the_stated_times


def restore_tour(file: StatedTrip, *, city: City, grounds: Mapping[str, Ground]) -> Trip:
    """It keeps the facts that the file has."""
    tour = _Tour(file, city, grounds)
    trip = tour.trip
    for index, starts in enumerate(tour.starts):
        trip = at_the_stated_times(trip, index, starts, tour.travel)
    return settled(trip, tour.travel)


def recheck_tour(file: StatedTrip, *, city: City, grounds: Mapping[str, Ground]) -> list[Finding]:
    """With every stop at its stated time, on today's facts. The journeys are taken as the file states them."""
    tour = _Tour(file, city, grounds)
    trip = tour.trip
    days = (
        day.replace(stops=tuple(stop.replace(pinned=start) for stop, start in zip(day.stops, starts, strict=True)))
        for day, starts in zip(trip.itinerary.days, tour.starts, strict=True)
    )
    scheduled = schedule(trip.with_itinerary(days=tuple(days)), tour.travel)
    current = {id: tour.listed.get(id) for id, place in trip.places.items() if not place.own}
    findings = [*tour.findings, *check(trip, scheduled, current)]
    return worst_first(findings)


class _Tour:
    def __init__(self, file: StatedTrip, city: City, grounds: Mapping[str, Ground]) -> None:
        self.file, self.grounds, brief = file, grounds, brief_of(file, city)
        offered = {id: [as_in_trip(place, id, city.id) for place in each.places] for id, each in grounds.items()}
        self.locators = {id: Locator(grounds[id].city, offered[id], file.places, brief.language) for id in grounds}
        self.listed = {place.id: place for places in offered.values() for place in places}
        self.places = {id: place.replace(id=id) for id, place in file.places.items()}
        self.findings: list[Finding] = []
        self.starts: list[list[int]] = []
        self.ids: set[str] = set()
        self.slept = file.days[0].city or city.id
        days = tuple(self._day(index, day) for index, day in enumerate(file.days))
        try:
            itinerary = Itinerary(
                days=days,
                rooms=file.rooms or usual_rooms(brief.party.size),
                out=_service(file.days[0], 0, "out"),
                back=_service(file.days[-1], len(days) - 1, "back"),
                note=file.note,
                ideas=tuple({idea.place: idea for idea in file.ideas}.values()),
                bookings=tuple(sorted((b.settled(city.timezone) for b in file.bookings), key=lambda b: b.in_city)),
            )
            cities = tuple(ground.city for ground in grounds.values())
            trip = Trip(city=city, brief=brief, itinerary=itinerary, places=self.places, cities=cities)
        except ValidationError as error:
            raise BadFile(f"does not hold together: {error.errors()[0]['msg']}") from None
        self.trip = trip.without_spare_places()
        self.travel = travel_over(self.trip, {id: ground.travel for id, ground in grounds.items()})

    def _day(self, index: int, day: StatedDay) -> Day:
        if day.city is None or day.city not in self.grounds:
            raise BadFile(f'does not say which of its "cities" day {index + 1} is in')
        arrive, leave = _service(day, index, "arrive-") if index else None, _service(day, index, "leave-")
        if day.city != self.slept and not arrive:
            raise BadFile(f"has no journey to {day.city} on day {index + 1}")
        self.slept = self.slept if leave else day.city
        hotels = [row for row in day.stops if row.kind == "hotel"]
        morning = next((row for row in hotels if row is day.stops[0] and not (row.id or "").startswith("end-")), None)
        night = next((row for row in hotels if row is day.stops[-1] and row is not morning), None)
        rows = [row for row in day.stops if row.kind != "hotel" and row.kind not in JOURNEY_KINDS]
        self.starts.append([row.start for row in rows])
        closing = next((row for row in day.stops if row.id == "back" or (row.id or "").startswith("leave-")), night)
        ate = min(max(morning.end - morning.start, 0), DAY) if morning else 0
        return Day(
            id=day.id or "",
            city=day.city,
            arrive=arrive,
            leave=leave,
            start=day.sets_off if day.sets_off is not None else morning.end if morning else 0,
            breakfast=ate if day.breakfast is None else day.breakfast,
            hotel=self._place(night, self.slept, index).id if night else day.hotel,
            mode=day.mode or (closing.mode if closing else None),
            locked=day.locked,
            note=day.note,
        ).replace(stops=tuple(self._stop(row, day.city, index, number) for number, row in enumerate(rows, start=1)))

    def _stop(self, row: StatedStop, city: str, day: int, number: int) -> Stop:
        taken = not row.id or row.id in self.ids or row.id.startswith(("start-", "end-", "arriv", "leave-"))
        id = f"day {day + 1} stop {number}" if taken or row.id in (None, "out", "back") else str(row.id)
        self.ids.add(id)
        place = self._place(row, city, day)
        meal = row.meal if "meal" in row.model_fields_set else meal_at(row.start, self.grounds[city].city.country)
        return Stop(
            id=id,
            place=place.id,
            minutes=min(max(row.end - row.start, 1), DAY),
            meal=meal if place.kind == "food" else None,
            pinned=row.start if row.pinned else None,
            booking=row.booking if any(each.id == row.booking for each in self.file.bookings) else None,
            **{name: getattr(row, name) for name in ("not_before", "mode", "locked", "wanted", "note")},
        )

    def _place(self, row: StatedStop, city: str, day: int) -> Place:
        if kept := self.places.get(row.source_id or ""):
            return kept
        located = self.locators[city].locate(row, None)
        place = located.place
        place = place if place.id in self.listed or place.own else place.replace(id=OWN + place.id)
        self.findings += [Finding(severity=s, topic="place", message=text, day=day) for s, text in located.faults]
        return self.places.setdefault(place.id, place)


def _service(day: StatedDay, index: int, id: str) -> Service | None:
    if not (
        row := next((row for row in day.stops if row.kind in JOURNEY_KINDS and (row.id or "").startswith(id)), None)
    ):
        return None
    if not isinstance(row.service, Service):
        raise BadFile(f'has a journey on day {index + 1} without its whole "service"')
    return row.service
