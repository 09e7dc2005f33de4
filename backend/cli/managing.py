"""`tripwright manage`, which is also what `manage.py` runs."""

import os
import signal
from contextlib import AbstractContextManager, nullcontext

import click
from django.core.management import execute_from_command_line

from backend.runtime import environment, private_postgres
from backend.runtime.application import application, services

NEEDS_NO_SERVICE = {"help", "version", "--version", "check", "diffsettings", "spectacular", "startapp"}
# These look at the tables as they are, so nothing is migrated for them.
ABOUT_TABLES = {"makemigrations", "migrate", "showmigrations", "sqlmigrate", "squashmigrations", "dbshell", "test"}


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": []})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Run a Django management command."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
    name = arguments[0] if arguments else "help"
    with _surroundings(name, {argument.partition("=")[0] for argument in arguments}):
        if name == "dbshell" and not environment.database_url():
            os.environ["PATH"] = f"{private_postgres.install()}{os.pathsep}{os.environ.get('PATH', '')}"
        signal.signal(signal.SIGINT, signal.default_int_handler)  # `shell` and `runserver` handle Ctrl-C themselves.
        execute_from_command_line(["manage.py", *arguments])


def _surroundings(name: str, options: set[str]) -> AbstractContextManager[None]:
    if options & {"--help", "-h"} or (name in NEEDS_NO_SERVICE and "--database" not in options):
        return nullcontext()
    return services() if name in ABOUT_TABLES else application(demo=False)
