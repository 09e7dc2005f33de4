from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts.travellers import enrol
from backend.api.payloads import body, query
from backend.api.throttles import address_of, count
from backend.exchange.uploads import FileParser, uploaded
from backend.profiles import reviews, selectors, services, studying
from backend.profiles.payloads import (
    ProfileDetail,
    Rating,
    RatingQuery,
    RatingRequest,
    RememberedChange,
    ReviewsOutcome,
)
from backend.trips.views.access import TravellerView
from planner.profiles.profile import Profile

CHANGES_A_MINUTE = 240


def _limit(request: Request) -> None:
    count("profile", address_of(request), CHANGES_A_MINUTE, "That is too many changes to a profile in a minute.")


class ProfileView(TravellerView):
    def detail(self) -> Response:
        return Response(selectors.detail_of(traveller=self.traveller))


class OwnProfile(ProfileView):
    @extend_schema(operation_id="get_profile", summary="Your profile and what it has learned", responses=ProfileDetail)
    def get(self, request: Request) -> Response:
        studying.study_trips(traveller=self.traveller)
        return self.detail()

    @extend_schema(operation_id="set_profile", summary="Set your profile", request=Profile, responses=ProfileDetail)
    def put(self, request: Request) -> Response:
        """It applies to trips started from now on."""
        given = body(request, Profile)
        _limit(request)
        services.save_profile(traveller=enrol(request._request), stated=given)
        return self.detail()

    @extend_schema(operation_id="erase_profile", summary="Erase all of your profile", responses={200: ProfileDetail})
    def delete(self, request: Request) -> Response:
        services.erase_learned(traveller=self.traveller, stated_too=True)
        return self.detail()


class Export(TravellerView):
    @extend_schema(operation_id="export_profile", summary="Your profile as a file", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        disposition = {"Content-Disposition": 'attachment; filename="tripwright-profile.json"'}
        return Response(selectors.exported(traveller=self.traveller), headers=disposition)


class Places(ProfileView):
    @extend_schema(operation_id="erase_learned", summary="Erase all that was learned", responses={200: ProfileDetail})
    def delete(self, request: Request) -> Response:
        services.erase_learned(traveller=self.traveller)
        return self.detail()


class OnePlace(ProfileView):
    @extend_schema(
        operation_id="correct_place",
        summary="Correct what is remembered of a place",
        request=RememberedChange,
        responses=ProfileDetail,
    )
    def put(self, request: Request, number: int) -> Response:
        given = body(request, RememberedChange)
        services.correct_place(traveller=self.traveller, id=number, stars=given.stars, been=given.been)
        return self.detail()

    @extend_schema(operation_id="forget_place", summary="Forget a place", responses={200: ProfileDetail})
    def delete(self, request: Request, number: int) -> Response:
        services.forget_place(traveller=self.traveller, id=number)
        return self.detail()


class Ratings(TravellerView):
    @extend_schema(
        operation_id="get_rating",
        summary="Your stars for a place",
        parameters=[OpenApiParameter("city", required=True), OpenApiParameter("place", required=True)],
        responses=Rating,
    )
    def get(self, request: Request) -> Response:
        asked = query(request, RatingQuery)
        return Response(selectors.rating_of(traveller=self.traveller, city=asked.city, place=asked.place))

    @extend_schema(operation_id="rate_place", summary="Rate a place", request=RatingRequest, responses=Rating)
    def put(self, request: Request) -> Response:
        given = body(request, RatingRequest)
        _limit(request)
        services.rate(traveller=enrol(request._request), city=given.city, place=given.place, stars=given.stars)
        return Response(Rating(stars=given.stars, learning=True))


class Reviews(TravellerView):
    parser_classes = [FileParser]

    @extend_schema(
        operation_id="import_reviews",
        summary="Learn from reviews",
        request={"application/octet-stream": OpenApiTypes.BINARY},
        parameters=[OpenApiParameter("name", description="The file's name, for messages.")],
        responses=ReviewsOutcome,
    )
    def post(self, request: Request) -> Response:
        """Google Takeout's reviews or its whole archive, CSV, XLSX, or lines of text."""
        with uploaded(request) as file:
            return Response(reviews.import_reviews(traveller=enrol(request._request), data=file.data, name=file.name))
