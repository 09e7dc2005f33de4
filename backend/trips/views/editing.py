import uuid

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts.travellers import enrol
from backend.api.payloads import body
from backend.api.throttles import limit_planning
from backend.places.selectors import steady
from backend.trips import editing, presenting
from backend.trips.editor_payloads import BlankRequest, PlanAroundRequest
from backend.trips.payloads import (
    BriefRequest,
    EditRequest,
    TripDetail,
)
from backend.trips.tour_payloads import NightRequest
from backend.trips.views.access import OwnTripView, TravellerView


class Blank(TravellerView):
    @extend_schema(
        operation_id="create_blank_trip", summary="Start empty days", request=BlankRequest, responses={201: TripDetail}
    )
    def post(self, request: Request) -> Response:
        given = body(request, BlankRequest)
        limit_planning(request)
        trip = editing.create_blank(traveller=enrol(request._request), given=given)
        response = self.trip(trip.id, 201)
        response["Location"] = f"{request.path.removesuffix('blank/')}{trip.id}/"
        return response


class Edits(OwnTripView):
    @extend_schema(
        operation_id="edit_trip", summary="Edit, choose, undo or redo", request=EditRequest, responses=TripDetail
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """An edit made on an older revision is applied if it still means the same, and otherwise refused with 409."""
        given = body(request, EditRequest)
        with steady():
            trip = editing.edit_trip(
                traveller=self.traveller, id=id, base_revision=given.base_revision, edit=given.edit, key=given.key
            )
            # A job's state is read together with its trip.
            return self.trip(id) if trip.job_id else Response(presenting.detail(trip))


class BriefChanges(OwnTripView):
    @extend_schema(operation_id="change_brief", summary="Edit a chip", request=BriefRequest, responses=TripDetail)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """A new start date or budget keeps the stops. Any other change queues a job. Either can be undone."""
        given = body(request, BriefRequest)
        limit_planning(request)
        editing.change_brief(traveller=self.traveller, id=id, base_revision=given.base_revision, change=given.change)
        return self.trip(id)


class Nights(OwnTripView):
    @extend_schema(
        operation_id="move_night",
        summary="Move a night between cities",
        request=NightRequest,
        responses={202: TripDetail},
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """Queues a job that keeps the other days as they are where it can. It can be undone."""
        given = body(request, NightRequest)
        limit_planning(request)
        editing.move_night(traveller=self.traveller, id=id, given=given)
        return self.trip(id, 202)


class Replan(OwnTripView):
    @extend_schema(operation_id="replan_trip", summary="Plan afresh", request=None, responses={202: TripDetail})
    def post(self, request: Request, id: uuid.UUID) -> Response:
        limit_planning(request)
        editing.replan_trip(traveller=self.traveller, id=id)
        return self.trip(id, 202)


class PlanAround(OwnTripView):
    @extend_schema(
        operation_id="plan_around", summary="Plan around ideas", request=PlanAroundRequest, responses={202: TripDetail}
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """Queues a job that fits in as many of them as it can. The rest stay among the ideas."""
        given = body(request, PlanAroundRequest)
        limit_planning(request)
        editing.plan_around(traveller=self.traveller, id=id, places=given.places)
        return self.trip(id, 202)
