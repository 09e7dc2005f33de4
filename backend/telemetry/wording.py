"""What a log line may say.

Text is shown only if it is written in the source of the code that logs or raises it. Anything else may have come from
a request, and no list of patterns could tell a traveller's words from a library's.
"""

import os
import re
import sys
import traceback
import uuid
from collections.abc import Iterable, Mapping
from decimal import Decimal
from http.client import responses
from logging import LogRecord
from types import FrameType

WITHHELD = "[withheld]"
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_NO_CONNECTION = {("redis.exceptions", "ConnectionError"), ("redis.exceptions", "TimeoutError")}


class Plain(str):
    """A log argument that is the program's own, such as a role or a route's pattern, and so may be shown."""


def message_of(record: LogRecord) -> str:
    """Call it while the code that logs is still on the stack."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    if isinstance(record.msg, BaseException):
        return described(record.msg)
    if not _is_written_in(record.msg, frames):
        return WITHHELD
    template = str(record.msg)
    try:
        if isinstance(record.args, Mapping):
            return template % {name: _shown(value, frames) for name, value in record.args.items()}
        return template % tuple(_shown(value, frames) for value in record.args) if record.args else template
    except (TypeError, ValueError, KeyError):
        return template


def described(error: BaseException) -> str:
    name, detail = type(error).__name__, _detail(error)
    return f"{name}: {detail}" if detail else name


def traceback_of(error: BaseException) -> str:
    """With its causes, the earliest first, as Python prints them."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.insert(0, link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\n".join("".join(traceback.format_tb(each.__traceback__)) + described(each) for each in chain)


def _detail(error: BaseException) -> str:
    kind = type(error).__module__, type(error).__name__
    if said := getattr(error, "for_log", None) or getattr(error, "sqlstate", None):
        return str(said)
    if kind in _NO_CONNECTION or kind == ("psycopg", "OperationalError"):  # These name a server, and no statement.
        return str(error).partition("\n")[0]
    if kind[1] == "OperationalError" and error.__cause__:  # Django's and Celery's wrappers of the same
        return _detail(error.__cause__)
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    return str(error.args[0]) if error.args and _is_written_in(error.args[0], frames) else ""


def _shown(value: object, frames: list[FrameType]) -> object:
    if isinstance(value, BaseException):
        return described(value)
    if value is None or isinstance(value, int | float | Decimal | uuid.UUID | Plain):
        return value
    if isinstance(value, str) and (
        value in responses.values() or _UUID.fullmatch(value) or _is_written_in(value, frames)
    ):
        return value
    return WITHHELD


def _is_written_in(text: object, frames: Iterable[FrameType]) -> bool:
    if not isinstance(text, str):
        return False
    for frame in frames:
        named = (frame.f_globals.get(name) for name in frame.f_code.co_names if name.isupper())
        if any(isinstance(each, str) and each == text for each in (*frame.f_code.co_consts, *named)):
            return True
    return False
