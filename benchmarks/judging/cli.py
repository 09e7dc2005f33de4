"""`tripwright bench judging`."""

import click

from backend.cli import Refusal, application, progress
from benchmarks.figures import report


@click.command()
def command() -> None:
    """Read, judge and repair model-labelled itineraries. Munich, Porto and ChinaTravel must be imported first."""
    with application():
        from backend.api.errors import ApiError
        from benchmarks.judging.reading import SETS, measure

        try:
            report({name: measure(name, progress) for name in SETS})
        except ApiError as error:
            raise Refusal(error.problem.message) from None
