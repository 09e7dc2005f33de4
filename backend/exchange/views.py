import uuid
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts.travellers import enrol
from backend.api.errors import not_found
from backend.api.language import reading_language
from backend.api.payloads import body, query
from backend.api.throttles import limit_files, limit_planning
from backend.exchange import calendars, exporting, feeds, restoring, saved
from backend.exchange.formats import MEDIA_TYPES, Format
from backend.exchange.payloads import (
    CalendarChoice,
    CalendarPreview,
    ExportQuery,
    SavedChoice,
    SavedPreview,
    Subscription,
    ZoneList,
    ZoneQuery,
)
from backend.exchange.uploads import FileParser, LongJsonParser, uploaded
from backend.places.api import AnyAccept, PublicView
from backend.sharing.views.links import PRIVATE
from backend.trips.payloads import TripDetail
from backend.trips.refusals import plan_of
from backend.trips.selectors import get_trip
from backend.trips.views.access import OwnTripView, TravellerView
from geodata.zones import find_zones

_UPLOAD: dict[str, Any] = {
    "request": {"application/octet-stream": OpenApiTypes.BINARY},
    "parameters": [OpenApiParameter("name", description="The file's name, for messages.")],
}


class Export(OwnTripView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        operation_id="export_trip_as",
        summary="A trip as a file",
        parameters=[
            OpenApiParameter("form", location="path", enum=list(MEDIA_TYPES)),
            OpenApiParameter("private", bool, description="False leaves out booking references and private notes."),
        ],
        responses={
            (200, media.partition(";")[0]): OpenApiTypes.OBJECT if "json" in media else OpenApiTypes.BINARY
            for media in MEDIA_TYPES.values()
        },
    )
    def get(self, request: Request, id: uuid.UUID, form: Format) -> HttpResponse:
        """A calendar of a trip with no dates is refused with 409."""
        if form not in MEDIA_TYPES:
            raise not_found()
        private = query(request, ExportQuery).private
        limit_files(request)
        trip = get_trip(traveller=self.traveller, id=id)
        response = HttpResponse(exporting.export_trip(trip, form, private=private), content_type=MEDIA_TYPES[form])
        response["Content-Disposition"] = content_disposition_header(True, exporting.file_name(trip, form)) or ""
        return response


class Subscribing(OwnTripView):
    needs = {"POST": "viewer", "DELETE": "viewer"}

    @extend_schema(operation_id="get_subscription", summary="Your calendar address", responses=Subscription)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        feed = feeds.feed_of(traveller=self.traveller, id=id)
        return Response(Subscription(url=feed.url if feed else None))

    @extend_schema(operation_id="subscribe", summary="Get a calendar address", request=None, responses=Subscription)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """It stays the same until it is revoked, and shows no booking references or private notes."""
        return Response(Subscription(url=feeds.subscribe(traveller=self.traveller, id=id).url))

    @extend_schema(operation_id="unsubscribe", summary="Revoke your calendar address", responses={200: Subscription})
    def delete(self, request: Request, id: uuid.UUID) -> Response:
        feeds.revoke(traveller=self.traveller, id=id)
        return Response(Subscription(url=None))


@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    return HttpResponse(feeds.feed_calendar(token=token), content_type=MEDIA_TYPES["ics"], headers=PRIVATE)


class TripImport(TravellerView):
    parser_classes = [FileParser]

    @extend_schema(
        operation_id="import_trip", summary="A new trip from a trip file", responses={201: TripDetail}, **_UPLOAD
    )
    def post(self, request: Request) -> Response:
        with uploaded(request) as file:
            trip = restoring.import_trip(traveller=enrol(request._request), data=file.data, name=file.name)
        return self.trip(trip.id, 201)


class SavedReading(OwnTripView):
    parser_classes = [FileParser]

    @extend_schema(operation_id="preview_saved", summary="Read saved places", responses=SavedPreview, **_UPLOAD)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """Google Takeout, KML, KMZ, GPX, GeoJSON, CSV, XLSX or a list. It changes nothing."""
        plan = plan_of(get_trip(traveller=self.traveller, id=id))
        with uploaded(request) as file:
            return Response(saved.preview_saved(plan, file.data, file.name))


class SavedAdding(OwnTripView):
    parser_classes = [LongJsonParser]

    @extend_schema(operation_id="add_saved", summary="Add saved places", request=SavedChoice, responses=TripDetail)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """One edit, which can be undone."""
        choice = body(request, SavedChoice)
        if choice.plan_around:
            limit_planning(request)
        saved.add_saved(traveller=self.traveller, id=id, choice=choice)
        return self.trip(id)


class CalendarReading(OwnTripView):
    parser_classes = [FileParser]

    @extend_schema(operation_id="preview_calendar", summary="Read an .ics file", responses=CalendarPreview, **_UPLOAD)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """It changes nothing."""
        plan = plan_of(get_trip(traveller=self.traveller, id=id))
        with uploaded(request) as file:
            return Response(calendars.preview_calendar(plan, file.data, file.name, key=str(id), language=file.language))


class CalendarAdding(OwnTripView):
    parser_classes = [LongJsonParser]

    @extend_schema(
        operation_id="add_calendar", summary="Add its bookings", request=CalendarChoice, responses=TripDetail
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """One edit, which can be undone."""
        calendars.add_calendar(traveller=self.traveller, id=id, choice=body(request, CalendarChoice))
        return self.trip(id)


class Zones(PublicView):
    @extend_schema(
        operation_id="find_zones",
        summary="Time zones by city, country, airport code or name",
        parameters=[OpenApiParameter("q", required=True)],
        responses=ZoneList,
    )
    def get(self, request: Request) -> Response:
        return Response(find_zones(query(request, ZoneQuery).q, reading_language("en")))
