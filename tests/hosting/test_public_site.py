"""A public installation from outside: nginx with TLS, a web server and workers that share no folder, a collector."""

import json
import subprocess
import uuid

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from geodata.placefiles import MAX_BYTES
from tests.support.nginx import HOST
from tests.support.stack import wait_for

ACCOUNT = {"email": "canary@example.org", "password": "canary-of-a-password"}


class Visitor(requests.Session):
    """Sends what a browser would."""

    def __init__(self, hosted, address="127.0.0.1"):
        super().__init__()
        self.site, self.trust_env, self.verify = hosted.url, False, str(hosted.folder / "fullchain.pem")
        self.adapters["https://"].init_poolmanager(1, 1, source_address=(address, 0))
        self.get("/")

    def request(self, method, url, headers=None, **options):
        sent = {"Origin": self.site, "X-CSRFToken": self.cookies.get("csrftoken"), **(headers or {})}
        return super().request(method, self.site + url if url.startswith("/") else url, headers=sent, **options)


@pytest.fixture(scope="module")
def traveller(hosted):
    with Visitor(hosted) as visitor:
        assert visitor.post("/api/v1/account/signup/", json=ACCOUNT).ok
        assert visitor.post("/api/v1/account/logout/").ok
        assert visitor.post("/api/v1/account/login/", json=ACCOUNT).ok
        created = visitor.post("/api/v1/trips/", json={"text": "1 day in Helsinki, we like museums. canary"})
        visitor.trip, visitor.trace = f"/api/v1/trips/{created.json()['id']}/", created.headers["X-Trace-Id"]
        wait_for(lambda: visitor.get(visitor.trip).json()["plan"], "a plan")
        visitor.link = visitor.post(f"{visitor.trip}share/", json={}).json()["url"]
        yield visitor


def lines_of(part):
    return [json.loads(line) for line in part.log.read_text().splitlines()]


def scrape(hosted):
    return requests.Session().send(
        requests.Request(
            "GET", f"{hosted.web.url}/metrics", {"Authorization": "Bearer canary-for-the-metrics"}
        ).prepare(),
        proxies={},
    )


def test_cookies_are_secure_and_another_site_cannot_post(traveller):
    assert {cookie.name: cookie.secure for cookie in traveller.cookies} == {"csrftoken": True, "sessionid": True}
    assert "max-age=" in traveller.get("/").headers["Strict-Transport-Security"]
    for forged in ({"Origin": "https://elsewhere.example"}, {"X-CSRFToken": "x" * 32}):
        assert traveller.post(f"{traveller.trip}share/", json={}, headers=forged).status_code == 403


def test_links_and_redirects_lead_to_the_site_url(hosted, traveller):
    stranger = Visitor(hosted)
    assert traveller.link.startswith(f"{hosted.url}/s/")
    assert "Helsinki" in stranger.get(traveller.link).text
    for plain, secure in ((f"http://{HOST}:{hosted.http}", f"https://{HOST}"), (hosted.web.url, hosted.url)):
        assert stranger.get(f"{plain}/trips/", allow_redirects=False).headers["Location"] == f"{secure}/trips/"
    assert stranger.get("/", headers={"Host": "elsewhere.example"}).status_code == 400


def test_another_web_server_knows_the_same_traveller(stack, hosted, traveller):
    cookie = {"Cookie": f"sessionid={traveller.cookies['sessionid']}"}
    assert Visitor(hosted).get(stack.url + traveller.trip, headers=cookie).json()["plan"]


def test_the_largest_upload_passes_the_proxy_and_a_larger_one_does_not(hosted):
    visitor = Visitor(hosted)
    largest = visitor.post("/admin/login/", files={"file": bytes(MAX_BYTES)}, data={"username": ""})
    assert (largest.status_code, "X-Trace-Id" in largest.headers) == (200, True)
    assert visitor.post("/admin/login/", files={"file": bytes(MAX_BYTES + 2**21)}).status_code == 413


def test_rate_limits_go_by_the_clients_own_address(hosted):
    def upload(visitor, claimed):
        headers = {"X-Forwarded-For": f"192.0.2.{claimed}", "Content-Type": "application/json"}
        return visitor.post("/api/v1/trips/import/", data="canary", headers=headers).status_code

    busy = Visitor(hosted, "127.0.0.2")
    assert [upload(busy, claimed) == 429 for claimed in range(6)] == [False] * 5 + [True]
    assert upload(Visitor(hosted, "127.0.0.3"), 0) != 429


