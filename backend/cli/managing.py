"""`tripwright manage`, which is also what `manage.py` runs."""

import os
import signal
from contextlib import nullcontext

import click
from django.core.management import execute_from_command_line

from backend.runtime.application import application, services

NEEDS_NO_SERVICE = {"help", "--help", "-h", "version", "--version", "check", "diffsettings", "spectacular", "startapp"}
# These look at the tables as they are, so nothing is migrated for them.
ABOUT_TABLES = {"makemigrations", "migrate", "showmigrations", "sqlmigrate", "squashmigrations", "dbshell", "test"}


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": []})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Run a Django management command."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
    name = arguments[0] if arguments else "help"
    idle = name in NEEDS_NO_SERVICE or "--help" in arguments or "-h" in arguments
    with nullcontext() if idle else services() if name in ABOUT_TABLES else application(demo=False):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # `shell` and `runserver` handle Ctrl-C themselves.
        execute_from_command_line(["manage.py", *arguments])
