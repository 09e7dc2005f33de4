"""Edits that clear a finding. Each is applied, scheduled and checked before it is offered."""

from collections.abc import Mapping, Sequence
from typing import TypeGuard

from planner.advice.proposals import Proposals
from planner.advice.tryouts import Tryout, Tryouts
from planner.advice.values import Remedy
from planner.checking.comparing import identity, worsened
from planner.findings import Finding
from planner.itinerary import Trip
from planner.places import Place
from planner.travel import Travel

_MOST = 2
# Work is counted in the stops of the trips that are checked.
_WORK = 5000


def remedies(
    finding: Finding,
    trip: Trip,
    *,
    places: Sequence[Place],
    travel: Travel,
    current: Mapping[str, Place | None] | None = None,
    tryouts: Tryouts | None = None,
    earlier: Sequence[Remedy] = (),
) -> list[Remedy]:
    """Up to two edits of different kinds: those that add the fewest warnings, and of those the gentlest.

    `places` are the city's, to add or swap in. `current` is as for `check`. A trip's findings may share `tryouts`.
    `earlier` are remedies found before some other day was edited. If they all still work, there is no search.
    """
    if finding.severity == "unverified":
        return []
    tryouts = tryouts or Tryouts(trip, travel, current)
    before = tryouts.unedited.faults
    known = {**{place.id: place for place in places}, **(current or {})}

    def cures(tryout: Tryout | None) -> TypeGuard[Tryout]:
        return bool(tryout and _cleared(finding, before, tryout.faults) and not _adds_error(before, tryout.faults))

    if earlier and all(cures(tryouts.of(remedy.edit, known)) for remedy in earlier):
        return list(earlier)
    work, size = _WORK, 5 + sum(len(day.stops) for day in trip.itinerary.days)
    found: list[tuple[int, int, Remedy]] = []
    for kind in Proposals(finding, trip, tryouts.schedule, places).by_kind():
        ranked = []
        for remedy in kind:
            if (work := work - size) < 0:
                break
            if cures(tryout := tryouts.of(remedy.edit, known)):
                after = tryout.faults
                added = len({identity(fault) for fault in after} - {identity(fault) for fault in before})
                ranked.append((added, len(after), tryout.travel_minutes, remedy))
        if ranked:
            added, left, _, remedy = min(ranked, key=lambda entry: entry[:3])
            found.append((added, left, remedy))
        if work < 0 or sum(not added for added, *_ in found) == _MOST:
            break
    return [remedy for *_, remedy in sorted(found, key=lambda entry: entry[:2])[:_MOST]]


def _cleared(finding: Finding, before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    """Gone, and not merely put into other words or passed on to the next stop."""

    def of_its_kind(faults: Sequence[Finding]) -> int:
        return sum((f.severity, f.topic) == (finding.severity, finding.topic) for f in faults)

    return of_its_kind(after) < of_its_kind(before) and identity(finding) not in map(identity, after)


def _adds_error(before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    return any(fault.severity == "error" for fault in worsened(before, after))