def test_one_trace_runs_from_the_request_through_its_job_to_the_model(hosted, traveller):
    def line_of_descent(last):
        spans = {span.span_id: span for span in hosted.collector.spans() if span.trace_id.hex() == traveller.trace}
        span, names = next((span for span in spans.values() if span.name == last), None), []
        while span:
            names.insert(0, span.name)
            span = spans.get(span.parent_span_id)
        return names

    whole = ["POST /api/v1/trips/", "trips.plan", "model reviewer"]
    wait_for(lambda: line_of_descent("model reviewer") == whole, "the trace", 20)
    wait_for(lambda: line_of_descent("model narrator") == ["resumed", "model narrator"], "the narration", 20)
    assert uuid.UUID(traveller.get(f"{traveller.trip}traces/").json()[0]["id"]).hex == traveller.trace
    logged = [line for part in (hosted.web, hosted.workers) for line in lines_of(part)]
    messages = {line["message"] for line in logged if line.get("trace_id") == traveller.trace}
    assert any(each.startswith(whole[0]) for each in messages) and "Task trips.plan done" in messages
    assert traveller.trace in (hosted.folder / "tripwright.log").read_text()


def test_a_new_city_is_fetched_on_its_own_queue_and_traced_to_the_provider(hosted, traveller):
    trace = traveller.post("/api/v1/trips/", json={"text": "2 days in Canaryville"}).headers["X-Trace-Id"]

    def spans():
        return {span.name: span for span in hosted.collector.spans() if span.trace_id.hex() == trace}

    wait_for(lambda: "fetching.fetch" in spans(), "the fetch", 20)
    assert spans()["provider Nominatim"].parent_span_id == spans()["fetching.fetch"].span_id
    workers = {line.get("task"): line.get("pid") for line in lines_of(hosted.workers)}
    assert len({workers[task] for task in ("trips.plan", "trips.narrate", "fetching.fetch")}) == 3


def test_a_curators_file_is_imported_by_the_worker_for_imports(stack, hosted):
    def preview(row):
        file = ("mine.csv", f"name,lat,lon,category\n{row}\n")
        return curator.post("/admin/places/place/import/", data={"city": "Helsinki"}, files={"file": file}).text

    curator = Visitor(hosted)
    curator.post("/admin/login/?next=/admin/", {"username": stack.curator, "password": stack.password})
    assert "Preview of mine.csv" in preview("Canary House,60.17,24.94,museum")
    assert "mine.csv has 1 bad row" in preview("Canary House,north,24.94,museum")
    assert "places.import_upload" in {line.get("task") for line in lines_of(hosted.workers)}


def test_metrics_add_up_across_processes_and_need_the_token(hosted, traveller):
    def figure(name, **labels):
        samples = (each for family in text_string_to_metric_families(scrape(hosted).text) for each in family.samples)
        return sum(each.value for each in samples if each.name == name and labels.items() <= each.labels.items())

    for _ in range(20):
        traveller.get("/api/v1/categories/")
    wait_for(lambda: figure("tripwright_request_seconds_count", route="/api/v1/categories/") == 20, "the count", 10)
    wait_for(lambda: figure("tripwright_model_tokens_total", role="narrator", kind="input") >= 1000, "the tokens", 10)
    assert figure("tripwright_task_seconds_count", task="trips.plan", outcome="done") >= 1
    assert figure("tripwright_plan_stage_seconds_count", stage="waiting") >= 1
    assert (figure("tripwright_part_up", part="planning"), figure("tripwright_part_up", part="beat")) == (1, 0)
    for guess in ({}, {"Authorization": "Bearer guess"}):
        assert traveller.get("/metrics", headers=guess).status_code == 404


def test_nothing_private_is_in_any_log_span_or_metric(hosted, traveller):
    token = traveller.link.split("/")[-2]
    for address in (traveller.link, f"/s/{token}/canary", f"/api/v1/shared/{token}/?q=canary", "/static/canary"):
        traveller.get(address, headers={"Referer": traveller.link, "User-Agent": "canary"})
    last = traveller.request("CANARY", "/canary").headers["X-Trace-Id"]
    wait_for(lambda: any(span.trace_id.hex() == last for span in hosted.collector.spans()), "the last span")
    logs = [hosted.web.log, hosted.workers.log, hosted.folder / "tripwright.log", hosted.folder / "nginx.log"]
    told = "".join(log.read_text() for log in logs) + scrape(hosted).text + repr(hosted.collector.received)
    assert "/s/<slug:token>/" in told
    secret_key = hosted.web.environment["TRIPWRIGHT_SECRET_KEY"]
    for private in ("canary", "Canary", "museums", token, traveller.cookies["sessionid"], secret_key):
        assert private not in told


def test_the_health_checks_of_the_compose_file_tell_the_living_from_the_dead(hosted, compose, tmp_path):
    def is_healthy(data):
        command = compose["planning"]["healthcheck"]["test"][1].replace("$$", "$")
        return not subprocess.run(
            command, shell=True, env={"TRIPWRIGHT_DATA": str(data)}, capture_output=True
        ).returncode

    assert hosted.web.health() == (200, [])
    assert is_healthy(hosted.workers.data)
    assert not is_healthy(tmp_path)
    subprocess.run(["touch", "-d", "-1 minute", tmp_path / "planning.alive"], check=True)
    assert not is_healthy(tmp_path)


def test_djangos_deployment_check_is_clean(hosted):
    done = hosted.web.run("manage", "check", "--deploy", "--fail-level", "WARNING")
    assert (done.returncode, "no issues" in done.stdout) == (0, True), done.stderr
