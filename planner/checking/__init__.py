"""The validators. Only they approve a plan, whoever made it."""

from collections.abc import Iterable, Mapping, Sequence

from planner.booked import stays
from planner.checking.bookings import check_bookings
from planner.checking.changes import check_changes
from planner.checking.days import check_days
from planner.checking.journeys import check_journeys
from planner.checking.lodging import check_lodging
from planner.checking.opening import check_hours
from planner.checking.quotes import check_quotes
from planner.checking.timing import check_timing
from planner.checking.ways import check_ways
from planner.checking.wishes import check_wishes
from planner.findings import Finding, worst_first
from planner.items import Item
from planner.itinerary import Trip
from planner.places import Place
from planner.schedule import Schedule

__all__ = ["check", "faults_around"]


def check(trip: Trip, schedule: Schedule, current: Mapping[str, Place | None] | None = None) -> list[Finding]:
    """Everything that is wrong or uncertain, the worst first.

    `current` holds what is known of the trip's places today, with None for one that is gone.
    """
    return _findings(trip, schedule, current or {}, range(len(schedule.days)), check_wishes(trip, schedule))


def faults_around(
    trip: Trip,
    schedule: Schedule,
    days: Sequence[int],
    current: Mapping[str, Place | None] | None = None,
    items: Sequence[Item] | None = None,
) -> list[Finding]:
    """The errors and warnings of `check` that an edit to these days could change, and perhaps some others.

    `items` are the schedule's, where the caller has them.
    """
    found = _findings(trip, schedule, current or {}, days, check_wishes(trip, schedule, items, doubts=False))
    return [finding for finding in found if finding.severity != "unverified"]


def _findings(
    trip: Trip, schedule: Schedule, current: Mapping[str, Place | None], days: Sequence[int], wishes: Iterable[Finding]
) -> list[Finding]:
    in_city = stays(trip)
    findings = [
        *check_hours(trip, schedule, current, days),
        *check_timing(trip, schedule, days, in_city),
        *check_ways(schedule, days, trip.brief.language),
        *check_bookings(trip, schedule),
        *check_days(trip, schedule, days, in_city),
        *check_lodging(trip, schedule),
        *check_journeys(trip, schedule),
        *check_quotes(trip, schedule),
        *wishes,
        *check_changes(trip, schedule, current),
    ]
    return worst_first(findings)
