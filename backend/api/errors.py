"""The one shape of every error that the API answers with."""

import logging
import uuid
from typing import Any

import pydantic
from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404
from redis import RedisError
from rest_framework import exceptions
from rest_framework.response import Response

from planner.questions import Question

logger = logging.getLogger(__name__)

MAX_FIELDS_NAMED = 10
RETRY_SECONDS = 2
REDIS_DOWN = "The server cannot reach Redis just now. Your trips are safe; try again in a moment."


class Problem(pydantic.BaseModel):
    code: str = pydantic.Field(description="Stable, for programs.")
    message: str = pydantic.Field(description="For people: what happened and what to do next.")
    fields: dict[str, list[str]] | None = pydantic.Field(default=None, description="Messages by the input's name.")
    question: Question | None = pydantic.Field(default=None, description="Send the request again with its answer.")
    fetch: uuid.UUID | None = pydantic.Field(default=None, description="Of a city that the request is waiting for.")


class ErrorBody(pydantic.BaseModel):
    error: Problem


class ApiError(exceptions.APIException):
    """A refusal that a service or a view words itself."""

    def __init__(
        self,
        code: str,
        message: str,
        *,
        status: int = 400,
        fields: dict[str, list[str]] | None = None,
        question: Question | None = None,
    ) -> None:
        super().__init__(message, code)
        self.status_code = status
        self.problem = Problem(code=code, message=message, fields=fields, question=question)


def invalid(fields: dict[str, list[str]]) -> ApiError:
    fields = dict(list(fields.items())[:MAX_FIELDS_NAMED])
    message = " ".join(f"{name}: {' '.join(problems).rstrip('.')}." for name, problems in fields.items())
    return ApiError("invalid", message, fields=fields)


def not_found() -> ApiError:
    return ApiError("not_found", "There is nothing at this address, or it is not yours.", status=404)


def handle(error: Exception, context: dict[str, Any]) -> Response:
    refusal = _refusal(error)
    wait = RETRY_SECONDS if refusal.problem.code == "unavailable" else getattr(error, "wait", None)
    return Response(
        ErrorBody(error=refusal.problem).model_dump(exclude_none=True),
        status=refusal.status_code,
        headers={"Retry-After": str(wait)} if wait else None,
    )


def _refusal(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case Http404():
            return not_found()
        case PermissionDenied():
            return ApiError("permission_denied", "You may not do that.", status=403)
        case SuspiciousOperation():
            return ApiError("bad_request", "The request is too large or malformed.")
        case exceptions.ValidationError(detail=detail):
            named = detail if isinstance(detail, dict) else {"request": detail}
            return invalid({str(name): _sentences(problems) for name, problems in named.items()})
        case exceptions.UnsupportedMediaType():
            return ApiError(error.default_code, "Send JSON, with `Content-Type: application/json`.", status=415)
        case exceptions.APIException():
            code = getattr(error.detail, "code", None) or error.default_code
            return ApiError(code, str(error.detail), status=error.status_code)
        case RedisError():
            logger.warning("Redis is unavailable: %s", error)
            return ApiError("unavailable", REDIS_DOWN, status=503)
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", error)
            message = "The server cannot reach its database just now. Your trips are safe; try again in a moment."
            return ApiError("unavailable", message, status=503)
    logger.error("An API request failed", exc_info=error)
    return ApiError("server_error", "Something went wrong on the server. Its log has the details.", status=500)


def _sentences(detail: object) -> list[str]:
    if isinstance(detail, dict | list):
        parts = detail.values() if isinstance(detail, dict) else detail
        return [sentence for part in parts for sentence in _sentences(part)]
    return [str(detail)]
