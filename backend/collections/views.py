import uuid

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts.travellers import enrol
from backend.api.payloads import JsonParser, body
from backend.api.throttles import limit_files, limit_planning
from backend.collections import selectors, services
from backend.collections.payloads import (
    ClippingChange,
    CollectionChange,
    CollectionList,
    CollectionTripRequest,
    PostRequest,
    ShownCollection,
)
from backend.library.limits import limit_publishing
from backend.trips.payloads import TripDetail
from backend.trips.views.access import TravellerView


class PostParser(JsonParser):
    limit = 128 * 1024  # The longest post, with every character escaped.


class CollectionView(TravellerView):
    def collection(self, id: uuid.UUID, status: int = 200) -> Response:
        return Response(selectors.shown(selectors.get_collection(traveller=self.traveller, id=id)), status=status)


class Collections(CollectionView):
    parser_classes = [PostParser]

    @extend_schema(operation_id="list_collections", summary="Your collections, newest first", responses=CollectionList)
    def get(self, request: Request) -> Response:
        return Response(selectors.summaries(traveller=self.traveller))

    @extend_schema(
        operation_id="collect_post",
        summary="Keep the places that a post names",
        request=PostRequest,
        responses={201: ShownCollection},
    )
    def post(self, request: Request) -> Response:
        given = body(request, PostRequest)
        limit_files(request._request)
        collection = services.collect(traveller=enrol(request._request), text=given.text, city_id=given.city)
        return self.collection(collection.id, 201)


class OneCollection(CollectionView):
    @extend_schema(operation_id="get_collection", summary="A collection with its tips", responses=ShownCollection)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        return self.collection(id)

    @extend_schema(
        operation_id="change_collection",
        summary="Rename a collection, or keep it out of plans",
        request=CollectionChange,
        responses=ShownCollection,
    )
    def patch(self, request: Request, id: uuid.UUID) -> Response:
        services.change_collection(traveller=self.traveller, id=id, given=body(request, CollectionChange))
        return self.collection(id)

    @extend_schema(operation_id="delete_collection", summary="Delete a collection", responses={204: None})
    def delete(self, request: Request, id: uuid.UUID) -> Response:
        services.delete_collection(traveller=self.traveller, id=id)
        return Response(status=204)


class OneClipping(CollectionView):
    @extend_schema(
        operation_id="change_clipping",
        summary="Link a name to a place, or correct its tip",
        request=ClippingChange,
        responses=ShownCollection,
    )
    def patch(self, request: Request, id: uuid.UUID, clipping: int) -> Response:
        given = body(request, ClippingChange)
        services.change_clipping(traveller=self.traveller, id=id, clipping_id=clipping, given=given)
        return self.collection(id)

    @extend_schema(operation_id="delete_clipping", summary="Remove a name", responses={200: ShownCollection})
    def delete(self, request: Request, id: uuid.UUID, clipping: int) -> Response:
        services.delete_clipping(traveller=self.traveller, id=id, clipping_id=clipping)
        return self.collection(id)


class Trips(TravellerView):
    @extend_schema(
        operation_id="plan_collection",
        summary="Plan a trip around its places",
        request=CollectionTripRequest,
        responses={202: TripDetail},
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        given = body(request, CollectionTripRequest)
        limit_planning(request._request)
        return self.trip(services.plan_from(traveller=self.traveller, id=id, given=given).id, 202)


class Publication(CollectionView):
    @extend_schema(
        operation_id="publish_collection",
        summary="Put its title and places in the library",
        request=None,
        responses=ShownCollection,
    )
    def put(self, request: Request, id: uuid.UUID) -> Response:
        limit_publishing(request._request)
        services.publish(traveller=self.traveller, id=id)
        return self.collection(id)

    @extend_schema(
        operation_id="withdraw_collection", summary="Take it out of the library", responses={200: ShownCollection}
    )
    def delete(self, request: Request, id: uuid.UUID) -> Response:
        services.withdraw(traveller=self.traveller, id=id)
        return self.collection(id)
