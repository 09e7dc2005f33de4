"""The edits that clear a trip's findings. They take a search, so they are kept for a while."""

import hashlib
from contextlib import suppress

from django.core.cache import cache
from pydantic import TypeAdapter
from redis import RedisError

from backend.api.language import as_read
from backend.places import selectors as places
from backend.runtime.allowance import Allowance
from backend.trips import planning
from backend.trips.models import Trip
from backend.trips.payloads import FindingRemedies, RemediesAdvice
from backend.trips.presenting import seen_by
from backend.watching import worlds
from planner import itinerary
from planner.advice import Remedy
from planner.findings import Finding

KEPT_SECONDS = 300
# Pages ask after every edit that leaves a finding. On a busy site that would take more time than the edits do.
UNBIDDEN = Allowance(share=0.03, most_seconds=3)
_REMEDIES = TypeAdapter(list[Remedy])
_DAY_NOTES = {"note": True, "stops": {"__all__": {"note"}}}
_NOTES = {"itinerary": {"note": True, "days": {"__all__": _DAY_NOTES}}}


@places.steady()
def remedies_of(trip: Trip) -> RemediesAdvice:
    """A companion's page, an undo and a new note all ask about a plan that has been asked about already."""
    if not trip.plan or trip.busy:
        return RemediesAdvice(revision=trip.revision, findings=())
    plan = seen_by(trip, as_read(trip.plan))
    faults = planning.faults_to_mend(planning.findings_of(plan, planning.schedule_of(plan)))
    setting = f"{trip.id}{worlds.digest(plan, worlds.sky_over(plan))}"
    key = _key(setting, faults, plan.model_dump_json(exclude=_NOTES))  # type: ignore[arg-type]
    with suppress(RedisError):
        if kept := cache.get(key):
            return RemediesAdvice.model_validate_json(kept).replace(revision=trip.revision)
    each = (FindingRemedies(finding=fault, remedies=found) for fault, found in _search(plan, faults, setting).items())
    advice = RemediesAdvice(revision=trip.revision, findings=tuple(each))
    with suppress(RedisError):
        cache.set(key, advice.model_dump_json(), KEPT_SECONDS)
    return advice


def _search(plan: itinerary.Trip, faults: list[Finding], setting: str) -> dict[Finding, tuple[Remedy, ...]]:
    """An edit leaves most days as they were, and what was found for their findings need only be tried again."""
    days = [day.model_dump_json(exclude=_DAY_NOTES) for day in plan.itinerary.days]  # type: ignore[arg-type]
    brief = plan.brief.model_dump_json()
    keys = {fault: _key(setting, brief, fault, days[fault.day]) for fault in faults if fault.day is not None}
    kept: dict[str, str] = {}
    with suppress(RedisError):
        kept = cache.get_many(keys.values())
    earlier = {fault: _REMEDIES.validate_json(kept[key]) for fault, key in keys.items() if key in kept}
    found = planning.remedies_for(plan, faults, earlier)
    new = {key: found.get(fault, []) for fault, key in keys.items() if found.get(fault, []) != earlier.get(fault)}
    with suppress(RedisError):
        cache.set_many({key: _REMEDIES.dump_json(remedies) for key, remedies in new.items()}, KEPT_SECONDS)
    return {fault: tuple(remedies) for fault, remedies in found.items()}


def _key(*parts: object) -> str:
    return f"remedies:{hashlib.sha256(repr(parts).encode()).hexdigest()}"
