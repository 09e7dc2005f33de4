"""The tools that plan, read, check, edit and share trips. A docstring here is what a model reads."""

import datetime as dt
import time
import uuid
from typing import Annotated

from pydantic import Field

from backend.api.errors import ApiError
from backend.api.fields import StartDate
from backend.api.throttles import address_of, limit_planning, limit_remedies
from backend.fetching.requests import read_or_fetch
from backend.judging import services as judging
from backend.judging.payloads import CheckRequest
from backend.mcp import calling, results
from backend.sharing import selectors as links
from backend.sharing import services as sharing
from backend.sharing.payloads import MAX_LINK_DAYS, LinkRequest
from backend.trips import editing, jobs, planning, presenting, selectors, starting
from backend.trips.models import Job, Trip
from backend.trips.payloads import Redo, Undo, Words
from backend.trips.refusals import plan_of
from planner.edits import Edit
from planner.judging import MAX_TEXT, PlanForm, Verdict
from planner.privacy import brief_without_profile, without_profile
from planner.reading import MAX_TEXT as MAX_REQUEST

# How long a call waits for a worker's plan before it says "planning".
PATIENCE_SECONDS = 20
_PAUSE_SECONDS = 0.1
_TRIPS_LISTED = 50

TripId = Annotated[uuid.UUID, Field(description="From `plan_trip` or `list_trips`.")]
Text = Annotated[str | None, Field(description=f"An itinerary in English or Chinese, up to {MAX_TEXT:,} characters.")]
Form = Annotated[PlanForm | None, Field(description="In place of `text`.")]
PlanCity = Annotated[str | None, Field(max_length=200, description="Left out, it is read from the plan.")]
Start = Annotated[StartDate | None, Field(description="The first day. Closing days cannot be checked without it.")]
Wishes = Annotated[str, Field(max_length=MAX_REQUEST, description="What the traveller asked for, to hold the plan to.")]


def plan_trip(
    request: Annotated[
        str, Field(max_length=MAX_REQUEST, examples=["2 days in Helsinki for two, museums, under €400"])
    ],
    start: Start = None,
    answers: Annotated[dict[Words, Words] | None, Field(max_length=10, description="To an error's question.")] = None,
) -> results.ShownTrip:
    """Plan and save a trip from a request in English or Chinese: city, days, party, budget, likes, places to include.

    A solver makes the plan from real places, hours and travel times. Read `unread` and `findings` for what it missed.
    """
    traveller = calling.traveller()
    limit_planning(calling.request())
    brief, _ = read_or_fetch(
        lambda given: starting.brief_for(text=request, start=start, answers=given, hints=()),
        text=request,
        answers=answers or {},
        fetches=(),
        address=address_of(calling.request()),
    )
    return _shown(_planned(starting.create_trip(traveller=traveller, brief=brief).id), with_request=True)


def list_trips() -> results.Trips:
    """List the trips that you own or have joined, the latest first."""
    found = map(presenting.summary, selectors.list_trips(traveller=calling.traveller())[:_TRIPS_LISTED])
    return results.Trips(trips=[results.ListedTrip.model_validate(trip, from_attributes=True) for trip in found])


def get_trip(
    trip: Annotated[str, Field(max_length=500, description="Its id, or a public link to a trip on this server.")],
) -> results.ShownTrip:
    """Read a trip day by day, with times, costs, the ids of its stops, and its errors and warnings by today's facts."""
    try:
        id = uuid.UUID(trip)
    except ValueError:
        return _by_link(trip)
    return _shown(_planned(id), with_request=True)


def check_trip(trip: TripId) -> results.Checked:
    """Recheck a saved trip: what is closed, too far, over budget or unverified, with edits that would clear it."""
    found = selectors.get_trip(traveller=calling.traveller(), id=trip)
    limit_remedies(calling.request())
    plan = plan_of(found)
    scheduled, plan = planning.schedule_of(plan), presenting.seen_by(found, plan)
    findings = planning.findings_of(plan, scheduled)
    fixes = {
        finding: [
            results.Fix(label=each.label, edit=each.edit.model_dump(mode="json", exclude_defaults=True))
            for each in remedies
        ]
        for finding, remedies in planning.remedies_for(plan, findings).items()
    }
    return results.Checked(
        revision=found.revision,
        valid=not any(finding.severity == "error" for finding in findings),
        findings=[results.Fault.of(finding, fixes.get(finding)) for finding in findings],
    )


