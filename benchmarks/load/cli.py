from pathlib import Path

import click

from backend.cli import Refusal, progress
from benchmarks.figures import report

PARTS = ("crowd", "workers", "scale")


@click.command()
@click.option(
    "--sandbox",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="ChinaTravel's sandbox folder. Without it, ten cities are invented.",
)
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="Run just this. May be repeated.")
@click.option("--trips", type=click.IntRange(1000, 100_000), default=10_000, show_default=True)
@click.option("--people", type=click.IntRange(10, 1000), default=200, show_default=True)
@click.option("--seconds", type=click.IntRange(10, 3600), default=120, show_default=True, help="That they stay.")
def command(sandbox: Path | None, parts: tuple[str, ...], trips: int, people: int, seconds: int) -> None:
    """Measure a site of its own under load, with more workers, and with ten times the data."""
    from benchmarks.ownsite import own_site
    from geodata.records import BadInput

    with own_site(TRIPWRIGHT_EMBEDDING_MODEL="off") as site:  # Or the new cities would be embedded during the run.
        from benchmarks.load import crowd, scale, seeding, workers

        try:
            seeded = seeding.seed(sandbox, trips, progress)
        except BadInput as error:
            raise Refusal(str(error)) from error
        measures = {
            "crowd": lambda: crowd.run(site, people, seconds, progress),
            "workers": lambda: workers.run(site, progress),
            "scale": lambda: scale.run(site, progress),  # Last, since it grows the database.
        }
        figures = {"site": seeded} | {part: measures[part]() for part in PARTS if part in parts or not parts}
    report(figures)


if __name__ == "__main__":
    command()
