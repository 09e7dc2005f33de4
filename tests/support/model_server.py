"""A chat-completions server on a loopback port, which answers as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PASSAGE = "Take the day at an easy pace, and enjoy each stop as it comes."


def completion(content=PASSAGE, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return json.dumps({"choices": [{"index": 0, "finish_reason": finish_reason, "message": message}]})


def retelling(request):
    """A passage that keeps to the facts it was sent."""
    names = [stop["name"] for stop in json.loads(request["messages"][1]["content"])["stops"]]
    return completion(f"{PASSAGE} You will see {', then '.join(names)}.")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append({"path": self.path, "key": self.headers["Authorization"], **request})
        server.go.wait()
        body = (server.body or retelling(request)).encode()
        with suppress(OSError):
            self.send_response(server.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Location", f"{server.url}/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def model_server():
    """Set `.status` and `.body` to change its answer, or clear `.go` to stall it. It keeps `.requests`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.requests, server.status, server.body, server.go = [], 200, None, threading.Event()
        server.go.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.go.set()
            server.shutdown()
