import io
import json
import logging

import psycopg
import pytest
import redis
from celery import shared_task
from django.core.exceptions import SuspiciousOperation
from django.db import DataError, connection
from django.urls import path

from backend.telemetry.logs import Formatter
from backend.telemetry.wording import Plain
from geodata.web.remote import Unavailable

WORDS = "yranac"[::-1]  # As if a traveller had typed it: no source has it.
words = {"typed": WORDS}
logger = logging.getLogger("backend.tested")


def failing(request, token):
    kind = {"bug": ValueError, "suspicious": SuspiciousOperation}[request.GET["kind"]]
    try:
        return {}[token]
    except KeyError as error:
        raise kind(f"No {token}") from error


urlpatterns = [path("<slug:token>/", failing)]


@pytest.fixture
def log():
    handler = logging.StreamHandler(written := io.StringIO())
    handler.setFormatter(Formatter(as_json=True))
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in written.getvalue().splitlines()]
    logging.root.removeHandler(handler)
    assert words["typed"] not in written.getvalue()


def test_only_what_the_source_says_is_shown(log):
    typed = words["typed"]
    logger.warning("Job %d of %s in %s: %r, %s", 7, "planning", Plain("xyz".upper()), typed, [typed])
    logger.warning(f"No {typed}")
    logger.warning("%(name)s failed", {"name": typed})
    logger.warning(ValueError(typed))
    assert [line["message"] for line in log()] == [
        "Job 7 of planning in XYZ: '[withheld]', [withheld]",
        "[withheld]",
        "[withheld] failed",
        "ValueError",
    ]


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (FileNotFoundError(2, "No such file", WORDS), "FileNotFoundError: No such file or directory"),
        (Unavailable("denied", WORDS, status=403), "Unavailable: The service does not let us in (status 403)."),
        (redis.ConnectionError("Error 111 connecting to redis"), "ConnectionError: Error 111 connecting to redis"),
        (redis.ResponseError(WORDS), "ResponseError"),
        (psycopg.OperationalError("connection failed\nmore"), "OperationalError: connection failed"),
    ],
)
def test_an_error_gives_its_cause_where_that_is_safe(log, error, said):
    logger.warning("%s", error)
    assert log()[0]["message"] == said


@pytest.mark.django_db
def test_a_database_error_gives_its_code_and_not_its_values(log):
    with pytest.raises(DataError) as raised, connection.cursor() as cursor:
        cursor.execute("SELECT %s::int", [words["typed"]])
    logger.error("It failed", exc_info=raised.value)
    assert "InvalidTextRepresentation: 22P02" in log()[0]["exception"]


@pytest.mark.urls(__name__)
@pytest.mark.parametrize("kind", ["bug", "suspicious"])
def test_djangos_own_line_has_the_trace_and_the_traceback_but_no_address(log, client, kind):
    client.raise_request_exception = False
    response = client.get(f"/{words['typed']}/?kind={kind}")
    line = log()[0]
    assert line["trace_id"] == response["X-Trace-Id"]
    assert "KeyError" in line["exception"] and "in failing" in line["exception"]


def test_a_failed_task_is_logged_without_its_arguments(log):
    @shared_task(name="backend.tested.tasks.count")
    def count(text):
        return int(text)

    assert count.apply([words["typed"]]).failed()
    (line,) = log()
    assert (line["message"], line["exception"].splitlines()[-1]) == ("Task tested.count failed", "ValueError")
