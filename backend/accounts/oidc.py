"""Signing in through the site's one OpenID Connect provider."""

import logging
from typing import Any

from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from backend.accounts.adapters import back_with
from backend.accounts.models import User
from backend.accounts.refusals import refusal
from backend.accounts.tokens import digest_of

logger = logging.getLogger(__name__)

# A provider that is down, or whose answer lacks a part. The errors of `requests` are OSErrors.
_PROVIDER_FAULTS = (OSError, KeyError, TypeError, ValueError)


class _Client(OpenIDConnectOAuth2Adapter):
    def get_callback_url(self, request: HttpRequest, app: object) -> str:
        return f"{settings.SITE_URL}{reverse('oidc-callback')}"


def provider_name() -> str | None:
    return _app().get("name")


def is_connected(user: User) -> bool:
    return bool(_app()) and SocialAccount.objects.filter(user=user, provider=_provider_id()).exists()


def start(*, request: HttpRequest, connect: bool, invitation: str) -> str:
    """The provider's page, to which the browser goes next."""
    get_token(request)  # A session begins here, and its next request must prove itself.
    provider = get_adapter().get_provider(request, _provider_id())
    provider.oauth2_adapter_class = _Client
    data = {"invitation": digest_of(invitation), "user": request.user.pk}
    try:
        return str(provider.redirect(request, "connect" if connect else "login", data=data).url)
    except _PROVIDER_FAULTS as error:
        logger.warning("The OIDC provider's configuration cannot be read; check TRIPWRIGHT_OIDC_URL. %s", error)
        raise refusal("provider_down") from None


@require_GET
@never_cache
def callback(request: HttpRequest) -> HttpResponse:
    view = OAuth2CallbackView.adapter_view(_Client(request, _provider_id()))
    try:
        response: HttpResponse = view(request)
    except _PROVIDER_FAULTS as error:
        logger.warning("The OIDC provider's answer cannot be used: %s", error)
        return back_with("failed")
    return response


def _app() -> dict[str, Any]:
    providers: dict[str, Any] = settings.SOCIALACCOUNT_PROVIDERS
    return dict(providers["openid_connect"]["APPS"][0]) if providers else {}


def _provider_id() -> str:
    if not _app():
        raise Http404
    return str(_app()["provider_id"])
