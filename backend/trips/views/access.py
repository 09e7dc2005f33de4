import uuid
from collections.abc import Mapping
from typing import ClassVar

from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from backend.accounts.travellers import Traveller, traveller_of
from backend.places.selectors import steady
from backend.trips import jobs, presenting, selectors
from backend.trips.models import Role, Trip


@method_decorator(never_cache, name="dispatch")
class TravellerView(APIView):
    @property
    def traveller(self) -> Traveller:
        return traveller_of(self.request._request)

    @steady()
    def trip(self, id: uuid.UUID, status: int = 200) -> Response:
        trip = selectors.get_trip(traveller=self.traveller, id=id)
        if trip.job and jobs.JOBS.recover(trip.job):
            trip = selectors.get_trip(traveller=self.traveller, id=id)
        return Response(presenting.detail(trip), status=status)


class OwnTripView(TravellerView):
    """A route of a trip that the traveller owns or has joined. Viewers may read and editors may write.

    `needs` changes that by method: `{"DELETE": "owner"}`. A stranger gets 404 before anything else is looked at, so no
    other answer tells them that a trip exists.
    """

    needs: ClassVar[Mapping[str, Role]] = {}
    glimpse: Trip  # As the request found it, with its large columns left unread.

    def initial(self, request: Request, *args: object, **kwargs: object) -> None:
        self.perform_authentication(request)  # A token names the traveller only once this has run.
        method = "GET" if request.method in SAFE_METHODS else str(request.method)
        role = self.needs.get(method, "viewer" if method == "GET" else "editor")
        self.glimpse = selectors.require_trip(traveller=self.traveller, id=self.kwargs["id"], needs=role)
        super().initial(request, *args, **kwargs)
