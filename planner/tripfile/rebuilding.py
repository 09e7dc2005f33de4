"""From a file's rows back to decisions, with every stop pinned at its stated time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from planner.base import DAY, clock
from planner.brief import Brief
from planner.findings import Finding, Severity, Topic
from planner.habits import meal_at
from planner.itinerary import SMALL_HOURS, Day, Itinerary, Meal, Stop, Trip
from planner.journeys import has_timetable
from planner.lodging import usual_rooms
from planner.places import OWN, City, Place, Service
from planner.schedule import JOURNEY_KINDS
from planner.scheduling import arrival_day
from planner.travel import Mode
from planner.tripfile.locating import Located, Locator, words
from planner.tripfile.reading import BadFile, StatedDay, StatedStop, StatedTrip

_NOON, _LATE_EVENING = 12 * 60, 20 * 60


@dataclass
class Row:
    stated: StatedStop
    located: Located
    start: int
    end: int
    mode: Mode | None
    any_mode: bool
    """Whether the file leaves open how to get here."""

    @property
    def place(self) -> Place:
        return self.located.place


@dataclass
class DayRows:
    stops: list[Row] = field(default_factory=list)
    morning: Row | None = None
    night: Row | None = None


class Rebuilt:
    """The trip that a file states, on today's facts, and what is wrong with the statement itself."""

    def __init__(
        self, file: StatedTrip, city: City, brief: Brief, places: Sequence[Place], services: Sequence[Service]
    ) -> None:
        self.file, self.city, self.brief, self.timetable = file, city, brief, services
        self.locator = Locator(city, places, file.places, brief.language)
        self.findings: list[Finding] = []
        self.places: dict[str, Place] = {}
        self.stated: dict[str, StatedStop] = {}
        """By the id of the stop that each became."""
        self.no_visit: set[str] = set()
        """The stops whose length and hours are not to be judged."""
        self.services: dict[str, Service] = {}
        self.mode_home: Mode | None = None
        bookings = sorted((each.settled(city.timezone) for each in file.bookings), key=lambda b: (b.in_city, b.id))
        self.unclaimed = {booking.id for booking in bookings if booking.kind in ("ticket", "meeting")}
        self.rows = [self._rows(index, day) for index, day in enumerate(file.days)]
        self._settle_mornings()
        itinerary = Itinerary(
            days=tuple(self._day(index, rows) for index, rows in enumerate(self.rows)),
            rooms=file.rooms or usual_rooms(brief.party.size),
            out=self.services.get("out"),
            back=self.services.get("back"),
            note=file.note,
            ideas=tuple({idea.place: idea for idea in file.ideas}.values()),
            bookings=tuple(bookings),
        )
        for id in sorted((brief.places_named | itinerary.kept_ids) - self.places.keys()):
            if place := self.locator.by_id.get(id) or file.places.get(id):
                self.places[id] = place.replace(id=id)
            elif id in itinerary.kept_ids:
                raise BadFile(f'names the place {id[:80]}, which is neither in its "places" nor in {city.name}')
        self.trip = Trip(city=city, brief=brief, itinerary=itinerary, places=self.places)

    def _rows(self, index: int, day: StatedDay) -> DayRows:
        rows: list[Row] = []
        here: Place | None = None
        for stop in day.stops:
            if stop.direction:  # Its booking says all about it.
                here = self.locator.kept.get(stop.source_id or "", here)
                continue
            if stop.kind in JOURNEY_KINDS:
                here = self._service(index, stop, here)
                continue
            located = self.locator.locate(stop, here)
            start = _past_midnight(stop.start, rows[-1].end if rows else 0)
            end = _past_midnight(stop.end, start)
            mode = _mode(stop, here, located.place)
            any_mode = mode is None and stop.mode_for != (here and here.id, located.place.id)
            rows.append(Row(stop, located, start, end, mode, any_mode))
            here = located.place
        found = DayRows(rows)
        leaves = index == len(self.file.days) - 1 and "back" in self.services
        leaves = leaves or any(stop.direction == "depart" for stop in day.stops[-1:])
        lone_morning = len(rows) == 1 and (rows[0].stated.id or "").startswith("start-")
        if rows and rows[-1].place.kind == "hotel" and not leaves and not lone_morning:
            found.night = rows.pop()
        arrives = "out" in self.services and index <= arrival_day(self.services["out"])
        if rows and rows[0].place.kind == "hotel" and not arrives:
            found.morning = rows.pop(0)
        return found

    def _settle_mornings(self) -> None:
        """A schedule sets off from where the party slept, so a morning anywhere else is one more call to make."""
        for index, rows in enumerate(self.rows):
            slept = self.rows[index - 1].night if index else rows.night
            if rows.morning and slept and not self._slept_first(index) and slept.place.id != rows.morning.place.id:
                if index:
                    names = {"name": self._name(rows.morning.place), "slept": self._name(slept.place)}
                    self._report("warning", "bed", index, None, "other_hotel", day=index + 1, **names)
                rows.stops.insert(0, rows.morning)
                rows.morning = None

    def _day(self, index: int, rows: DayRows) -> Day:
        for row, id in ((rows.morning, f"start-{index + 1}"), (rows.night, f"end-{index + 1}")):
            if row:
                self._use(row, index, id)
        morning = rows.morning
        if morning and morning.end < morning.start < _NOON:  # Later, it spans the night.
            self._backwards(morning, index, f"start-{index + 1}")
        # Where the night's row is missing, the next morning's tells where it was spent.
        mornings = [later.morning for later in self.rows[index + 1 : index + 2]]
        mornings = [] if mornings and self._slept_first(index + 1) else mornings
        hotel = rows.night or next(filter(None, mornings), None) or (None if index else morning)
        if hotel:
            self.places[hotel.place.id] = hotel.place
        last = index == len(self.rows) - 1
        stated = self.file.days[index]
        ate = min(max(morning.end - morning.start, 0), DAY) if morning and not self._slept_first(index) else 0
        unique = [day.id for day in self.file.days].count(stated.id) == 1 and all(day.id for day in self.file.days)
        return Day(
            id=stated.id if unique and stated.id else "",
            start=stated.sets_off if stated.sets_off is not None else morning.end if morning else 0,
            breakfast=ate if stated.breakfast is None else stated.breakfast,
            hotel=stated.hotel if stated.hotel and not rows.night else hotel.place.id if hotel else None,
            mode=stated.mode or (rows.night.mode if rows.night else self.mode_home if last else None),
            locked=stated.locked,
            note=stated.note,
        ).replace(stops=tuple(self._stop(row, index, number) for number, row in enumerate(rows.stops, start=1)))

    def _slept_first(self, index: int) -> bool:
        """Whether the day's first hotel row is the rest of the night after an arrival, and so no breakfast."""
        return any(stop.direction for stop in self.file.days[index].stops[:1])

    def _stop(self, row: Row, day: int, number: int) -> Stop:
        id = row.stated.id
        if not id or id in self.stated or id in ("out", "back", "arrival") or id.startswith(("start-", "end-")):
            id = f"day {day + 1} stop {number}"
        self.stated[id] = row.stated
        if row.place.kind in ("hotel", "station"):  # A rest or a call: it takes time and a journey, but no ticket.
            call = row.place.replace(
                id=f"{OWN}call:{id}", kind="sight", price=None, fee=False, hours="24/7", categories=()
            )
            row.located = Located(call, row.located.faults)
            self.no_visit.add(id)
        self._use(row, day, id)
        if row.end < row.start:
            self._backwards(row, day, id)
            self.no_visit.add(id)
        stop = Stop(id=id, place=row.place.id, minutes=1, meal=self._meal(row), pinned=row.start, mode=row.mode)
        stated, booking = row.stated, row.stated.booking if row.stated.booking in self.unclaimed else None
        self.unclaimed.discard(booking or "")
        kept = {"locked": stated.locked, "wanted": stated.wanted, "note": stated.note, "booking": booking}
        return stop.replace(minutes=max(row.end - row.start, 0), **kept)

    def _meal(self, row: Row) -> Meal | None:
        if row.place.kind != "food" or "meal" in row.stated.model_fields_set:
            return row.stated.meal if row.place.kind == "food" else None
        return meal_at(row.start, self.city.country)

    def _service(self, day: int, stop: StatedStop, here: Place | None) -> Place | None:
        """Take a train or flight from the timetable. Gives the place where it leaves the party."""
        if stop.id == "arrival":  # The morning after an overnight journey, which the schedule adds by itself.
            return self.services["out"].destination if "out" in self.services else here
        code = (stop.service and stop.service.code) or stop.name
        same = [each for each in self.timetable if each.code == code]
        stated = stop.service
        if isinstance(stated, Service) and "direction" in stated.tags and (stated.date or not has_timetable(stated)):
            same = [stated]  # No timetable has a quote, a drive or time that is only held.
        if not same:
            if stop.service:
                self._report("error", "travel", day, stop.id, "unknown_service", code=code)
            else:
                self._report("unverified", "travel", day, stop.id, "unnamed_service", name=code or stop.source_id)
            return here
        wanted = stop.service and stop.service.id
        service = min(same, key=lambda each: (each.id != wanted, abs(each.departs - stop.start)))
        direction = service.tags["direction"]
        if direction in self.services or day != (0 if direction == "out" else len(self.file.days) - 1):
            self._report("error", "travel", day, direction, "service_day", code=code)
            return here
        if (stop.start, stop.end % DAY) != (service.departs, service.arrives % DAY):
            times = {"departs": service.departs, "arrives": service.arrives, "start": stop.start, "end": stop.end}
            clocks = {name: clock(time) for name, time in times.items()}
            self._report("error", "travel", day, direction, "service_times", code=code, **clocks)
        self.services[direction] = service
        if direction == "back":
            self.mode_home = _mode(stop, here, service.origin)
        return service.destination

    def _use(self, row: Row, day: int, id: str) -> None:
        self.places[row.place.id] = row.place
        for severity, message in row.located.faults:
            self.findings.append(Finding(severity=severity, topic="place", message=message, day=day, stops=(id,)))

    def _backwards(self, row: Row, day: int, id: str) -> None:
        times = {"start": clock(row.start), "end": clock(row.end)}
        self._report("error", "visit", day, id, "backwards", name=self._name(row.place), **times)

    def _name(self, place: Place) -> str:
        return place.name_in(self.brief.language)

    def _report(self, severity: Severity, topic: Topic, index: int, id: str | None, key: str, **values: object) -> None:
        message = words(key, self.brief.language, **values)
        stops = (id,) if id else ()
        self.findings.append(Finding(severity=severity, topic=topic, message=message, day=index, stops=stops))


def _past_midnight(time: int, after: int) -> int:
    """People write 00:30 for half past midnight, where we write 24:30."""
    return time + DAY if time <= SMALL_HOURS and after >= _LATE_EVENING else time


def _mode(stop: StatedStop, start: Place | None, end: Place) -> Mode | None:
    """A mode holds only for the leg that it was chosen for."""
    return stop.mode if stop.mode_for in (None, (start and start.id, end.id)) else None
