"""How django-allauth fits this site, whose pages are the front end's and whose usernames are addresses."""

import logging
from typing import Any, NoReturn

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.utils import filter_users_by_email
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.core.mail import send_mail
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponseRedirect

from backend.accounts import invitations
from backend.accounts.models import User
from backend.accounts.travellers import SESSION_AGE
from backend.api.errors import ApiError
from backend.api.language import reading_language
from planner.tables import table

logger = logging.getLogger(__name__)


def back_with(problem: str) -> HttpResponseRedirect:
    """To the account page, which has the words for each problem."""
    return HttpResponseRedirect(f"/account/?problem={problem}")


def _give_up(problem: str) -> NoReturn:
    raise ImmediateHttpResponse(back_with(problem))


class AccountAdapter(DefaultAccountAdapter):
    def populate_username(self, request: HttpRequest, user: User) -> None:
        user.username = user.email = user.email.lower()

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        request.session.set_expiry(int(SESSION_AGE.total_seconds()))

    def respond_user_inactive(self, request: HttpRequest, user: User) -> HttpResponseRedirect:
        return back_with("inactive")

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """Only the admin shows Django's messages, and they would wait there."""

    def get_reset_password_from_key_url(self, key: str) -> str:
        return f"{settings.SITE_URL}/account/reset/#{key}"

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        words = table("mail", "backend.accounts")["reset"][reading_language("en")]
        body = words["body"].format(email=user.email, site=settings.SITE_URL, url=context["password_reset_url"])
        send_mail(words["subject"], body, None, [user.email])


class ProviderAdapter(DefaultSocialAccountAdapter):
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        """An address never opens an existing account, since either side may have it unverified."""
        if sociallogin.state.get("process") == "connect":
            if request.user.pk != sociallogin.state["data"]["user"]:
                _give_up("failed")
            if sociallogin.is_existing and sociallogin.user != request.user:
                _give_up("connected_to_another")
            sociallogin.email_addresses = []  # Or the provider's address could reset this account's password.
        elif not sociallogin.is_existing:
            email = sociallogin.user.email
            claims = sociallogin.account.get_provider_account().get_user_data()
            if not email or claims.get("email_verified") in (False, "false"):
                _give_up("unverified")
            if filter_users_by_email(email):
                _give_up("email_taken")

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: object = None) -> Any:
        try:
            with transaction.atomic():
                invitations.admit(email=sociallogin.user.email.lower(), digest=sociallogin.state["data"]["invitation"])
                return super().save_user(request, sociallogin, form)
        except ApiError as refused:
            _give_up(refused.problem.code)
        except IntegrityError:
            _give_up("email_taken")

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: object) -> str:
        return "/account/"

    def on_authentication_error(
        self, request: HttpRequest, provider: object, error: object = None, exception: object = None, **kwargs: Any
    ) -> None:
        if exception:
            logger.warning("Signing in through the OIDC provider failed: %s", exception)
        _give_up("failed")
