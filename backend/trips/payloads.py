"""What the trip routes take and give."""

import datetime as dt
import uuid
from typing import Annotated, Literal

from pydantic import Field, RootModel

from backend.api.fields import StartDate
from backend.api.payloads import Input
from backend.live.presenting import LivePrices
from backend.traces.payloads import TripReview
from backend.trips.models import Role
from backend.trips.naming import TripTitle
from backend.trips.tour_payloads import TourRoute
from geodata.map_apps import MapApps
from planner.advice.values import BudgetSplit, FixKind, Quality, Remedy, Style, Wish
from planner.base import Value
from planner.brief import Brief
from planner.chips import BriefChange, Chip
from planner.conversation.hints import MAX_HINTS
from planner.edits import Edit
from planner.findings import Finding
from planner.itinerary import Itinerary
from planner.places import City, Place
from planner.schedule import Costs, ScheduledDay
from planner.travel import Mode

BaseRevision = Annotated[int, Field(ge=0, strict=True, description="The revision that the change was made on.")]
AdviceState = Annotated[Literal["pending", "done", "failed"], Field(description="Ask again while it is pending.")]
Words = Annotated[str, Field(max_length=200)]
Hints = Annotated[tuple[Words, ...], Field(max_length=MAX_HINTS, description="From pictures. Read as inferred.")]


class TripRequest(Input):
    text: str = Field(description="The request, in Chinese or English.", examples=["2 days in Helsinki"])
    start: StartDate | None = None
    answers: dict[Words, Words] = Field(default={}, max_length=10, description="By the id of the question answered.")
    hints: Hints = ()
    fetches: tuple[uuid.UUID, ...] = Field(default=(), max_length=20, description="From `fetching_city` answers.")


class RenameRequest(Input):
    title: TripTitle = Field(description="Empty goes back to the title that we make up.")


class Undo(Input):
    op: Literal["undo"]


class Redo(Input):
    op: Literal["redo"]


class Choose(Input):
    """Take the brief and plan of a conflict's fix, or of an alternative."""

    op: Literal["choose"]
    choice: str = Field(pattern=r"^[0-9]{1,15}\.[0-9]{1,3}$", description="Its id.")


class EditRequest(Input):
    base_revision: BaseRevision
    edit: Edit | Choose | Undo | Redo = Field(discriminator="op")
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")] | None = Field(
        default=None, description="Any unique name. An edit sent again under the same one is made only once."
    )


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
    modes: tuple[Mode, ...] = Field(description="The ways to get about this city.")
    map_apps: MapApps
    route: TourRoute | None = Field(description="None for a trip to one city.")


class FixChoice(Value):
    id: str = Field(description="For the edit `choose`.")
    kind: FixKind
    label: str
    wishes: tuple[str, ...] = Field(description="The ids of the constraints that it changes.")


class ShownConflict(Value):
    wishes: tuple[Wish, ...] = Field(description="No plan was found for these together. Empty if one was after all.")
    minimal: bool = Field(description="Leaving out any one of them, the rest were solved. False if work ran out first.")
    proved: bool = Field(description="True: no plan exists. False: none was found in the time.")
    message: str
    proof: tuple[str, ...] = Field(description="Facts that a person can check.")
    fixes: tuple[FixChoice, ...]


class ConflictAdvice(Value):
    state: AdviceState
    conflict: ShownConflict | None = Field(description="None while pending, and where no hard wish is broken.")


class AlternativeChoice(Value):
    id: str = Field(description="For the edit `choose`.")
    style: Style
    label: str
    summary: str


class AlternativesAdvice(Value):
    state: AdviceState
    alternatives: tuple[AlternativeChoice, ...]


class FindingRemedies(Value):
    finding: Finding
    remedies: tuple[Remedy, ...]


class RemediesAdvice(Value):
    revision: int
    findings: tuple[FindingRemedies, ...] = Field(description="Those of the first few findings that have any.")
    skipped: bool = Field(default=False, description="They were `optional`, and the server was too busy to look.")


class ShareLink(Value):
    url: str


class TripSummary(Value):
    id: uuid.UUID
    title: str
    city: City
    days: int
    start: dt.date | None
    shared: bool = Field(description="Whether it has a public link. Only the owner is told.")
    role: Role
    updated_at: dt.datetime


class TripList(RootModel[list[TripSummary]]):
    pass


class TripDetail(Value):
    id: uuid.UUID
    title: str
    revision: int
    role: Role = Field(description="Yours. A viewer changes nothing, and only the owner shares or deletes.")
    touches: int = Field(description="Counts the changes that make no revision: to the title, expenses, members.")
    city: City = Field(description="The plan's, or the brief's while there is no plan.")
    brief: Brief
    chips: tuple[Chip, ...]
    job: JobStatus | None
    plan: Plan | None = Field(description="None until the first job is done. During later jobs, the plan so far.")
    quality: Quality | None = Field(description="Of the plan. It says nothing of validity: the findings do.")
    budget_split: BudgetSplit | None = Field(description="A suggestion, where the plan has a total budget.")
    live: LivePrices
    review: TripReview
    can_undo: bool
    can_redo: bool
    share: ShareLink | None = Field(description="Only the owner is told.")
