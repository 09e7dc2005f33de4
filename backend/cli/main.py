"""Finds the subcommand, and turns whatever ends it into a sentence and an exit status."""

from importlib import import_module

import click

from backend.runtime.console import plain_endings

# Named rather than imported, so that a command loads only what it uses.
COMMANDS = {
    "serve": ("backend.cli.serving:command", "Run the site and its workers."),
    "plan": ("backend.cli.planning:command", "Plan a trip from a request in Chinese or English."),
    "check": ("backend.cli.checking:command", "Recheck a trip file, or judge anyone's itinerary."),
    "import": ("backend.cli.importing:command", "Load a city or a file of places."),
    "mcp": ("backend.mcp.cli:command", "Offer the planner to other agents over MCP."),
    "backup": ("backend.backups.cli:backup", "Write everything to one file."),
    "restore": ("backend.backups.cli:restore", "Replace everything with a backup."),
    "model": ("backend.cli.inference:command", "Run a language model on this machine."),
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


def main(arguments: list[str] | None = None) -> None:
    with plain_endings():
        tripwright(arguments, prog_name="tripwright")
