"""Log lines: JSON for machines, or plain for a terminal."""

import datetime as dt
import json
import logging
import threading
import warnings

from backend.telemetry import spans, wording
from backend.telemetry.wording import Plain


def capture_strays() -> None:
    """Python would print warnings, and the last words of a thread, as they are."""

    def log_failure(failure: threading.ExceptHookArgs) -> None:
        logging.getLogger(__name__).error("A thread failed", exc_info=failure.exc_value)

    def log_warning(message: object, category: type[Warning], filename: str, lineno: int, *rest: object) -> None:
        logging.getLogger(__name__).warning("%s at %s:%d", Plain(category.__name__), Plain(filename), lineno)

    threading.excepthook, warnings.showwarning = log_failure, log_warning  # type: ignore[assignment]


class Formatter(logging.Formatter):
    """`verbatim` is for debugging: it shows what `wording` would withhold."""

    def __init__(self, *, as_json: bool, verbatim: bool = False) -> None:
        super().__init__()
        self.as_json, self.verbatim = as_json, verbatim

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": dt.datetime.fromtimestamp(record.created, dt.UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage() if self.verbatim else wording.message_of(record),
            "source": f"{record.module}:{record.lineno}",
            "pid": record.process,
        }
        if span := spans.current():
            line["trace_id"] = span.trace.hex
        line |= getattr(record, "figures", {})
        if record.exc_info and (error := record.exc_info[1]):
            line["exception"] = self.formatException(record.exc_info) if self.verbatim else wording.traceback_of(error)
        if self.as_json:
            return json.dumps(line)
        plain = "{time} {level} {logger}: {message}".format_map(line) + (f" [{span.trace.hex}]" if span else "")
        return f"{plain}\n{line['exception']}" if "exception" in line else plain
