import uuid

from django.http import HttpResponse
from django.utils.decorators import method_decorator
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from backend.accounts.travellers import Traveller, enrol, traveller_of
from backend.api.errors import ApiError
from backend.api.payloads import body
from backend.api.throttles import limit_planning, limit_remedies
from backend.trips import advising, editing, jobs, presenting, selectors, services
from backend.trips.payloads import (
    AlternativesAdvice,
    BriefRequest,
    ConflictAdvice,
    EditRequest,
    RemediesAdvice,
    RenameRequest,
    TripDetail,
    TripList,
    TripRequest,
)
from backend.trips.planning import findings_of, read_request, schedule_of
from planner import tripfile
from planner.edits import EditError
from planner.reading import Unreadable


@method_decorator(never_cache, name="dispatch")
class TravellerView(APIView):
    @property
    def traveller(self) -> Traveller:
        return traveller_of(self.request._request)

    def trip(self, id: uuid.UUID, status: int = 200) -> Response:
        trip = selectors.get_trip(traveller=self.traveller, id=id)
        if trip.job and jobs.recover(trip.job):
            trip = selectors.get_trip(traveller=self.traveller, id=id)
        return Response(presenting.detail(trip), status=status)


class OwnTripView(TravellerView):
    """A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists."""

    def initial(self, request: Request, *args: object, **kwargs: object) -> None:
        selectors.require_trip(traveller=self.traveller, id=self.kwargs["id"])
        super().initial(request, *args, **kwargs)


class Trips(TravellerView):
    @extend_schema(operation_id="list_trips", summary="Your trips, the latest first", responses=TripList)
    def get(self, request: Request) -> Response:
        return Response([presenting.summary(trip) for trip in selectors.list_trips(traveller=self.traveller)])

    @extend_schema(operation_id="create_trip", summary="Start a trip", request=TripRequest, responses={202: TripDetail})
    def post(self, request: Request) -> Response:
        """Reads the request at once and queues a job. Get the trip until its job is done or has failed."""
        given = body(request, TripRequest)
        limit_planning(request)
        try:
            brief = read_request(text=given.text, start=given.start)
        except Unreadable as error:
            raise ApiError(error.code, str(error)) from None
        trip = services.create_trip(traveller=enrol(request._request), brief=brief)
        response = self.trip(trip.id, 202)
        response["Location"] = f"{request.path}{trip.id}/"
        return response


class Trip(OwnTripView):
    @extend_schema(operation_id="get_trip", summary="A trip, checked on today's facts", responses=TripDetail)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        return self.trip(id)

    @extend_schema(operation_id="rename_trip", summary="Rename a trip", request=RenameRequest, responses=TripDetail)
    def patch(self, request: Request, id: uuid.UUID) -> Response:
        services.rename_trip(traveller=self.traveller, id=id, title=body(request, RenameRequest).title)
        return self.trip(id)

    @extend_schema(operation_id="delete_trip", summary="Delete a trip and its link", responses={204: None})
    def delete(self, request: Request, id: uuid.UUID) -> Response:
        services.delete_trip(traveller=self.traveller, id=id)
        return Response(status=204)


class Edits(OwnTripView):
    @extend_schema(
        operation_id="edit_trip", summary="Edit, choose, undo or redo", request=EditRequest, responses=TripDetail
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """An edit made on an older revision is applied if it still means the same, and otherwise refused with 409."""
        given = body(request, EditRequest)
        editing.edit_trip(traveller=self.traveller, id=id, base_revision=given.base_revision, edit=given.edit)
        return self.trip(id)


class BriefChanges(OwnTripView):
    @extend_schema(operation_id="change_brief", summary="Edit a chip", request=BriefRequest, responses=TripDetail)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """A new start date or budget keeps the stops. Any other change queues a job. Either can be undone."""
        given = body(request, BriefRequest)
        limit_planning(request)
        editing.change_brief(traveller=self.traveller, id=id, base_revision=given.base_revision, change=given.change)
        return self.trip(id)


class Replan(OwnTripView):
    @extend_schema(operation_id="replan_trip", summary="Plan afresh", request=None, responses={202: TripDetail})
    def post(self, request: Request, id: uuid.UUID) -> Response:
        limit_planning(request)
        editing.replan_trip(traveller=self.traveller, id=id)
        return self.trip(id, 202)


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
    @extend_schema(operation_id="get_remedies", summary="Edits that clear findings", responses=RemediesAdvice)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        """Each edit has been tried on this revision: it clears its finding and adds no error."""
        limit_remedies(request)
        return Response(advising.remedies_of(selectors.get_trip(traveller=self.traveller, id=id)))


class Export(OwnTripView):
    @extend_schema(operation_id="export_trip", summary="The trip file", responses=tripfile.TripFile)
    def get(self, request: Request, id: uuid.UUID) -> HttpResponse:
        trip = selectors.get_trip(traveller=self.traveller, id=id)
        if (plan := trip.plan) is None:
            raise ApiError("no_plan", str(EditError("no_plan", trip.brief.language)), status=409)
        scheduled = schedule_of(plan)
        text = tripfile.write(plan, scheduled, findings_of(plan, scheduled))
        disposition = content_disposition_header(True, f"{plan.city.id}-trip.json") or ""
        return HttpResponse(text, content_type="application/json", headers={"Content-Disposition": disposition})
