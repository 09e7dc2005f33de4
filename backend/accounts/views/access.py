"""What the views of accounts share: who may call them, and the account that most answer with."""

from django.conf import settings
from django.middleware.csrf import get_token
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from backend.accounts import oidc
from backend.accounts.models import User
from backend.accounts.payloads import Account, AccountUser
from backend.accounts.refusals import refusal
from backend.api.authentication import BY_TOKEN

UNCACHED = {"Cache-Control": "no-store"}


class SessionView(APIView):
    """Closed to API tokens, so that one which leaks can neither make another nor take the account."""

    def check_permissions(self, request: Request) -> None:
        if request.auth == BY_TOKEN:
            raise refusal("needs_session")


def signed_in(request: Request) -> User:
    if not isinstance(request.user, User):
        raise refusal("needs_account")
    return request.user


def account_response(request: Request, status: int = 200) -> Response:
    plain = request._request
    user = plain.user if isinstance(plain.user, User) else None
    account = Account(
        user=AccountUser(email=user.username, curator=user.is_staff) if user else None,
        csrf_token=get_token(plain),
        has_password=bool(user and user.has_usable_password()),
        connected=bool(user and oidc.is_connected(user)),
        provider=oidc.provider_name(),
        by_invitation=settings.SIGN_UP == "invitation",
        sends_mail=bool(settings.EMAIL_HOST),
        visitor_days=settings.VISITOR_DAYS or None,
    )
    return Response(account, status=status, headers=UNCACHED)
