"""JSON in and out of the API, as pydantic models."""

from collections.abc import Mapping
from typing import IO, Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from backend.api.errors import ApiError, invalid
from planner import jsontext

MAX_BODY_BYTES = 64 * 1024

Model = TypeVar("Model", bound=BaseModel)


class Input(BaseModel):
    """A request's body. A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class JsonParser(BaseParser):
    media_type = "application/json"
    limit = MAX_BODY_BYTES

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        data = stream.read(self.limit + 1)
        if len(data) > self.limit:
            raise ApiError("too_large", f"The request is over {self.limit // 1024} kB. Shorten it.", status=413)
        try:
            return jsontext.load(data)
        except jsontext.BadJson as error:
            raise ApiError("bad_json", f"The request {error}.") from None


class JsonRenderer(BaseRenderer):
    """Writes pydantic models, and lists and dicts that hold them."""

    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Mapping[str, Any] | None = None
    ) -> bytes:
        return b"" if data is None else to_json(data)


def body(request: Request, model: type[Model]) -> Model:
    """The request's JSON as a `model`, or a 400 that names each bad field."""
    require_length(request)
    return _validated(model, request.data if request.stream else {})


def require_length(request: Request) -> None:
    if request.stream is None and "Transfer-Encoding" in request.headers:  # Django reads no body of unstated length.
        raise ApiError("length_required", "Send the body with a Content-Length header, not in chunks.", status=411)


def query(request: Request, model: type[Model]) -> Model:
    """The request's query string as a `model`, or a 400 that names each bad parameter."""
    values = request.query_params.dict()
    if bad := [name for name, value in values.items() if not jsontext.storable(value)]:
        raise invalid({name: ["Remove the NUL character"] for name in bad})
    return _validated(model, values)


def _validated(model: type[Model], data: object) -> Model:
    if not isinstance(data, dict):
        raise ApiError("invalid", "The request must be a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = jsontext.problems(error).items()
        raise invalid({".".join(map(str, path))[:100] or "request": [fault] for path, fault in faults}) from None
