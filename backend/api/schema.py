"""How drf-spectacular describes our payloads, errors and cookie."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.authentication import SessionScheme
from drf_spectacular.contrib.pydantic import PydanticExtension
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction, OpenApiParameter, OpenApiResponse
from pydantic import BaseModel

from backend.api.errors import ErrorBody


def parameters_of(model: type[BaseModel]) -> list[OpenApiParameter]:
    """For a query string that `payloads.query` reads as this model."""
    schema = model.model_json_schema()
    return [
        OpenApiParameter(
            name,
            {"integer": int, "boolean": bool}.get(field.get("anyOf", [field])[0].get("type"), str),
            required=name in schema.get("required", ()),
            description=field.get("description", ""),
        )
        for name, field in schema["properties"].items()
    ]


class AutoSchema(openapi.AutoSchema):
    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        refusal = OpenApiResponse(ErrorBody, "Every error has this shape.")
        return {**super()._get_response_bodies(direction), "default": self._get_response_for_code(refusal, "default")}


class CookieScheme(SessionScheme):
    target_class = "backend.api.authentication.CookieAuthentication"


class PydanticInput(PydanticExtension):
    """Describes a request by what is accepted: there, a field with a default may be left out."""

    priority = 1

    def map_serializer(self, auto_schema: openapi.AutoSchema, direction: Direction) -> dict[str, Any]:
        if direction == "response":
            return super().map_serializer(auto_schema, direction)
        schema: dict[str, Any] = self.target.model_json_schema(ref_template="#/components/schemas/{model}Input")
        for name, part in schema.pop("$defs", {}).items():
            component = ResolvedComponent(f"{name}Input", ResolvedComponent.SCHEMA, part, f"{name}Input")
            auto_schema.registry.register_on_missing(component)
        return schema
