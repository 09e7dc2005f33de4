"""`tripwright serve`."""

import os

import click
from django.core import checks

from backend.runtime import environment, frontend, site, webserver
from backend.runtime.application import application
from backend.runtime.console import Interrupted, Refusal, progress, writes_json
from backend.runtime.parts import PARTS, WEB


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Run just this part. May be repeated.")
def command(port: int, host: str, only: tuple[str, ...]) -> None:
    """Run the site and its workers until Ctrl-C."""
    environment.validate()
    parts = [part for part in PARTS if part in only or not only]
    if only:
        _require_shared_settings()
    if WEB in parts:
        webserver.listen(host, port).close()  # A busy port is reported now, not after minutes of setting up.
    address = webserver.local_address(host)
    address = f"[{address}]" if ":" in address else address
    is_public = bool(environment.site_url())
    os.environ["TRIPWRIGHT_SITE_URL"] = url = environment.site_url() or f"http://{address}:{port}"
    try:
        if WEB in parts:
            frontend.build()
        with application():
            from backend.runtime.preparation import curator_sign_in

            if only or is_public:
                for mistake in checks.run_checks(tags=["hosting"], include_deployment_checks=True):
                    progress(f"{mistake.msg} {mistake.hint}", level="warning")
            if only or writes_json():  # Such output is gathered as a log, which is no place for a password.
                welcome = f"Tripwright is ready: {', '.join(parts)}."
            else:
                welcome = f"Tripwright is ready at {url}/\nThe curator signs in at {url}/admin/ {curator_sign_in()}"
            site.run(host, port, parts=parts, on_ready=lambda: _announce(welcome))
    except Interrupted:
        progress("Stopped.")


def _require_shared_settings() -> None:
    """Parts that share a database may not share a data folder, so nothing that they must agree on can come from one."""
    missing = [name for name in ("REDIS_URL", "TRIPWRIGHT_SECRET_KEY") if not environment.text(name)]
    if missing and environment.database_url():
        raise Refusal(f"With --only and DATABASE_URL, set {' and '.join(missing)} too, the same for every part.")


def _announce(welcome: str) -> None:
    (progress if writes_json() else click.echo)(welcome)
    progress("Press Ctrl-C to stop.")
