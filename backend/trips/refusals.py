"""Why a trip cannot be reached or changed."""

from backend.api.errors import ApiError
from backend.api.refusals import Refusals
from backend.trips.models import Trip
from planner import itinerary
from planner.edits import EditError

refusal = Refusals("trips")


def conflict(code: str, trip: Trip) -> ApiError:
    """One of the planner's own reasons why a trip cannot be changed as it stands."""
    return ApiError(code, str(EditError(code, trip.language)), status=409)


def plan_of(trip: Trip) -> itinerary.Trip:
    """Refuses a trip whose first plan is still being made, or has failed."""
    if (plan := trip.plan) is None:
        raise conflict("busy" if trip.busy else "no_plan", trip)
    return plan
