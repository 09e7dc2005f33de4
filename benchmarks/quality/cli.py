"""`tripwright bench quality`. Each part is a module here with a `run(cities, progress)`."""

import json
from importlib import import_module
from pathlib import Path

import click

from backend.cli import Refusal, application, progress
from geodata.records import BadInput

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
    with application(demo=False):
        from django.db import transaction

        from benchmarks.quality.setting import prepared_cities

        try:
            cities = prepared_cities(osm, sandbox, progress)
        except BadInput as error:
            raise Refusal(str(error)) from error
        figures = {}
        for part in parts or PARTS:
            progress(f"Measuring {part}…")
            with transaction.atomic():
                figures[part] = import_module(f"benchmarks.quality.{part}").run(cities, progress)
                transaction.set_rollback(True)
        click.echo(json.dumps(figures, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    quality()
