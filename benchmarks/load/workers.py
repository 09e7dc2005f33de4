"""The same queue of plans, worked off by one planning worker and by two."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from backend.accounts.travellers import Traveller
from backend.trips import starting
from backend.trips.models import Job
from benchmarks.load import seeding
from benchmarks.ownsite import GaveUp, Site, wait_for
from planner.brief import Brief

ROUNDS = 2


def run(site: Site, progress: Callable[[str], None]) -> dict[str, Any]:
    briefs = [starting.brief_for(text=text, start=None, answers={}, hints=()) for text in seeding.requests()]
    rates = {}
    for workers in (1, 2):
        progress(f"{ROUNDS * len(briefs)} plans with {workers} at a time…")
        with site.serving("planning", TRIPWRIGHT_PLAN_WORKERS=str(workers)):
            _seconds_for([brief for brief in briefs if brief.days <= 2 for _ in range(2)])  # Each loads the cities.
            rates[workers] = 60 * ROUNDS * len(briefs) / sum(_seconds_for(briefs[::-1]) for _ in range(ROUNDS))
    figures = {"plans a minute, one worker": round(rates[1], 1), "plans a minute, two": round(rates[2], 1)}
    return figures | {"times as fast": round(rates[2] / rates[1], 2)}


def _seconds_for(briefs: Sequence[Brief]) -> float:
    started = time.monotonic()
    ids = [starting.create_trip(traveller=Traveller(visitor="1" * 32), brief=brief).id for brief in briefs]
    jobs = Job.objects.filter(trip_id__in=ids)
    wait_for(lambda: not jobs.filter(state__in=Job.PENDING).exists(), "the plans", 600, every=0.1)
    if failed := jobs.exclude(state=Job.State.DONE).first():
        raise GaveUp(f"A plan failed: {failed.error}")
    return time.monotonic() - started
