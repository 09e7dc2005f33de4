import signal
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from urllib3.util import connection

from backend.runtime.private_postgres import PrivatePostgres
from backend.runtime.private_redis import PrivateRedis
from backend.runtime.services import free_port
from tests.support.model_server import model_server
from tests.support.nginx import HOST, nginx
from tests.support.stack import CHECKOUT, PATIENCE, Stack, wait_for


@pytest.fixture(scope="session")
def compose():
    return yaml.safe_load((CHECKOUT / "docker/compose.yaml").read_text())["services"]


class _Collector(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()

    def log_message(self, *args):
        pass


@contextmanager
def _collector():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Collector) as server:
        server.received = []
        server.spans = lambda: [
            span
            for body in list(server.received)
            for resource in ExportTraceServiceRequest.FromString(body).resource_spans
            for scope in resource.scope_spans
            for span in scope.spans
        ]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def _running(part, command):
    part.folder.mkdir()
    with part.log.open("w") as log, part.start(*command, stdout=log, stderr=subprocess.STDOUT) as part.server:
        try:
            yield
        finally:
            part.server.send_signal(signal.SIGTERM)


@pytest.fixture(scope="module")
def hosted(stack, compose, tmp_path_factory):
    """The compose file's web server and workers behind nginx. They share only the stack's database and its Redis."""
    folder, http, https = tmp_path_factory.mktemp("hosted"), free_port(), free_port()
    with ExitStack() as held:
        model, collector = held.enter_context(model_server()), held.enter_context(_collector())
        variables = stack.world.environment | {
            "DATABASE_URL": PrivatePostgres(stack.data).url(),
            "REDIS_URL": PrivateRedis(stack.data).url(7),
            "TRIPWRIGHT_SECRET_KEY": (stack.data / "secret-key").read_text().strip(),
            "TRIPWRIGHT_SITE_URL": f"https://{HOST}:{https}",
            "TRIPWRIGHT_METRICS_TOKEN": "canary-for-the-metrics",
            "TRIPWRIGHT_LOG_FORMAT": "json",
            "TRIPWRIGHT_LOG_LEVEL": "info",
            "TRIPWRIGHT_PLANS_A_MINUTE": "5",
            "TRIPWRIGHT_MODEL": "teller",
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": "canary-for-the-model",
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}",
            "OTEL_BSP_SCHEDULE_DELAY": "50",
        }
        web, workers = Stack(folder / "web", **variables), Stack(folder / "workers", **variables)
        here = ["--host", "127.0.0.1", "--port", web.port]
        held.enter_context(_running(web, [*compose["web"]["command"], *here]))
        held.enter_context(_running(workers, compose["planning"]["command"] + compose["background"]["command"][1:]))
        held.enter_context(nginx(folder, http=http, https=https, upstream=web.port))
        for part in (web, workers):
            wait_for(lambda part=part: "is ready" in part.log.read_text() or part.server.poll(), "serve", PATIENCE)
            assert part.server.poll() is None, part.log.read_text()

        connect = connection.create_connection
        held.enter_context(pytest.MonkeyPatch.context()).setattr(
            connection, "create_connection", lambda to, *rest, **named: connect(("127.0.0.1", to[1]), *rest, **named)
        )
        url = variables["TRIPWRIGHT_SITE_URL"]
        yield SimpleNamespace(url=url, http=http, folder=folder, web=web, workers=workers, collector=collector)
