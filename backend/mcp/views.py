"""Streamable HTTP at /mcp. No request leaves any state, so any web process can answer the next."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from backend.accounts.tokens import user_for_token
from backend.accounts.travellers import Traveller
from backend.api.authentication import bearer_of
from backend.mcp.calling import Caller

MAX_BODY_BYTES = 256 * 1024


@csrf_exempt  # Cookies grant nothing here.
@never_cache
def endpoint(request: HttpRequest) -> HttpResponse:
    if request.headers.get("Origin") not in (None, settings.SITE_URL, f"{request.scheme}://{request.get_host()}"):
        return _refusal(403, "Pages of other sites may not call this server.")
    if not ((secret := bearer_of(request)) and (user := user_for_token(secret))):
        message = "Send an API token from the account page, as `Authorization: Bearer`. It may have been revoked."
        return _refusal(401, message, {"WWW-Authenticate": 'Bearer realm="tripwright"'})
    if request.method != "POST":
        return _refusal(405, "This server keeps no sessions or streams. Use POST.", {"Allow": "POST"})
    if len(body := request.read(MAX_BODY_BYTES + 1)) > MAX_BODY_BYTES:
        return _refusal(413, f"The request is over {MAX_BODY_BYTES // 1024} kB. Shorten it.")
    from backend.mcp.bridge import answer  # The SDK is large, and most sites never need it.

    traveller = Traveller(user_id=user.pk)
    return answer(Caller(lambda: traveller, request), body)


def _refusal(status: int, message: str, headers: dict[str, str] | None = None) -> HttpResponse:
    error = {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": message}}
    return JsonResponse(error, status=status, headers=headers)
