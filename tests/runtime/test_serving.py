"""`tripwright serve`, from outside."""

import re
import signal
import socket

import psutil
import pytest
import requests

from backend.runtime.parts import THREADS
from tests.support.stack import Stack, wait_for


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    """For tests that stop the server or harm it, which the shared `stack` would not survive."""
    return Stack(tmp_path_factory.mktemp("serving"))


@pytest.fixture
def visitor():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.mark.parametrize("path", ["/", "/trips/", "/trips/abc", "/account"])
def test_the_front_end_is_served_with_a_csrf_cookie(stack, visitor, path):
    page = visitor.get(stack.url + path)
    assert page.status_code == 200
    assert "/static/app/assets/" in page.text
    assert visitor.cookies["csrftoken"]


def test_scripts_come_compressed_and_cached_for_good(stack, visitor):
    script = re.search(r'src="(/static/app/assets/[^"]+\.js)"', visitor.get(stack.url).text)[1]
    headers = visitor.get(stack.url + script).headers
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]
    assert visitor.get(f"{stack.url}/static/admin/css/base.css").status_code == 200


def test_pages_that_name_no_icon_get_ours(stack, visitor):
    assert visitor.get(f"{stack.url}/favicon.ico").headers["Content-Type"] == "image/svg+xml"


def test_an_unknown_address_gets_a_plain_page(stack, visitor):
    page = visitor.get(f"{stack.url}/nowhere")
    assert page.status_code == 404
    assert "There is no page here" in page.text


def test_the_printed_password_signs_the_curator_in(stack, visitor):
    visitor.get(f"{stack.url}/admin/login/")
    form = {"username": stack.curator, "password": stack.password, "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    assert visitor.post(f"{stack.url}/admin/login/?next=/admin/", form).url == f"{stack.url}/admin/"
    assert "Helsinki" in visitor.get(f"{stack.url}/admin/places/city/").text


def test_the_site_listens_on_loopback_only(stack):
    sockets = psutil.Process(stack.server.pid).net_connections()
    assert [tuple(each.laddr) for each in sockets if each.status == "LISTEN"] == [("127.0.0.1", stack.port)]


def test_every_way_of_stopping_leaves_no_process_and_keeps_the_data(installation, family):
    passwords, logs = set(), []
    for number in (signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
        with installation.serving():
            assert installation.health() == (200, [])
            passwords.add(installation.password)
            started = family(installation.server)
            installation.server.send_signal(number)
            status = installation.server.wait()
        logs.append(installation.log.read_text())
        if number == signal.SIGKILL:
            wait_for(lambda started=started: not started.living(), "every process to end")
        else:
            assert (status, started.living()) == (0, [])
            assert logs[-1].endswith("Press Ctrl-C to stop.\nStopped.\n")
    assert len(passwords) == 1
    assert not any("demo" in log or "database" in log for log in logs[1:])


def test_healthz_names_what_is_not_ready_and_the_site_recovers(installation, family):
    def becomes(status, *parts):
        wait_for(lambda: installation.health() == (status, list(parts)), f"/healthz to say {status} {parts}")

    with installation.serving():
        started = family(installation.server)
        [worker] = [each for each in started.named("celeryd: planning") if each.ppid() == installation.server.pid]
        worker.kill()
        becomes(503, "worker")
        becomes(200)
        for program, parts in [("postgres", ["database"]), ("redis-server", ["redis", "worker"])]:
            server = next(each for each in started.living() if each.name().startswith(program))
            server.suspend()
            try:
                becomes(503, *parts)
            finally:
                server.resume()
            becomes(200)


def test_a_stalled_model_holds_up_neither_plans_nor_stopping(installation, visitor, family):
    def plan(days):
        visitor.cookies.clear()
        created = visitor.post(f"{site.url}/api/v1/trips/", json={"text": f"{days} days in Helsinki"})
        address = f"{site.url}/api/v1/trips/{created.json()['id']}/"
        return wait_for(lambda: visitor.get(address).json()["plan"], "a plan")

    with socket.create_server(("127.0.0.1", 0)) as model:  # It takes calls and never answers.
        model.settimeout(60)
        model_url = f"http://127.0.0.1:{model.getsockname()[1]}/v1"
        variables = {"OPENAI_BASE_URL": model_url, "TRIPWRIGHT_MODEL": "silent", "TRIPWRIGHT_REVIEWER_SECONDS": "1"}
        with Stack(installation.folder, **variables).serving() as site:
            for _ in range(THREADS["narration"] // 3 + 1):
                plan(3)
            calls = [model.accept()[0] for _ in range(THREADS["narration"])]
            assert len(plan(2)["days"]) == 2
            assert site.health() == (200, [])
            started = family(site.server)
        assert started.living() == []
        for call in calls:
            call.close()
