"""The wishes that meetings make: to be at each, and to sleep near them."""

from collections.abc import Sequence

from planner import categories, wishes
from planner.algebra import AllOf, Compare, Select
from planner.brief import Constraint
from planner.money import Money
from planner.places import OWN, Place
from planner.reading.constraints import digest
from planner.reading.districts import kilometres
from planner.reading.meetings import Meeting, date_of
from planner.reading.request import Request
from planner.reading.visits import day_of
from planner.reading.wishing import PREFERRED, Setting
from planner.tables import table


def read_meetings(
    request: Request, meetings: Sequence[Meeting], setting: Setting, stated: Sequence[Constraint]
) -> list[Constraint]:
    found = []
    for meeting in (meeting for meeting in meetings if meeting.is_settled):
        day = _day(meeting, setting)
        if "day" in meeting.parts and day is None:  # It is outside the trip.
            for token in meeting.parts.values():
                token.used = False
            continue
        start, end = meeting.hours
        venue = _own_place(request, meeting, day, setting)
        select = Select(places=(venue.id,))
        there = wishes.at_least(1, select.replace(days=(day,) if day else ()))
        rule = AllOf(rules=(there, wishes.each(select, "start", "==", start), wishes.each(select, "end", "==", end)))
        guessed = not meeting.parts["time"].has("clock", "window")
        origin = request.use([*meeting.parts.values(), *meeting.words], inferred=guessed)
        request.places[venue.id] = venue
        found.append(Constraint(id=f"meeting:{day or ''}:{start}", rule=rule, origin=origin))
    located = [meeting for meeting in meetings if "venue" in meeting.parts]
    chosen = any(wish.id.startswith("near:") for wish in stated) or _names_a_hotel(request)
    if located and not chosen and setting.days > 1:
        found.append(_hotel_near(request, located))
    return found


def _day(meeting: Meeting, setting: Setting) -> int | None:
    if (token := meeting.parts.get("day")) and not token.has("date"):
        return day_of(token, setting)
    date = date_of(meeting, setting.start) if setting.start else None
    day = (date - setting.start).days + 1 if date and setting.start else 0
    return day if 1 <= day <= setting.days else None


def _own_place(request: Request, meeting: Meeting, day: int | None, setting: Setting) -> Place:
    """One for each meeting, since a place is visited once. A meeting in a museum's hall is no visit to the museum."""
    (start, end), venue = meeting.hours, meeting.venue
    place = Place(
        id=f"{day}:{start}",
        name=f"{categories.label('meeting', request.language).capitalize()} · {venue.name_in(request.language)}",
        kind="sight",
        categories=("meeting",),
        lat=venue.lat,
        lon=venue.lon,
        hours="24/7",
        price=Money(amount=0, currency=setting.index.city.currency),
        visit_minutes=max(end - start, 1),
    )
    return place.replace(id=f"{OWN}meeting-{digest(place)}")


def _names_a_hotel(request: Request) -> bool:
    hotels = [token for token in request.tokens if token.has("place") and token["place"].best.kind == "hotel"]
    return any(other.has("stay") for token in hotels for other in request.clause(token))


def _hotel_near(request: Request, meetings: Sequence[Meeting]) -> Constraint:
    """Near the venue that is nearest to the others."""
    meeting = min(meetings, key=lambda one: sum(kilometres(one.venue, other.venue) for other in meetings))
    venue = meeting.venue
    if venue.id.startswith(OWN):
        request.places[venue.id] = venue
    metres = table("words/needs")["near"]["metres"]
    rule = Compare(select=Select(kinds=("night",)), measure="distance", per="item", op="<=", bound=metres, to=venue.id)
    origin = request.use([meeting.parts["venue"], *meeting.words], inferred=True)
    return Constraint(id="near:meetings", rule=rule, priority=PREFERRED, origin=origin)