def edit_trip(
    trip: TripId,
    revision: Annotated[int, Field(ge=0, description="The one that you last read.")],
    edit: Annotated[Edit | Undo | Redo, Field(discriminator="op")],
) -> results.ShownTrip:
    """Change a trip, and get it back rescheduled and rechecked. Owners and editors only. `undo` takes an edit back.

    Days count from 0. Stops go by their `id` in the trip, and places by their id from `search_places`. An edit that
    breaks the plan is still made, so read `findings`.
    """
    return _shown(editing.edit_trip(traveller=calling.traveller(), id=trip, base_revision=revision, edit=edit))


def share_trip(
    trip: TripId,
    days: Annotated[int | None, Field(ge=1, le=MAX_LINK_DAYS, description="Until the link expires.")] = None,
    revoke: Annotated[bool, Field(description="Stop the link from working instead.")] = False,
) -> results.Link:
    """Get a link that lets anyone who has it read the trip. Owners only. A new link shows nothing private."""
    if revoke:
        sharing.revoke_share(traveller=calling.traveller(), id=trip)
        return results.Link()
    wanted = LinkRequest(days=days) if days else LinkRequest()
    share = sharing.share_trip(traveller=calling.traveller(), id=trip, wanted=wanted)
    return results.Link(url=share.url, expires_at=share.expires_at)


def check_plan(
    text: Text = None, plan: Form = None, city: PlanCity = None, start: Start = None, request: Wishes = ""
) -> Verdict:
    """Judge an itinerary that you or anyone else wrote for one city. Nothing is saved.

    It says what is closed, unreachable or not in our data, and which stated hours, prices and travel times differ from
    ours. Its two scores, feasibility and agreement, run from 0 to 1 and are the same for the same plan and data.
    """
    limit_planning(calling.request())
    return judging.judge_plan(given=_given(text, plan, city, start, request))


def repair_plan(
    text: Text = None, plan: Form = None, city: PlanCity = None, start: Start = None, request: Wishes = ""
) -> results.Repaired:
    """Turn anyone's itinerary into a saved trip that works. It keeps as many stops as it can, and lists the changes."""
    traveller = calling.traveller()
    limit_planning(calling.request())
    trip = _planned(judging.repair_plan(traveller=traveller, given=_given(text, plan, city, start, request)).id)
    return results.Repaired(repair=judging.repair_of(traveller=traveller, id=trip.id), trip=_shown(trip))


def _given(
    text: str | None, plan: PlanForm | None, city: str | None, start: dt.date | None, asked: str
) -> CheckRequest:
    if (text is None) == (plan is None):
        raise ApiError("invalid", "Give either `text` or `plan`.")
    return CheckRequest(text=text, plan=plan, city=city, start=start, request=asked)


def _planned(id: uuid.UUID) -> Trip:
    """The trip once its job has ended, or as it is when patience runs out."""
    traveller, until = calling.traveller(), time.monotonic() + PATIENCE_SECONDS
    while (trip := selectors.get_trip(traveller=traveller, id=id)).busy and trip.job and time.monotonic() < until:
        if calling.CALLER.get().plans_here:
            jobs.run(job_id=trip.job.id)  # If a worker has it already, this does nothing.
        else:
            jobs.JOBS.recover(trip.job)
        time.sleep(_PAUSE_SECONDS)
    if trip.plan is None and trip.job and trip.job.state == Job.State.FAILED:
        raise ApiError("no_plan", trip.job.error)
    return trip


def _shown(trip: Trip, *, with_request: bool = False) -> results.ShownTrip:
    whole = trip.plan
    plan = whole and presenting.seen_by(trip, whole)
    brief = trip.brief if trip.role == "owner" else brief_without_profile(trip.brief)
    chips = presenting.chips_of(brief, plan) if with_request else []
    shown = results.ShownTrip(
        id=trip.id,
        title=trip.title or presenting.title_of(trip.city, brief),
        state="planning" if trip.busy else "ready",
        revision=trip.revision,
        role=trip.role,
        understood=[chip.label for chip in chips if chip.kind != "unread"] or None,
        unread=[chip.label for chip in chips if chip.kind == "unread"] or None,
    )
    if not (whole and plan):
        return shown
    scheduled = planning.schedule_of(whole)
    return shown.with_plan(scheduled, planning.findings_of(plan, scheduled))


def _by_link(link: str) -> results.ShownTrip:
    """Only the link's token is used. Its address is never fetched."""
    share, plan = links.shared_plan(token=link.partition("?")[0].partition("#")[0].rstrip("/").rpartition("/")[2])
    scheduled, plan = planning.schedule_of(plan), without_profile(plan)
    shown = results.ShownTrip(title=share.trip.title or presenting.title_of(plan.city, plan.brief), state="ready")
    return shown.with_plan(scheduled, planning.findings_of(plan, scheduled))
