"""`tripwright import gtfs`: load a city's public transport."""

from pathlib import Path

import click

from backend.cli import application, progress, refusing_bad_input


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path), required=False)
@click.option("--city", required=True, metavar="NAME", help="A city that is loaded already.")
@click.option("--name", default="", help="Replaces the timetable of this name. By default it is the agency's.")
@click.option("--skip-bad-rows", is_flag=True, help="Import the good rows even if some are bad.")
@click.option("--remove", is_flag=True, help="Remove the timetable that --name names, and import nothing.")
def gtfs(file: Path | None, city: str, name: str, skip_bad_rows: bool, remove: bool) -> None:
    """Load a timetable from a GTFS zip or folder."""
    if remove == (file is not None):
        raise click.UsageError("Give either a FILE or --remove.")
    with application(demo=False), refusing_bad_input():
        from backend.transit.importing import import_gtfs, remove_timetable

        if file:
            progress(f"Importing {click.format_filename(file)}…")
            done = import_gtfs(path=file, city_name=city, name=name, skip_bad_rows=skip_bad_rows)
        else:
            done = remove_timetable(city_name=city, name=name)
        click.echo(done.sentence)
        for remark in done.remarks:
            progress(remark)
