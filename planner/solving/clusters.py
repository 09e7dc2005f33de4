"""Neighbourhoods of sights, one for each day, from which the search starts."""

from collections.abc import Sequence

import numpy as np

from planner.distance import metres_apart
from planner.solving.kernel.model import Floats
from planner.solving.options import Option

_ROUNDS = 8
_LEADERS_A_DAY = 6


def prizes_by_neighbourhood(options: Sequence[Option], prize: Floats) -> Floats:
    """The prizes, with each sight worth little outside its own neighbourhood's day and meals left for later.

    The best sights are clustered by k-medoids, weighted by their worth.
    """
    days, worth = len(prize), prize.max(axis=0, initial=0)
    is_sight = np.array([option.place.kind != "food" for option in options], bool)
    leaders = [node for node in np.argsort(-worth, kind="stable") if is_sight[node]][: _LEADERS_A_DAY * days]
    if not leaders:
        return prize
    lat, lon = np.array([(option.place.lat, option.place.lon) for option in options]).T
    to_leader = metres_apart(lat[:, None], lon[:, None], lat[leaders], lon[leaders])
    apart, weight = to_leader[leaders], worth[leaders]
    centres = [0]
    while len(centres) < days:
        centres.append(int(np.argmax(weight * np.sqrt(apart[:, centres].min(axis=1)))))
    for _ in range(_ROUNDS):
        nearest = apart[:, centres].argmin(axis=1)
        centres = [
            int((apart @ (weight * (nearest == day))).argmin()) if (nearest == day).any() else centre
            for day, centre in enumerate(centres)
        ]
    at_home = to_leader[:, centres].argmin(axis=1) == np.arange(days)[:, None]
    return np.where(at_home & is_sight, prize, np.minimum(prize, 0) - 1)
