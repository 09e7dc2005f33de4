"""The sandbox's CSV and JSON files as records, with any fault named by its file and row."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from geodata.records import BadInput
from geodata.texts import decode
from planner.base import DAY, read_clock
from planner.money import Money

MAX_BYTES = 20 * 2**20


def _text(path: Path) -> str:
    if not path.is_file():
        raise BadInput(f"{path} is missing. Give the whole `sandbox` folder of ChinaTravel.")
    if path.stat().st_size > MAX_BYTES:
        raise BadInput(f"{path} is over {MAX_BYTES // 2**20} MB, far more than any file of the sandbox.")
    return decode(path.read_bytes(), str(path))


@contextmanager
def reading(path: Path, where: str = "") -> Iterator[None]:
    """Report a record of the wrong shape as bad input."""
    at = f"{path}, {where}" if where else str(path)
    try:
        yield
    except BadInput:
        raise
    except KeyError as error:
        raise BadInput(f"{at}: {error} is missing. Nothing was imported.") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{at}: bad {first['loc'][0]} ({first['msg']}). Nothing was imported.") from error
    except (ValueError, TypeError, AttributeError, ArithmeticError, LookupError, RecursionError, csv.Error) as error:
        raise BadInput(f"{at} cannot be read ({str(error)[:200]}). Nothing was imported.") from error


def csv_rows(path: Path) -> list[tuple[str, dict[str, str]]]:
    """Each row after the header, with its place in the file."""
    with reading(path):
        rows = csv.DictReader(io.StringIO(_text(path), newline=""), restval="")
        return [(f"row {rows.line_num}", row) for row in rows if any(row.values())]


def json_value(path: Path) -> Any:
    with reading(path):
        return json.loads(_text(path))


def json_records(path: Path) -> list[tuple[str, Any]]:
    """The items of a JSON list or the lines of a `.jsonl` file, each with its place in the file."""
    with reading(path):
        if path.suffix != ".jsonl":
            return [(f"item {number}", item) for number, item in enumerate(json_value(path), 1)]
        lines = enumerate(_text(path).splitlines(), 1)
        return [(f"line {number}", json.loads(line)) for number, line in lines if line.strip()]


def yuan(amount: object) -> Money | None:
    text = "" if amount is None else str(amount).strip()
    if text.lower() in ("", "nan"):
        return None
    if not re.fullmatch(r"\d+(\.\d*)?", text):
        raise ValueError(f"{text[:40]!r} is not a price")
    return Money.of(text, "CNY")


def time_of_day(text: str) -> int:
    minutes = read_clock(text)
    if minutes > DAY:
        raise ValueError(f"{text!r} is not a time of day")
    return minutes
