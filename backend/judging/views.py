import uuid

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts.travellers import enrol
from backend.api.payloads import body
from backend.api.throttles import limit_planning
from backend.judging import services
from backend.judging.payloads import CheckRequest, Repair
from backend.trips.views.access import OwnTripView, TravellerView
from planner.judging import Verdict


class Check(TravellerView):
    @extend_schema(operation_id="check_plan", summary="Judge anyone's plan", request=CheckRequest, responses=Verdict)
    def post(self, request: Request) -> Response:
        """Nothing is stored."""
        given = body(request, CheckRequest)
        limit_planning(request)
        return Response(services.judge_plan(given=given))


class Repairs(TravellerView):
    @extend_schema(
        operation_id="repair_plan", summary="Make a trip of it", request=CheckRequest, responses={202: Repair}
    )
    def post(self, request: Request) -> Response:
        """Queues a job that keeps as many of its stops as it can. Get the trip's repair until that is done."""
        given = body(request, CheckRequest)
        limit_planning(request)
        trip = services.repair_plan(traveller=enrol(request._request), given=given)
        return Response(services.repair_of(traveller=self.traveller, id=trip.id), status=202)


class TripRepair(OwnTripView):
    @extend_schema(operation_id="get_repair", summary="How a trip differs from the pasted plan", responses=Repair)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        return Response(services.repair_of(traveller=self.traveller, id=id))
