"""What the command line says while it works, and how it gives up."""

import datetime as dt
import errno
import json
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

TIDYING_SECONDS = 10


class Refusal(Exception):
    """Ends a command with this sentence, exit status 2 and no traceback."""

    @property
    def for_log(self) -> str:
        return str(self)


class Interrupted(SystemExit):
    """Ctrl-C or a signal to stop. It leaves through every `finally`, so what the command started is stopped."""


def writes_json() -> bool:
    return os.environ.get("TRIPWRIGHT_LOG_FORMAT", "").strip().lower() == "json"


def progress(message: str, *, level: str = "info") -> None:
    if writes_json():
        now = dt.datetime.now(dt.UTC).isoformat(timespec="milliseconds")
        message = json.dumps({"time": now, "level": level, "logger": "tripwright", "message": message})
    print(message, file=sys.stderr, flush=True)


def is_disk_full(problem: object) -> bool:
    """Whether an exception, or the output of another program, says that a disk has no room."""
    if isinstance(problem, OSError) and problem.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    text = str(problem).lower()
    return any(sign in text for sign in ("no space left on device", "disk quota exceeded", "enospc"))


def disk_full(where: object = "Tripwright's files") -> Refusal:
    return Refusal(f"The disk that holds {where} is full; free some space and try again.")


def first_line(error: BaseException) -> str:
    return " ".join(str(error).strip().partition("\n")[0].split()).rstrip(".") or type(error).__name__


@contextmanager
def plain_endings() -> Iterator[None]:
    """End the program quietly on a signal, and with one sentence on a refusal or on trouble with a file."""
    _interrupt_on_signals()
    try:
        yield
    except (Refusal, OSError) as error:
        if os.environ.get("TRIPWRIGHT_DEBUG") == "1":
            raise
        progress(_sentence(error), level="error")
        sys.exit(2)
    except ImportError as error:  # Small container images lack libraries that wheels count on, such as libexpat.
        if "cannot open shared object file" not in str(error):
            raise
        progress(f"This system lacks the library {str(error).partition(':')[0]}; install the package that has it.")
        sys.exit(2)


def _sentence(error: Refusal | OSError) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if is_disk_full(error):
        return str(disk_full(error.filename) if error.filename else disk_full())
    return f"Cannot use {error.filename}: {error.strerror}." if error.filename else f"{first_line(error)}."


def _interrupt_on_signals() -> None:
    tidying_until = 0.0

    def interrupt(number: int, frame: object) -> None:
        nonlocal tidying_until
        if time.monotonic() > tidying_until:  # A second Ctrl-C must not cut the tidying short.
            tidying_until = time.monotonic() + TIDYING_SECONDS
            raise Interrupted(128 + number)

    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, interrupt)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, interrupt)
