"""What the routes for files take and give."""

from typing import Literal

from pydantic import Field, RootModel

from backend.api.payloads import Input
from geodata.zones import FoundZone
from planner.base import Value
from planner.bookings import MAX_BOOKINGS, BookingDraft
from planner.edits.operations import MAX_BATCH, Id, NewIdea
from planner.itinerary import MAX_IDEAS
from planner.ownplaces import OwnPlace
from planner.places import Place


class ExportQuery(Input):
    private: bool = Field(default=True, description="Whether to include booking references and private notes.")


class UploadQuery(Input):
    name: str = Field(default="", max_length=300, description="The file's name, for messages.")


class ZoneQuery(Input):
    q: str = Field(max_length=100)


class ZoneList(RootModel[list[FoundZone]]):
    pass


class Subscription(Value):
    url: str | None = Field(description="None where there is none.")


class SavedEntry(Value):
    name: str = Field(description="As the file has it.")
    outcome: Literal["matched", "own", "unsure", "known", "far", "unmatched"] = Field(
        description="One of the city's places; a place of one's own; perhaps one of `choices`; in the trip already; "
        "too far away; or with no position and no such name."
    )
    place: Place | None = Field(default=None, description="Where it is matched.")
    own: OwnPlace | None = Field(default=None, description="Where it is a place of one's own.")
    choices: tuple[Place, ...] = ()
    kilometres: int | None = Field(default=None, description="From the city, where it is far.")
    note: str = ""


class SavedPreview(Value):
    entries: tuple[SavedEntry, ...] = Field(description="In the file's order. A place listed twice is here once.")
    room: int = Field(description="How many more ideas the trip can hold.")


class SavedChoice(Input):
    ideas: tuple[NewIdea, ...] = Field(min_length=1, max_length=MAX_IDEAS)
    plan_around: bool = Field(default=False, description="Also plan again, fitting them in.")


class CalendarEntry(Value):
    title: str
    outcome: Literal["new", "changed", "withdrawn", "outside", "known", "cancelled", "unreadable"] = Field(
        description="`changed` and `withdrawn` concern a booking of the trip; `outside` is not near its dates."
    )
    booking: BookingDraft | None = None
    replaces: str | None = Field(default=None, description="The id of the trip's booking for the same event.")
    place_name: str | None = Field(default=None, description="The name of the booking's place, where it has one.")
    assumed: bool = Field(default=False, description="The event gave only dates, so its hours are the usual ones.")
    problem: str | None = None


class CalendarPreview(Value):
    entries: tuple[CalendarEntry, ...]
    more: int = Field(description="How many other events, none of them near the trip's dates, are not listed.")


class CalendarChoice(Input):
    add: tuple[BookingDraft, ...] = Field(default=(), max_length=MAX_BOOKINGS, description="New and changed ones.")
    remove: tuple[Id, ...] = Field(default=(), max_length=MAX_BATCH - 1, description="The ids of withdrawn ones.")
