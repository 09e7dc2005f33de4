from django.contrib.auth import logout
from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts import services
from backend.api.payloads import Input, body
from backend.api.throttles import limit_sign_in
from planner.base import Value


class Credentials(Input):
    email: str = Field(min_length=1, max_length=254)
    password: str = Field(min_length=1, max_length=256)


class AccountUser(Value):
    email: str
    curator: bool = Field(description="Whether they may use /admin/.")


class Account(Value):
    user: AccountUser | None = Field(description="None for a visitor.")
    csrf_token: str = Field(description="For the X-CSRFToken header. The `csrftoken` cookie's value works too.")


def _account(request: Request, status: int = 200) -> Response:
    user = request._request.user
    known = AccountUser(email=user.get_username(), curator=user.is_staff) if user.is_authenticated else None
    account = Account(user=known, csrf_token=get_token(request._request))
    return Response(account, status=status, headers={"Cache-Control": "no-store"})


@extend_schema(operation_id="get_account", summary="Who is signed in", responses=Account)
@api_view(["GET"])
def account(request: Request) -> Response:
    return _account(request)


@extend_schema(operation_id="sign_up", summary="Make an account", request=Credentials, responses={201: Account})
@api_view(["POST"])
def sign_up(request: Request) -> Response:
    """The visitor's trips move to the new account."""
    given = body(request, Credentials)
    limit_sign_in(request, given.email.strip())
    services.sign_up(request=request._request, email=given.email, password=given.password)
    return _account(request, 201)


@extend_schema(operation_id="sign_in", summary="Sign in", request=Credentials, responses=Account)
@api_view(["POST"])
def sign_in(request: Request) -> Response:
    """The visitor's trips move to the account."""
    given = body(request, Credentials)
    limit_sign_in(request, given.email.strip())
    services.sign_in(request=request._request, email=given.email, password=given.password)
    return _account(request)


@extend_schema(operation_id="sign_out", summary="Sign out", request=None, responses=Account)
@api_view(["POST"])
def sign_out(request: Request) -> Response:
    if request.user.is_authenticated:  # Ending a visitor's session would lose their trips.
        logout(request._request)
    return _account(request)
