import uuid

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.api.payloads import body
from backend.api.throttles import address_of, limit_planning
from backend.chat import selectors, talking
from backend.chat.payloads import Answered, Chat, Message
from backend.chat.reporting import report_jobs
from backend.fetching.requests import cities_of_message
from backend.trips import presenting
from backend.trips.selectors import get_trip
from backend.trips.views.access import OwnTripView
from planner.brief import Brief
from planner.privacy import brief_without_profile


class Conversation(OwnTripView):
    @extend_schema(operation_id="get_chat", summary="A trip's chat", responses=Chat)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        trip = get_trip(traveller=self.traveller, id=id)
        report_jobs(trip)
        return Response(selectors.chat_of(trip))

    @extend_schema(operation_id="send_message", summary="Say something", request=Message, responses=Answered)
    def post(self, request: Request, id: uuid.UUID) -> Response:
        """Words that are not understood get a reply that says so, and no error. The trip may now have a job."""
        given = body(request, Message)
        limit_planning(request)
        with cities_of_message(text=given.text, trip=self.glimpse, fetches=given.fetches, address=address_of(request)):
            talking.talk(traveller=self.traveller, id=id, message=given)
        trip = get_trip(traveller=self.traveller, id=id)
        report_jobs(trip)
        return Response(Answered(chat=selectors.chat_of(trip), trip=presenting.detail(trip)))


class Version(OwnTripView):
    @extend_schema(operation_id="get_brief_version", summary="A numbered version of the brief", responses=Brief)
    def get(self, request: Request, id: uuid.UUID, version: int) -> Response:
        trip = get_trip(traveller=self.traveller, id=id)
        brief = selectors.brief_at(trip, version)
        return Response(brief if trip.role == "owner" else brief_without_profile(brief))
