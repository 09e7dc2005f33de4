import uuid
from contextlib import nullcontext

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.api.payloads import query
from backend.api.schema import parameters_of
from backend.api.throttles import limit_planning, limit_remedies
from backend.trips import advising, remedies, selectors
from backend.trips.editor_payloads import RemediesQuery
from backend.trips.payloads import AlternativesAdvice, ConflictAdvice, RemediesAdvice
from backend.trips.views.access import OwnTripView


class Conflict(OwnTripView):
    @extend_schema(operation_id="get_conflict", summary="Why a hard wish is broken", responses=ConflictAdvice)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        """The first request queues the work. Each fix has been solved and checked; apply it with the edit `choose`."""
        trip = selectors.get_trip(traveller=self.traveller, id=id)
        return Response(advising.conflict_of(trip, before_queuing=lambda: limit_planning(request)))


class Alternatives(OwnTripView):
    @extend_schema(operation_id="get_alternatives", summary="Up to three other plans", responses=AlternativesAdvice)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        """The first request queues the work. Take one with the edit `choose`."""
        trip = selectors.get_trip(traveller=self.traveller, id=id)
        return Response(advising.alternatives_of(trip, before_queuing=lambda: limit_planning(request)))


class Remedies(OwnTripView):
    @extend_schema(
        operation_id="get_remedies",
        summary="Edits that clear findings",
        parameters=parameters_of(RemediesQuery),
        responses=RemediesAdvice,
    )
    def get(self, request: Request, id: uuid.UUID) -> Response:
        """Each edit has been tried on this revision: it clears its finding and adds no error."""
        optional = query(request, RemediesQuery).optional
        if optional and remedies.UNBIDDEN.spent:
            return Response(RemediesAdvice(revision=self.glimpse.revision, findings=(), skipped=True))
        limit_remedies(request)
        with remedies.UNBIDDEN.spending() if optional else nullcontext():
            return Response(remedies.remedies_of(selectors.get_trip(traveller=self.traveller, id=id)))
