import uuid

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response

from backend.api.language import reading_language
from backend.api.payloads import Input, query
from backend.api.throttles import limit_pictures
from backend.api.uploads import RawParser, raw_body, refuse_forms
from backend.pictures import keeping
from backend.pictures.decoding import MAX_BYTES, refusal
from backend.pictures.services import read_upload
from backend.trips.views.access import OwnTripView, TravellerView
from planner.base import Language, Value
from planner.pictures import PictureReading

_BODY = {"application/octet-stream": OpenApiTypes.BINARY}


class PictureQuery(Input):
    city: str | None = Field(default=None, max_length=100)


class KeptPictures(Value):
    ids: tuple[int, ...]


class PictureParser(RawParser):
    limit = MAX_BYTES


def _upload(request: Request, language: Language) -> bytes:
    refuse_forms(request)
    limit_pictures(request)
    if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BYTES:
        raise refusal("too_large", language, 413, limit=MAX_BYTES // 2**20)
    return raw_body(request)


class Readings(TravellerView):
    parser_classes = [PictureParser]

    @extend_schema(
        operation_id="read_picture",
        summary="Find places, prices and tastes in a picture",
        parameters=[OpenApiParameter("city", str, description="The trip's city, where there is a trip.")],
        request=_BODY,
        responses=PictureReading,
    )
    def post(self, request: Request) -> Response:
        """The picture is not kept. On a 503, send it again in a few seconds."""
        city, language = query(request, PictureQuery).city, reading_language("en")
        return Response(read_upload(data=_upload(request, language), city_id=city, language=language))


class Kept(OwnTripView):
    parser_classes = [PictureParser]

    @extend_schema(operation_id="list_pictures", summary="The pictures kept with a trip", responses=KeptPictures)
    def get(self, request: Request, id: uuid.UUID) -> Response:
        return Response(KeptPictures(ids=tuple(keeping.kept_ids(trip_id=id))))

    @extend_schema(
        operation_id="keep_picture",
        summary="Keep a picture with a trip",
        request=_BODY,
        responses={201: KeptPictures},
    )
    def post(self, request: Request, id: uuid.UUID) -> Response:
        language = reading_language("en")
        kept = keeping.keep_picture(
            traveller=self.traveller, trip_id=id, data=_upload(request, language), language=language
        )
        return Response(KeptPictures(ids=(kept,)), status=201)


class KeptOne(OwnTripView):
    @extend_schema(operation_id="get_picture", summary="A kept picture", responses={(200, "image/jpeg"): bytes})
    def get(self, request: Request, id: uuid.UUID, picture: int) -> HttpResponse:
        return HttpResponse(keeping.kept_jpeg(trip_id=id, id=picture), content_type="image/jpeg")

    @extend_schema(operation_id="forget_picture", summary="Delete a kept picture", responses={204: None})
    def delete(self, request: Request, id: uuid.UUID, picture: int) -> Response:
        keeping.forget_picture(trip_id=id, id=picture)
        return Response(status=204)
