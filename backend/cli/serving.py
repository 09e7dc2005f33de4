"""`tripwright serve`."""

import os

import click

from backend.runtime import environment, frontend, site
from backend.runtime.application import application
from backend.runtime.console import Interrupted, progress


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
def command(port: int, host: str) -> None:
    """Run the site and its workers until Ctrl-C."""
    environment.validate()
    site.listen(host, port).close()  # A busy port is reported now, not after minutes of setting up.
    address = site.local_address(host)
    address = f"[{address}]" if ":" in address else address
    os.environ["TRIPWRIGHT_SITE_URL"] = url = environment.site_url() or f"http://{address}:{port}"
    try:
        frontend.build()
        with application():
            from backend.runtime.preparation import curator_sign_in

            welcome = f"Tripwright is ready at {url}/\nThe curator signs in at {url}/admin/ {curator_sign_in()}"
            site.run(host, port, on_ready=lambda: _announce(welcome))
    except Interrupted:
        progress("Stopped.")


def _announce(welcome: str) -> None:
    click.echo(welcome)
    progress("Press Ctrl-C to stop.")
