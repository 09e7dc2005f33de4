from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from backend.accounts import tokens
from backend.accounts.payloads import ApiToken, ApiTokens, NewApiToken, TokenRequest
from backend.accounts.views.access import UNCACHED, SessionView, signed_in
from backend.api.payloads import body

_SHOWN = tuple(ApiToken.model_fields)


class TokensView(SessionView):
    @extend_schema(operation_id="list_tokens", summary="The account's API tokens", responses=ApiTokens)
    def get(self, request: Request) -> Response:
        rows = signed_in(request).tokens.order_by("id").values(*_SHOWN)
        return Response(ApiTokens.model_validate({"tokens": list(rows)}), headers=UNCACHED)

    @extend_schema(
        operation_id="create_token", summary="Make an API token", request=TokenRequest, responses={201: NewApiToken}
    )
    def post(self, request: Request) -> Response:
        token, secret = tokens.create_token(user=signed_in(request), name=body(request, TokenRequest).name)
        made = NewApiToken(**{field: getattr(token, field) for field in _SHOWN}, secret=secret)
        return Response(made, status=201, headers=UNCACHED)


class TokenView(SessionView):
    @extend_schema(operation_id="revoke_token", summary="Revoke an API token", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        tokens.revoke_token(user=signed_in(request), id=id)
        return Response(status=204)
