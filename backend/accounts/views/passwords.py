from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts import passwords
from backend.accounts.payloads import Account, PasswordChange, PasswordReset, ResetRequest
from backend.accounts.services import plain_name
from backend.accounts.views.access import SessionView, account_response, signed_in
from backend.api.payloads import body
from backend.api.throttles import address_of, limit_sign_in


class PasswordView(SessionView):
    @extend_schema(
        operation_id="change_password", summary="Change the password", request=PasswordChange, responses={204: None}
    )
    def post(self, request: Request) -> Response:
        """The account's other sessions end."""
        user, given = signed_in(request), body(request, PasswordChange)
        limit_sign_in(request, user.username)
        passwords.change_password(request=request._request, user=user, **given.model_dump())
        return Response(status=204)


class ForgottenView(SessionView):
    @extend_schema(
        operation_id="request_reset",
        summary="Mail a link that resets the password",
        request=ResetRequest,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        """The answer is the same for an address that has no account."""
        given = body(request, ResetRequest)
        limit_sign_in(request, f"reset:{plain_name(given.email)}")
        passwords.mail_reset_link(request=request._request, email=given.email)
        return Response(status=204)


class ResetView(SessionView):
    @extend_schema(
        operation_id="reset_password", summary="Reset the password", request=PasswordReset, responses=Account
    )
    def post(self, request: Request) -> Response:
        """Signs in. The account's other sessions, its tokens and its tie to the provider end."""
        given = body(request, PasswordReset)
        limit_sign_in(request, address_of(request))
        passwords.reset_password(request=request._request, key=given.key, new_password=given.new_password)
        return account_response(request)
