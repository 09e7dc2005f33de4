"""The edits that clear a trip's findings. They take a search, so they are kept for a while."""

import hashlib
from contextlib import suppress

from django.core.cache import cache
from redis import RedisError

from backend.api.language import as_read
from backend.places import selectors as places
from backend.trips import planning
from backend.trips.models import Trip
from backend.trips.payloads import FindingRemedies, RemediesAdvice
from backend.trips.presenting import seen_by
from backend.watching import worlds
from planner import itinerary
from planner.findings import Finding

KEPT_SECONDS = 300
_NOTES = {"itinerary": {"note": True, "days": {"__all__": {"note": True, "stops": {"__all__": {"note"}}}}}}


@places.steady()
def remedies_of(trip: Trip) -> RemediesAdvice:
    """A companion's page, an undo and a new note all ask about a plan that has been asked about already."""
    if not trip.plan or trip.busy:
        return RemediesAdvice(revision=trip.revision, findings=())
    plan = seen_by(trip, as_read(trip.plan))
    findings = planning.findings_of(plan, planning.schedule_of(plan))
    key = f"remedies:{trip.id}:{_digest(plan, findings)}"
    with suppress(RedisError):
        if kept := cache.get(key):
            return RemediesAdvice.model_validate_json(kept).replace(revision=trip.revision)
    found = planning.remedies_for(plan, findings)
    each = (FindingRemedies(finding=finding, remedies=tuple(remedies)) for finding, remedies in found.items())
    advice = RemediesAdvice(revision=trip.revision, findings=tuple(each))
    with suppress(RedisError):
        cache.set(key, advice.model_dump_json(), KEPT_SECONDS)
    return advice


def _digest(plan: itinerary.Trip, findings: list[Finding]) -> str:
    world = worlds.digest(plan, worlds.sky_over(plan))
    return hashlib.sha256(f"{world}{findings}{plan.model_dump_json(exclude=_NOTES)}".encode()).hexdigest()  # type: ignore[arg-type]
