"""`tripwright mcp`."""

import sys
from contextlib import ExitStack, redirect_stdout

import click

from backend.cli import application
from backend.runtime import environment


@click.command()
def command() -> None:
    """Offer the planner to an MCP client on standard input and output. No server needs to be running.

    With an API token in TRIPWRIGHT_TOKEN, trips are those of its account. Without one they belong to this data folder's
    local agent. A running site also serves MCP over HTTP, at /mcp.
    """
    with ExitStack() as stack:
        with redirect_stdout(sys.stderr):
            stack.enter_context(application())
            from backend.mcp.stdio import serve
        serve(environment.text("TRIPWRIGHT_TOKEN"))
