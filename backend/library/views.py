import uuid

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts.travellers import enrol
from backend.api.payloads import body, query
from backend.api.throttles import limit_planning
from backend.library import presenting, selectors, services
from backend.library.limits import limit_publishing
from backend.library.payloads import (
    LibraryCopyRequest,
    LibraryEntry,
    LibraryPage,
    LibraryQuery,
    Publication,
    PublishRequest,
)
from backend.trips.payloads import TripDetail
from backend.trips.views.access import OwnTripView, TravellerView


class Entries(TravellerView):
    @extend_schema(
        operation_id="browse_library",
        summary="Routes in the library",
        parameters=[
            OpenApiParameter("city", str, description="A city's id."),
            OpenApiParameter("days", int, description=f"From {selectors.LONG_TRIP_DAYS} up, that many or more."),
            OpenApiParameter("theme", str, description="An interest's id, such as `museum`."),
            OpenApiParameter("q", str, description="Words of its title, summary, city, places or kinds of place."),
            OpenApiParameter("page", int),
        ],
        responses=LibraryPage,
    )
    def get(self, request: Request) -> Response:
        return Response(presenting.page_of(query(request, LibraryQuery), self.traveller))


class OneEntry(TravellerView):
    @extend_schema(operation_id="get_library_entry", summary="A route in the library", responses=LibraryEntry)
    def get(self, request: Request, entry: uuid.UUID) -> Response:
        return Response(presenting.shown_entry(selectors.get_entry(id=entry), self.traveller))

    @extend_schema(operation_id="withdraw_library_entry", summary="Withdraw a route of yours", responses={204: None})
    def delete(self, request: Request, entry: uuid.UUID) -> Response:
        services.withdraw_entry(traveller=self.traveller, id=entry)
        return Response(status=204)


class Copy(TravellerView):
    @extend_schema(
        operation_id="copy_library_entry",
        summary="Copy a route into a trip",
        request=LibraryCopyRequest,
        responses={201: TripDetail},
    )
    def post(self, request: Request, entry: uuid.UUID) -> Response:
        """It gets a hotel near its stops, and is checked on today's facts and the new dates."""
        start = body(request, LibraryCopyRequest).start
        limit_planning(request._request)
        return self.trip(services.copy_entry(traveller=enrol(request._request), id=entry, start=start).id, status=201)


class TripPublication(OwnTripView):
    needs = {"GET": "owner", "PUT": "owner", "DELETE": "owner"}

    @extend_schema(operation_id="get_publication", summary="What the library has of a trip", responses=Publication)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        return Response(presenting.publication_of(self.glimpse, self.traveller))

    @extend_schema(
        operation_id="publish_trip",
        summary="Publish a trip in the library",
        request=PublishRequest,
        responses=Publication,
    )
    def put(self, request: Request, id: uuid.UUID) -> Response:
        """A snapshot of its sights and meals with their times of day, and nothing else. It replaces an earlier one."""
        title = body(request, PublishRequest).title
        limit_publishing(request._request)
        services.publish_trip(traveller=self.traveller, id=id, title=title)
        return self.get(request, id)

    @extend_schema(
        operation_id="withdraw_trip", summary="Withdraw a trip from the library", responses={200: Publication}
    )
    def delete(self, request: Request, id: uuid.UUID) -> Response:
        services.withdraw_trip(traveller=self.traveller, id=id)
        return self.get(request, id)
