"""Other people's trips: what is kept of one, how it is copied, and how the similar ones steer a new plan."""

from planner.precedents.copying import trip_along
from planner.precedents.priors import Prior, leanings_from, usual_priors
from planner.precedents.routes import Call, Days, Precedent, in_days, themes_of
from planner.precedents.snapshots import snapshots_of

__all__ = [
    "Call",
    "Days",
    "Precedent",
    "Prior",
    "in_days",
    "leanings_from",
    "snapshots_of",
    "themes_of",
    "trip_along",
    "usual_priors",
]
