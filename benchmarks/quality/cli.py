"""`tripwright bench quality`. Each part is a module here with a `run(cities, progress)`."""

from importlib import import_module
from pathlib import Path

import click

from backend.cli import application, progress, refusing_bad_input
from benchmarks.figures import report

PARTS = ("profiles", "wishes", "walks", "library", "stories", "time")
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.option("--osm", type=FOLDER, required=True, help="A folder with munich.osm.pbf and porto.osm.pbf.")
@click.option("--sandbox", type=FOLDER, required=True, help="ChinaTravel's sandbox folder.")
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="Only this part. It may be repeated.")
def quality(osm: Path, sandbox: Path, parts: tuple[str, ...]) -> None:
    """Compare plans with and without profiles, open wishes, other trips and stories.

    Cities that the data folder lacks are imported into it and stay. Nothing else is kept.
    """
    with application(demo=False), refusing_bad_input():
        from django.db import transaction

        from benchmarks.quality.setting import prepared_cities

        cities = prepared_cities(osm, sandbox, progress)
        figures = {}
        for part in parts or PARTS:
            progress(f"Measuring {part}…")
            with transaction.atomic():
                figures[part] = import_module(f"benchmarks.quality.{part}").run(cities, progress)
                transaction.set_rollback(True)
        report(figures)


if __name__ == "__main__":
    quality()
