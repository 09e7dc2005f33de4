"""The headers that confine a response in the browser. The pages' own policy is in the settings."""

from csp.constants import HEADER
from csp.middleware import CSPMiddleware
from django.http import HttpRequest, HttpResponseBase

# Reading aloud and copying a link need no permission.
PERMISSIONS = (
    "geolocation=(self), camera=(), microphone=(), payment=(), usb=(), display-capture=(), "
    "accelerometer=(), gyroscope=(), magnetometer=(), midi=()"
)
# A browser's own viewer of pictures and text needs the styles.
INERT = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"


class PolicyMiddleware(CSPMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        response["Permissions-Policy"] = PERMISSIONS
        if _is_data(request, response):
            response[HEADER] = INERT
            return response
        return super().process_response(request, response)


def _is_data(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Downloads, and all that the API sends, may hold what a user wrote, and must never run as a page of ours."""
    from_the_api = request.path.startswith("/api/") and request.path != "/api/v1/docs/"
    return from_the_api or response.get("Content-Disposition", "").startswith("attachment")
