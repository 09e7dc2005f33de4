"""The public, read-only API of cities, places and categories."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, get_args

from django.http import HttpResponse
from django.utils.cache import get_conditional_response
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import BaseModel, Field, FiniteFloat, RootModel, field_validator
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from backend.api.errors import ApiError
from backend.api.payloads import JsonRenderer, query
from backend.places import selectors
from planner import categories
from planner.base import Value
from planner.places import Place, PlaceKind

MAX_RESULTS = 2000
EMPTY_MAP = b'{"type":"FeatureCollection","features":[]}'


class Category(Value):
    id: str
    kind: PlaceKind
    en: str
    zh: str
    interest: bool = Field(description="Whether travellers are offered it as an interest.")


class CityList(RootModel[list[selectors.CitySummary]]):
    pass


class PlaceList(RootModel[list[Place]]):
    pass


class CategoryList(RootModel[list[Category]]):
    pass


class Search(BaseModel):
    q: Annotated[str, Field(max_length=200)] = ""
    kind: PlaceKind | None = None
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] | None = None
    limit: Annotated[int, Field(ge=1, le=MAX_RESULTS)] = 20

    @field_validator("kind", mode="before")
    @classmethod
    def _blank_is_any(cls, text: str) -> str | None:
        return text or None

    @field_validator("bbox", mode="before")
    @classmethod
    def _split(cls, text: str) -> list[str] | None:
        if text and text.count(",") != 3:
            raise ValueError("Give four numbers: west,south,east,north")
        return text.split(",") if text else None


@contextmanager
def _known_city() -> Iterator[None]:
    try:
        yield
    except selectors.UnknownCity as error:
        raise ApiError("unknown_city", f"{error} /api/v1/cities/ lists those that are loaded.", status=404) from None


class PublicView(APIView):
    authentication_classes = ()


class Cities(PublicView):
    @extend_schema(operation_id="list_cities", summary="The loaded cities", responses=CityList)
    def get(self, request: Request) -> Response:
        return Response(selectors.city_summaries())


class Places(PublicView):
    @extend_schema(
        operation_id="search_places",
        summary="Search a city's places, best first",
        parameters=[
            OpenApiParameter("q", str, description="Words from any of a place's names, or a category."),
            OpenApiParameter("kind", str, enum=get_args(PlaceKind)),
            OpenApiParameter("bbox", str, description="west,south,east,north in WGS-84 degrees."),
            OpenApiParameter("limit", int, default=20, description=f"At most {MAX_RESULTS}."),
        ],
        responses=PlaceList,
    )
    def get(self, request: Request, id: str) -> Response:
        search = query(request, Search)
        with _known_city():
            found = selectors.search_places(id, text=search.q, kind=search.kind, bbox=search.bbox, limit=search.limit)
        return Response(found)


class AnyAccept(BaseContentNegotiation):
    """Map clients ask for JSON or GeoJSON, and get the same bytes."""

    def select_renderer(self, *args: object, **kwargs: object) -> tuple[JsonRenderer, str]:
        return JsonRenderer(), JsonRenderer.media_type


class Basemap(PublicView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        operation_id="get_basemap",
        summary="The geometry that a city's map is drawn from",
        responses={
            (200, "application/geo+json"): OpenApiResponse(
                OpenApiTypes.OBJECT,
                "A FeatureCollection, empty for a city with no geometry. Each feature has a `layer` (water, sea, "
                "green, building, road, path, rail, metro or label), with `class` and `name` where useful.",
            ),
            304: OpenApiResponse(description="The map named in `If-None-Match` is still current."),
        },
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        with _known_city():
            basemap = selectors.basemap(id)
        etag = f'W/"{basemap.digest[:32] if basemap else "empty"}"'
        headers = {"ETag": etag, "Cache-Control": "public, no-cache", "Vary": "Accept-Encoding"}
        if basemap is None:
            content = EMPTY_MAP
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = basemap.gzipped, "gzip"
        else:
            content = gzip.decompress(basemap.gzipped)
        response = HttpResponse(content, content_type="application/geo+json", headers=headers)
        return get_conditional_response(request, etag=etag, response=response) or response


class Categories(PublicView):
    @extend_schema(operation_id="list_categories", summary="The kinds of place", responses=CategoryList)
    def get(self, request: Request) -> Response:
        return Response([Category.model_validate(row, from_attributes=True) for row in categories.known().values()])
