"""From words to a checked plan, on the places in the database. The jobs and the command line both come this way."""

import datetime as dt
from collections.abc import Callable, Sequence
from contextlib import suppress

from backend.places import selectors as places
from planner import advice, tripfile
from planner.brief import Brief
from planner.checking import check
from planner.findings import Finding
from planner.itinerary import Trip
from planner.reading import Unreadable, read
from planner.schedule import Schedule
from planner.scheduling import schedule
from planner.solving.solver import solve_task
from planner.solving.task import Task

# Mending one finding often mends those after it, and each takes a search of its own.
_FINDINGS_MENDED = 6


def warm_up() -> None:
    """Load the reader's vocabulary and the routing code, so that a server's first request does not wait for them."""
    for city in places.list_cities()[:1]:
        places.travel_in(city.id)
        for text in (f"2 days in {city.name}, we like museums", f"{city.name}两日游，喜欢博物馆"):
            with suppress(Unreadable):
                read_request(text=text, start=None)


def read_request(*, text: str, start: dt.date | None) -> Brief:
    return read(text, gazetteer=places.Gazetteer(), today=dt.date.today(), start=start)


def plan_brief(*, brief: Brief, progress: Callable[[str], None], before: Trip | None = None, seed: int = 0) -> Trip:
    return solve_task(_task(brief, _worth_keeping(before, brief)), seed=seed, progress=progress, make_do=True).trip


def _task(brief: Brief, previous: Trip | None) -> Task:
    services = places.services_between(brief.home, brief.city) if brief.home else ()
    city = brief.city
    return Task(places.get_city(city), brief, places.city_places(city), places.travel_in(city), services, previous)


def _worth_keeping(before: Trip | None, brief: Brief) -> Trip | None:
    """A small change to the brief should make a small change to the plan. Otherwise only the pins stay."""
    if before is None or before.brief.city != brief.city:
        return None
    if before.brief != brief and (before.brief.pace, before.brief.interests) == (brief.pace, brief.interests):
        return before
    return before.replace(itinerary=before.itinerary.only_pins())


def schedule_of(plan: Trip) -> Schedule:
    return schedule(plan, places.travel_in(plan.city.id))


def findings_of(plan: Trip, scheduled: Schedule) -> list[Finding]:
    """Judged on today's facts, so that a curator's change shows at once."""
    return check(plan, scheduled, places.current_places(plan.city.id, plan.places.keys()))


def breaks_a_wish(findings: Sequence[Finding]) -> bool:
    return any(finding.severity == "error" and finding.constraint for finding in findings)


def conflict_in(plan: Trip) -> advice.Conflict:
    return advice.explain(_task(plan.brief, plan), plan)


def alternatives_to(plan: Trip) -> list[advice.Alternative]:
    return advice.alternatives(_task(plan.brief, plan), plan)


def remedies_for(plan: Trip, findings: Sequence[Finding]) -> dict[Finding, list[advice.Remedy]]:
    """For those of the first few errors and warnings that some edit clears."""
    city = plan.city.id
    offered, travel = places.city_places(city), places.travel_in(city)
    current = places.current_places(city, plan.places.keys())
    faults = [finding for finding in findings if finding.severity != "unverified"][:_FINDINGS_MENDED]
    found = {fault: advice.remedies(fault, plan, places=offered, travel=travel, current=current) for fault in faults}
    return {fault: remedies for fault, remedies in found.items() if remedies}


def recheck_file(file: tripfile.StatedTrip) -> list[Finding]:
    city = tripfile.find_city(file, places.Gazetteer())
    home = file.brief.home if file.brief else None
    return tripfile.recheck(
        file,
        city=city,
        places=places.city_places(city.id),
        services=places.services_between(home, city.id) if home else (),
        travel=places.travel_in(city.id),
    )
