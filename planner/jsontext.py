"""JSON from outside, read within limits and refused with its cause."""

import codecs
import json
import re
from typing import Any, NoReturn

from pydantic import ValidationError

MAX_NESTING = 40
MAX_VALUES = 1_000_000

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class BadJson(ValueError):
    """The message completes a sentence about the input: "The body …", "trip.json …"."""


def load(data: bytes) -> Any:
    """The value in UTF-8, UTF-16 or UTF-32 JSON, with or without a byte order mark."""
    try:
        text = data.decode(json.detect_encoding(data)).lstrip(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        raise BadJson(f"is not UTF-8 or UTF-16 text (byte {error.start}); save it as UTF-8") from None
    if not text.strip():
        raise BadJson("is empty")
    if sum(map(text.count, ",[{")) > MAX_VALUES:  # Parsed, each would take tens of times its length in memory.
        raise BadJson(f"holds more than {MAX_VALUES:,} values; split it, or simplify its lines")
    try:
        value = json.loads(text, parse_constant=_refuse_constant, object_pairs_hook=_distinct)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise BadJson(f"is not valid JSON: {cause} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise _too_deep() from None
    except BadJson:
        raise
    except ValueError:
        raise BadJson("has a number that is too long") from None
    _inspect(value, MAX_NESTING)
    return value


def storable(text: str) -> bool:
    """Whether text is free of NUL and of lone surrogates, which PostgreSQL and UTF-8 cannot hold."""
    return not _UNSTORABLE.search(text)


def problems(error: ValidationError) -> dict[tuple[int | str, ...], str]:
    """What is wrong with a value, by the path to each fault."""
    return {
        fault["loc"]: fault["msg"].removeprefix("Value error, ")[:300]
        for fault in error.errors(include_url=False, include_input=False)
    }


def _too_deep() -> BadJson:
    return BadJson(f"nests more than {MAX_NESTING} levels deep")


def _refuse_constant(name: str) -> NoReturn:
    raise BadJson(f"is not valid JSON: {name} is not a number")


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadJson(f"gives {key[:40]!r} twice in one object; keep the one that you mean")
        found[key] = value
    return found


def _inspect(value: Any, levels: int) -> None:
    if isinstance(value, str) and not storable(value):
        raise BadJson("has a NUL character or half of a surrogate pair in its text; remove it")
    if isinstance(value, dict | list):
        if not levels:
            raise _too_deep()
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _inspect(part, levels - 1)
