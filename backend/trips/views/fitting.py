import uuid

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.api.payloads import query
from backend.api.schema import parameters_of
from backend.trips import fitting, selectors
from backend.trips.editor_payloads import CardQuery, FitsQuery, SlotFits, SlotSuggestions, SuggestionsQuery
from backend.trips.views.access import OwnTripView
from planner.fitting.values import PlaceCard


class Fits(OwnTripView):
    @extend_schema(
        operation_id="get_fits", summary="How every slot fits", parameters=parameters_of(FitsQuery), responses=SlotFits
    )
    def get(self, request: Request, id: uuid.UUID) -> Response:
        """What dropping a stop or a place into each slot would do. Nothing is changed."""
        asked = query(request, FitsQuery)
        return Response(fitting.fits(trip=selectors.get_trip(traveller=self.traveller, id=id), asked=asked))


class Suggestions(OwnTripView):
    @extend_schema(
        operation_id="get_suggestions",
        summary="Places for a stop's slot or a gap",
        parameters=parameters_of(SuggestionsQuery),
        responses=SlotSuggestions,
    )
    def get(self, request: Request, id: uuid.UUID) -> Response:
        asked = query(request, SuggestionsQuery)
        return Response(fitting.suggestions(trip=selectors.get_trip(traveller=self.traveller, id=id), asked=asked))


class Card(OwnTripView):
    @extend_schema(
        operation_id="get_card", summary="A place's card", parameters=parameters_of(CardQuery), responses=PlaceCard
    )
    def get(self, request: Request, id: uuid.UUID) -> Response:
        asked = query(request, CardQuery)
        return Response(fitting.card(trip=selectors.get_trip(traveller=self.traveller, id=id), asked=asked))
