from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts import services
from backend.accounts.archive import archive_of
from backend.accounts.payloads import Account, Farewell
from backend.accounts.travellers import traveller_of
from backend.accounts.views.access import UNCACHED, SessionView, account_response
from backend.api.payloads import body
from backend.api.throttles import address_of, count, limit_sign_in

EXPORTS_A_MINUTE = 5


class ExportView(SessionView):
    @extend_schema(
        operation_id="export_account",
        summary="All of the traveller's data",
        responses={(200, "application/zip"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request) -> FileResponse:
        count("exports", address_of(request), EXPORTS_A_MINUTE, "That is too many exports in a minute.")
        archive = archive_of(traveller=traveller_of(request))
        return FileResponse(archive, as_attachment=True, filename="tripwright.zip", headers=UNCACHED)


class DeletionView(SessionView):
    @extend_schema(
        operation_id="delete_account", summary="Delete all of the traveller's data", request=Farewell, responses=Account
    )
    def post(self, request: Request) -> Response:
        """For a visitor too. A trip that has an editor goes to the one who joined first."""
        given = body(request, Farewell)
        limit_sign_in(request, request.user.get_username() or address_of(request))
        services.delete_account(request=request._request, email=given.email, password=given.password)
        return account_response(request)
