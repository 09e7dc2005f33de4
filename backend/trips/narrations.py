"""Each day's text: the template's at once, and a language model's once it has been written."""

import datetime as dt
import logging
from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError
from django.db.models import QuerySet
from django.utils import timezone

from backend.llm import model_for
from backend.traces import recording
from backend.traces import services as traces
from backend.trips.errands import DATABASE_AWAY, Errands
from backend.trips.models import Job, Narration, Trip
from backend.trips.payloads import DayNarration
from backend.trips.planning import schedule_of
from planner import itinerary
from planner.narration import DayFacts, day_facts, narrate, template
from planner.schedule import Schedule

logger = logging.getLogger(__name__)

GIVE_UP_AFTER = dt.timedelta(minutes=5)


def facts_of(plan: itinerary.Trip, scheduled: Schedule) -> list[DayFacts]:
    return [day_facts(plan, scheduled, day) for day in range(len(scheduled.days))]


def narrations_of(trip: Trip, days: Sequence[DayFacts], *, ask: bool) -> list[DayNarration]:
    """With `ask`, days whose facts the model has not seen are queued for it."""
    digests = {facts.digest for facts in days}
    rows = {row.digest: row for row in trip.narrations.filter(digest__in=digests)}
    if ask and model_for("narrator"):
        for facts in days:
            if facts.digest not in rows and (row := _queue(trip, facts.digest)):
                rows[facts.digest] = row
    return [_shown(facts, rows.get(facts.digest)) for facts in days]


def write(*, narration_id: int) -> None:
    rows = NARRATIONS.pending(narration_id)
    with NARRATIONS.claimed(narration_id) as mine:
        if not mine or not (row := rows.select_related("trip").first()):
            return
        try:
            days = facts_of(plan, schedule_of(plan)) if (plan := row.trip.plan) else []
            if facts := next((day for day in days if day.digest == row.digest), None):
                _have_told(rows, row.trip, facts)
            else:
                rows.delete()  # The day has been edited since. Should an undo bring it back, it is queued anew.
        except DATABASE_AWAY:
            raise
        except Exception:
            logger.exception("Narration %s failed", narration_id)
            _fail(rows, "bug")


def _have_told(rows: QuerySet[Narration], trip: Trip, facts: DayFacts) -> None:
    with recording.recorded(traces.latest_id(trip)) as record:
        written = narrate(facts, model := model_for("narrator"))
        if model and written.fault:
            model.gave_up(written.fault)
        traces.extend(record)
    if written.fault:
        _fail(rows, written.fault)
    else:
        rows.update(state=Narration.State.DONE, text=written.text if written.by == "model" else "")


def _fail(rows: QuerySet[Narration], cause: str) -> None:
    rows.update(state=Narration.State.FAILED, cause=cause)


def _queue(trip: Trip, digest: str) -> Narration | None:
    with suppress(IntegrityError):  # The trip has just been deleted.
        row, created = Narration.objects.get_or_create(trip=trip, digest=digest)
        if created:
            NARRATIONS.send(row.id)
        return row
    return None


def _shown(facts: DayFacts, row: Narration | None) -> DayNarration:
    if row and row.text:
        return DayNarration(text=row.text, by="model", pending=False)
    pending = row is not None and row.state in Job.PENDING and timezone.now() - row.queued_at < GIVE_UP_AFTER
    return DayNarration(text=template(facts), by="template", pending=pending)


NARRATIONS = Errands(Narration, "narrate", GIVE_UP_AFTER, _fail)
