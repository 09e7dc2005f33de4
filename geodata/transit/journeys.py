"""The journey that a traveller would take at a given moment."""

from dataclasses import dataclass

import numpy as np

from geodata.arrays import Whole
from geodata.transit.access import Access
from geodata.transit.departures import NEVER, Departures, Round
from geodata.transit.system import Ride
from geodata.transit.typical import LONGEST_SECONDS, METRE_SECONDS, RIDE_SECONDS

EARLY_SECONDS = 60
LONGEST_WAIT_SECONDS = 75 * 60
# The stops that are at most this much further than the nearest are also tried alone.
_HANDY_METRES = 200


@dataclass(frozen=True)
class _Found:
    cost: float
    rides: list[Ride]


def journey(departures: Departures, to: Access, fro: Access, now: int, direct_metres: float) -> list[Ride] | None:
    """The earliest to arrive, unless another saves a change or much walking. `direct_metres` is the way on foot."""
    if not (len(to.stops) and len(fro.stops)):
        return None
    # The earliest arrival is often by walking most of the way, which is not what taking the bus means.
    near, near_end = (ends.within(max(direct_metres * 0.4, ends.metres.min())) for ends in (to, fro))
    handy = near.within(near.metres.min() + _HANDY_METRES)
    tried = [near, handy] if len(handy.stops) < len(near.stops) else [near]
    change_by = np.where(departures.on_the_way(to.stops[0], fro.stops[0]), NEVER, -NEVER)
    found = [best for start in tried if (best := _best(departures, start, near_end, now, direct_metres, change_by))]
    if found:
        return min(found, key=lambda each: each.cost).rides
    anyhow = _best(departures, to, fro, now, direct_metres, np.full_like(change_by, NEVER))
    return anyhow.rides if anyhow else None


def _best(
    departures: Departures, to: Access, fro: Access, now: int, direct_metres: float, change_by: Whole
) -> _Found | None:
    rounds: list[Round] = []
    change_by = change_by.copy()
    least, ride_count, stop = float(min(NEVER, now + LONGEST_SECONDS)), 0, 0
    onward = fro.minutes * 60 + fro.metres * METRE_SECONDS
    for latest in departures.rounds(to.stops, now + to.minutes * 60 + EARLY_SECONDS, change_by):
        rounds.append(latest)
        costs = latest.arrived[fro.stops] + onward + len(rounds) * RIDE_SECONDS
        if costs.min() < least:
            least, ride_count, stop = costs.min(), len(rounds), int(fro.stops[np.argmin(costs)])
        np.minimum(change_by, int(least - onward.min()) - (len(rounds) + 1) * RIDE_SECONDS, out=change_by)
    if not ride_count:
        return None
    rides = departures.rides(rounds[:ride_count], stop, dict(zip(to.stops.tolist(), to.metres.tolist(), strict=True)))
    minutes, metres, _ = to.to(rides[0].ends[0])
    walked = metres + sum(ride.change_metres for ride in rides)
    waited = rides[-1].arrives - now - minutes * 60 - sum(ride.arrives - ride.departs for ride in rides)
    if waited > LONGEST_WAIT_SECONDS or walked + fro.to(stop)[1] >= direct_metres:
        return None
    return _Found(least + walked * METRE_SECONDS, rides)
