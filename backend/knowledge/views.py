import uuid
from typing import get_args

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.api.errors import ApiError
from backend.api.language import reading_language
from backend.api.payloads import body, query
from backend.api.schema import parameters_of
from backend.api.throttles import limit_planning
from backend.knowledge import selectors, stories
from backend.knowledge.payloads import Knowledge, PlaceQuery, Story, StoryQuery, ThemeRequest
from backend.places.api import PublicView
from backend.places.selectors import UnknownCity
from backend.trips.payloads import TripDetail
from backend.trips.selectors import get_trip
from backend.trips.views.access import OwnTripView
from planner.stories.passages import Voice


class PlaceKnowledge(PublicView):
    @extend_schema(
        operation_id="get_knowledge",
        summary="A place's links, its related places, and the answer to a question",
        parameters=parameters_of(PlaceQuery),
        responses=Knowledge,
    )
    def get(self, request: Request, id: str) -> Response:
        asked = query(request, PlaceQuery)
        try:
            known = selectors.knowledge_of(
                city=id, place=asked.place, question=asked.q, language=reading_language("en")
            )
        except UnknownCity as error:
            raise ApiError(
                "unknown_city", f"{error} /api/v1/cities/ lists those that are loaded.", status=404
            ) from None
        if known is None:
            raise ApiError("unknown_place", "This city has no place with that id.", status=404)
        return Response(known)


class TripStory(OwnTripView):
    @extend_schema(
        operation_id="get_story",
        summary="The trip told as a tour",
        parameters=[OpenApiParameter("voice", str, enum=get_args(Voice))],
        responses=Story,
    )
    def get(self, request: Request, id: uuid.UUID) -> Response:
        voice = query(request, StoryQuery).voice
        return Response(stories.story_of(trip=get_trip(traveller=self.traveller, id=id), voice=voice))

    @extend_schema(
        operation_id="choose_theme", summary="Plan around a theme", request=ThemeRequest, responses={202: TripDetail}
    )
    def put(self, request: Request, id: uuid.UUID) -> Response:
        """Queues a job that plans the trip afresh and keeps what is pinned. It can be undone."""
        topic = body(request, ThemeRequest).topic
        limit_planning(request)
        stories.choose_theme(traveller=self.traveller, id=id, topic=topic)
        return self.trip(id, 202)
