"""What the trip routes take and give."""

import datetime as dt
import uuid
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, RootModel, StringConstraints

from backend.api.payloads import Input
from planner.base import Value
from planner.brief import Brief
from planner.chips import BriefChange, Chip
from planner.edits import Edit
from planner.findings import Finding
from planner.itinerary import Itinerary
from planner.places import City, Place
from planner.schedule import Costs, ScheduledDay

EARLIEST_START, LATEST_START = dt.date(1970, 1, 1), dt.date(2200, 1, 1)

BaseRevision = Annotated[int, Field(ge=0, strict=True, description="The revision that the change was made on.")]


class TripRequest(Input):
    text: str = Field(description="The request, in Chinese or English.", examples=["2 days in Helsinki"])
    start: Annotated[dt.date, Field(ge=EARLIEST_START, le=LATEST_START)] | None = None


class RenameRequest(Input):
    title: Annotated[
        str,
        StringConstraints(max_length=120),
        BeforeValidator(lambda title: " ".join(title.split()) if isinstance(title, str) else title),
    ] = Field(description="Empty goes back to the title that we make up.")


class Undo(Input):
    op: Literal["undo"]


class Redo(Input):
    op: Literal["redo"]


class EditRequest(Input):
    base_revision: BaseRevision
    edit: Edit | Undo | Redo = Field(discriminator="op")


class BriefRequest(Input):
    base_revision: BaseRevision
    change: BriefChange


class JobStatus(Value):
    state: Literal["queued", "running", "done", "failed"]
    stage: Literal["ranking", "clustering", "ordering", "improving"] | None
    progress: float = Field(ge=0, le=1)
    error: str | None = Field(description="Why it failed, in the language of the request.")


class DayNarration(Value):
    text: str
    by: Literal["model", "template"]
    pending: bool = Field(description="True while a language model is writing a text to replace this one.")


class PlanDay(ScheduledDay):
    title: str
    narration: DayNarration


class Plan(Value):
    itinerary: Itinerary
    places: dict[str, Place] = Field(description="By id, with the facts that the trip was planned on.")
    days: tuple[PlanDay, ...]
    costs: Costs
    findings: tuple[Finding, ...]


class ShareLink(Value):
    url: str


class TripSummary(Value):
    id: uuid.UUID
    title: str
    city: City
    days: int
    start: dt.date | None
    shared: bool
    updated_at: dt.datetime


class TripList(RootModel[list[TripSummary]]):
    pass


class TripDetail(Value):
    id: uuid.UUID
    title: str
    revision: int
    city: City = Field(description="The plan's, or the brief's while there is no plan.")
    brief: Brief
    chips: tuple[Chip, ...]
    job: JobStatus | None
    plan: Plan | None = Field(description="None until the first job is done. During later jobs, the plan so far.")
    can_undo: bool
    can_redo: bool
    share: ShareLink | None
