import pytest
from click.testing import CliRunner

from backend.cli import serving
from backend.config import celery_app
from backend.runtime import environment
from backend.runtime.mistakes import hosting_mistakes
from backend.runtime.parts import PARTS, QUEUES

DATABASE = {"DATABASE_URL": "postgres://db/trips"}


def test_the_compose_file_runs_every_part_once_and_checks_every_service(compose):
    commands = [service["command"] for service in compose.values() if service["command"][0] == "serve"]
    parts = [part for each in commands for part in serving.command.make_context("serve", each[1:]).params["only"]]
    assert sorted(parts) == sorted(PARTS)
    assert all(service["healthcheck"]["test"] for service in compose.values())


def test_every_task_has_a_worker_and_only_planning_shares_a_queue_with_plans():
    celery_app.loader.import_default_modules()
    ours = [name for name in celery_app.tasks if name.startswith("backend.") and ".tested." not in name]
    queues = {name: celery_app.amqp.router.route({}, name)["queue"].name for name in ours}
    assert set(queues.values()) == set(QUEUES)
    assert {name.rpartition(".")[2] for name, queue in queues.items() if queue == "planning"} == {"plan", "advise"}


def test_parts_that_share_a_database_must_share_a_key_and_redis():
    refusal = CliRunner().invoke(serving.command, ["--only", "beat"], env=DATABASE).exception
    assert "set REDIS_URL and TRIPWRIGHT_SECRET_KEY" in str(refusal)


@pytest.mark.parametrize(
    ("changed", "variables", "found"),
    [
        ({}, {}, []),
        ({"SITE_URL": "http://127.0.0.1:8000"}, {}, ["W001"]),
        ({"SITE_URL": "http://trips.example.org"}, {}, ["W002"]),
        ({"REST_FRAMEWORK": {"NUM_PROXIES": 0}}, {}, ["W003"]),
        ({}, DATABASE, ["W004", "W005"]),
        ({"DEBUG": True, "METRICS_TOKEN": "short", "WEB_RECORD": "tapes"}, {}, ["W006", "W007", "W009"]),
        ({"EXPORT_TRACES": True}, {"OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"}, ["W008"]),
    ],
)
def test_a_likely_mistake_is_named(settings, monkeypatch, changed, variables, found):
    for name, value in {"SITE_URL": "https://a.example", "REST_FRAMEWORK": {"NUM_PROXIES": 1}, **changed}.items():
        setattr(settings, name, value)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert [mistake.id for mistake in hosting_mistakes()] == [f"hosting.{code}" for code in found]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Trips.Example.org:443/", "https://trips.example.org"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_site_url_is_written_as_a_browser_writes_it(monkeypatch, typed, origin):
    monkeypatch.setenv("TRIPWRIGHT_SITE_URL", typed)
    assert environment.site_url() == origin


def test_offline_no_trace_leaves_the_machine(monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "https://collector.example")
    assert not environment.exports_traces()
    monkeypatch.setenv("TRIPWRIGHT_OFFLINE", "0")
    assert environment.exports_traces()


def test_there_are_no_metrics_until_a_token_is_set(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
