"""`tripwright check`."""

import sys
from typing import BinaryIO

import click

from backend.cli import Refusal, application
from backend.cli.printing import findings_text, show
from planner import tripfile


@click.command()
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Recheck a trip file, hand edits included, against today's facts. FILE may be - for standard input.

    Exits 1 if a finding is an error, and 2 if the file cannot be read.
    """
    try:
        stated = tripfile.read(file.read(tripfile.MAX_BYTES + 1))
        with application():
            from backend.trips.planning import recheck_file

            findings = recheck_file(stated)
    except tripfile.BadFile as error:
        raise Refusal(f"{file.name} {error}.") from None
    show(findings_text(findings, stated.brief.language if stated.brief else "en"))
    sys.exit(int(any(finding.severity == "error" for finding in findings)))
