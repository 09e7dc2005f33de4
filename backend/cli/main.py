"""Finds the subcommand, and turns whatever ends it into a sentence and an exit status."""

import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click
import django.db
import redis

from backend.runtime.console import Refusal, disk_full, is_disk_full, progress

# Named rather than imported, so that a command loads only what it uses.
COMMANDS = {
    "serve": ("backend.cli.serving:command", "Run the site and its workers."),
    "plan": ("backend.cli.planning:command", "Plan a trip from a request in Chinese or English."),
    "check": ("backend.cli.checking:command", "Recheck a trip file."),
    "import": ("backend.cli.importing:command", "Load a city or a file of places."),
    "bench": ("benchmarks.cli:command", "Measure the planner."),
    "manage": ("backend.cli.managing:command", "Run a Django management command."),
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, attribute = COMMANDS[cmd_name][0].split(":")
        return getattr(import_module(module), attribute)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tripwright")
def tripwright() -> None:
    """Plan trips that are solved and checked, on your own machine."""


def main(arguments: list[str] | None = None) -> NoReturn:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup means it
            signal.signal(number, _unwind)
    try:
        tripwright(arguments, prog_name="tripwright")
    except (Refusal, OSError, django.db.OperationalError, redis.ConnectionError) as error:
        if os.environ.get("TRIPWRIGHT_DEBUG") == "1":
            raise
        progress(_sentence(error))
    sys.exit(2)


def _unwind(number: int, frame: object) -> NoReturn:
    """Leave through every `finally`, so that what the command started is stopped."""
    raise SystemExit(128 + number)


def _sentence(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if is_disk_full(error):
        return str(disk_full(getattr(error, "filename", None) or "Tripwright's data"))
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
    cause = " ".join(str(error).split("\n")[0].split()).rstrip(".")
    if isinstance(error, redis.ConnectionError):
        return f"Cannot use Redis ({cause}); check that it is running and that REDIS_URL, if set, is right."
    return f"Cannot use the database ({cause}); check that it is running and that DATABASE_URL, if set, is right."
