"""Advice that takes a search: worked out in the background when first asked for, and kept while it applies."""

import hashlib
import logging
from collections.abc import Callable

from django.db import IntegrityError
from django.db.models import QuerySet
from pydantic import TypeAdapter

from backend.api.errors import not_found
from backend.api.language import LANGUAGES, as_read, in_language
from backend.places import selectors as places
from backend.trips import planning
from backend.trips.errands import DATABASE_AWAY, Errands
from backend.trips.jobs import GIVE_UP_AFTER
from backend.trips.leanings import asker_of
from backend.trips.models import Advice, Trip
from backend.trips.payloads import (
    AlternativeChoice,
    AlternativesAdvice,
    ConflictAdvice,
    FixChoice,
    ShownConflict,
)
from planner import advice, itinerary

logger = logging.getLogger(__name__)

_KEPT_FOR_A_TRIP = 8
_ALTERNATIVES = TypeAdapter(list[advice.Alternative])


def conflict_of(trip: Trip, *, before_queuing: Callable[[], None]) -> ConflictAdvice:
    plan = trip.plan
    if (
        not plan
        or plan.cities
        or trip.busy
        or not planning.breaks_a_wish(planning.findings_of(plan, planning.schedule_of(plan)))
    ):
        return ConflictAdvice(state="done", conflict=None)
    row = _asked(trip, as_read(plan), Advice.Kind.CONFLICT, before_queuing)
    if row.result is None:
        return ConflictAdvice(state=row.progress, conflict=None)
    found = advice.Conflict.model_validate(row.result)
    private = {wish.id for wish in plan.brief.constraints if wish.origin.how == "profile"}
    if trip.role != "owner" and any(wish.id in private for wish in found.wishes):
        return ConflictAdvice(state="done", conflict=None)
    fixes = [
        FixChoice(id=f"{row.id}.{index}", kind=fix.kind, label=fix.label, wishes=fix.wishes)
        for index, fix in enumerate(found.fixes)
    ]
    return ConflictAdvice(state="done", conflict=ShownConflict(**dict(found) | {"fixes": fixes}))


def alternatives_of(trip: Trip, *, before_queuing: Callable[[], None]) -> AlternativesAdvice:
    plan = trip.plan
    if not plan or plan.cities or trip.busy:
        return AlternativesAdvice(state="done", alternatives=())
    row = _asked(trip, as_read(plan), Advice.Kind.ALTERNATIVES, before_queuing)
    choices = [
        AlternativeChoice(id=f"{row.id}.{index}", style=other.style, label=other.label, summary=other.summary)
        for index, other in enumerate(_ALTERNATIVES.validate_python(row.result or []))
    ]
    return AlternativesAdvice(state=row.progress, alternatives=tuple(choices))


def chosen_plan(trip: Trip, plan: itinerary.Trip, choice: str) -> itinerary.Trip | None:
    """The plan behind a fix or an alternative. None where it was worked out for a trip or a city that has changed."""
    row_id, index = map(int, choice.split("."))
    row = trip.advice.filter(id=row_id, result__isnull=False).first()
    if row is None or _as_asked(plan, row) is None:
        return None
    if row.kind == Advice.Kind.CONFLICT:
        plans = [fix.trip for fix in advice.Conflict.model_validate(row.result).fixes]
    else:
        plans = [other.trip for other in _ALTERNATIVES.validate_python(row.result)]
    return in_language(plans[index], plan.brief.language) if index < len(plans) else None


def work(*, advice_id: int) -> None:
    rows = ADVICE.pending(advice_id)
    with ADVICE.claimed(advice_id) as mine:
        if not mine or not (row := rows.select_related("trip").first()):
            return
        result = None
        try:
            if not (plan := row.trip.plan and _as_asked(row.trip.plan, row)):
                rows.delete()  # The trip has changed since. Should an undo bring it back, it is asked for anew.
            elif row.kind == Advice.Kind.CONFLICT:
                result = planning.conflict_in(plan, asker_of(row.trip)).model_dump(mode="json")
            else:
                result = _ALTERNATIVES.dump_python(planning.alternatives_to(plan, asker_of(row.trip)), mode="json")
        except DATABASE_AWAY:
            raise
        except Exception:
            logger.exception("Advice %s failed", advice_id)
        rows.update(state=Advice.State.DONE, result=result)


def _as_asked(plan: itinerary.Trip, row: Advice) -> itinerary.Trip | None:
    """The plan in the language of whoever asked for the advice, or None if the advice is about another plan."""
    versions = (in_language(plan, language) for language in LANGUAGES)
    return next((version for version in versions if _digest(version, row.kind) == row.digest), None)


def _digest(plan: itinerary.Trip, kind: str) -> str:
    """Of all that the advice depends on. A conflict lies in the wishes and pins, so other edits leave it as it is."""
    about = plan.replace(itinerary=plan.itinerary.only_pins(), places={}) if kind == Advice.Kind.CONFLICT else plan
    versions = [places.city_version(city) for city in (plan.brief.city, plan.brief.home) if city]
    return hashlib.sha256(f"{versions}{about.model_dump_json(exclude={'places'})}".encode()).hexdigest()


def _asked(trip: Trip, plan: itinerary.Trip, kind: str, before_queuing: Callable[[], None]) -> Advice:
    """The row for this plan. One that has failed or is lost is reported so once, and tried afresh if asked again."""
    digest = _digest(plan, kind)
    if not (row := trip.advice.filter(kind=kind, digest=digest).first()):
        before_queuing()
        try:
            row, _ = Advice.objects.get_or_create(trip=trip, kind=kind, digest=digest)
        except IntegrityError:
            raise not_found() from None  # The trip has just been deleted.
        _oldest(trip).delete()
        ADVICE.send(row.id)
    elif ADVICE.recover(row):
        row = trip.advice.filter(id=row.id).first() or row
    if row.progress == "failed":
        trip.advice.filter(id=row.id).delete()
    return row


def _oldest(trip: Trip) -> QuerySet[Advice]:
    return trip.advice.exclude(id__in=trip.advice.order_by("-id").values("id")[:_KEPT_FOR_A_TRIP])


ADVICE = Errands(Advice, "advise", GIVE_UP_AFTER, lambda rows, _: rows.update(state=Advice.State.DONE))
