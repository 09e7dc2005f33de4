"""Behind a proxy the site has one address, whatever the proxy calls it."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase


def middleware(respond: Callable[[HttpRequest], HttpResponseBase]) -> Callable[[HttpRequest], HttpResponseBase]:
    """Django and allauth build links, such as a password reset's, from the request's host."""

    def respond_as_the_site(request: HttpRequest) -> HttpResponseBase:
        if settings.SECURE_SSL_REDIRECT:
            request.get_host()  # which refuses a host that is not ours
            request.META["HTTP_HOST"] = urlsplit(settings.SITE_URL).netloc
        return respond(request)

    return respond_as_the_site
