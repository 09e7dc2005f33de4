"""The route by which a traveller says that a place is wrong."""

from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response

from backend.api.errors import ApiError
from backend.api.payloads import Input, body
from backend.api.throttles import limit_reports
from backend.places.api import PublicView
from backend.places.services.reports import MAX_TEXT, ReportKind, report_place
from planner import placeids


class PlaceReport(Input):
    place: str = Field(max_length=300, description="Its id, as a trip to this city has it.")
    kind: ReportKind
    text: str = Field(default="", max_length=MAX_TEXT)


class Reports(PublicView):
    @extend_schema(
        operation_id="report_place",
        summary="Tell the curators that a place is wrong",
        request=PlaceReport,
        responses={204: None},
    )
    def post(self, request: Request, id: str) -> Response:
        limit_reports(request)
        report = body(request, PlaceReport)
        city_id, place_id = placeids.split(report.place, id)
        if not report_place(city_id=city_id, place_id=place_id, kind=report.kind, text=report.text):
            raise ApiError("no_place", "This city lists no such place.", status=404)
        return Response(status=204)
