from django.contrib.auth import logout
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from backend.accounts import oidc, services
from backend.accounts.payloads import Account, Credentials, NewAccount, ProviderPage, ProviderRequest
from backend.accounts.views.access import SessionView, account_response, signed_in
from backend.api.payloads import body
from backend.api.throttles import address_of, limit_sign_in


class WhoView(APIView):
    @extend_schema(operation_id="get_account", summary="Who is signed in, and the ways in", responses=Account)
    def get(self, request: Request) -> Response:
        return account_response(request)


class SignUpView(SessionView):
    @extend_schema(operation_id="sign_up", summary="Make an account", request=NewAccount, responses={201: Account})
    def post(self, request: Request) -> Response:
        """The visitor's trips move to the new account."""
        given = body(request, NewAccount)
        limit_sign_in(request, services.plain_name(given.email))
        services.sign_up(request=request._request, **given.model_dump())
        return account_response(request, 201)


class SignInView(SessionView):
    @extend_schema(operation_id="sign_in", summary="Sign in", request=Credentials, responses=Account)
    def post(self, request: Request) -> Response:
        """The visitor's trips move to the account."""
        given = body(request, Credentials)
        limit_sign_in(request, services.plain_name(given.email))
        services.sign_in(request=request._request, email=given.email, password=given.password)
        return account_response(request)


class SignOutView(SessionView):
    @extend_schema(operation_id="sign_out", summary="Sign out", request=None, responses=Account)
    def post(self, request: Request) -> Response:
        if request.user.is_authenticated:  # Ending a visitor's session would lose their trips.
            logout(request._request)
        return account_response(request)


class ProviderView(SessionView):
    @extend_schema(
        operation_id="start_oidc",
        summary="Begin to sign in through the provider",
        request=ProviderRequest,
        responses=ProviderPage,
    )
    def post(self, request: Request) -> Response:
        given = body(request, ProviderRequest)
        if connect := given.purpose == "connect":
            signed_in(request)
        limit_sign_in(request, address_of(request))
        url = oidc.start(request=request._request, connect=connect, invitation=given.invitation)
        return Response(ProviderPage(url=url))
