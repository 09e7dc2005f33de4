"""`tripwright import`: load cities and places from files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from backend.cli import Refusal, application, fetching, progress, refusing_bad_input, timetables

if TYPE_CHECKING:
    from backend.places.services import Outcome

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
city_option = click.option(
    "--city", required=True, metavar="NAME", help="The city, in any language. It is made if it is new."
)


@click.group()
def command() -> None:
    """Load a city or a file of places.

    An import is all or nothing. Repeating it changes nothing, and it never overwrites a curator's correction.
    """


@contextmanager
def _importing(path: Path) -> Iterator[None]:
    with application(demo=False), refusing_bad_input():
        progress(f"Importing {click.format_filename(path)}…")
        yield


def _report(outcome: "Outcome") -> None:
    click.echo(outcome.sentence())
    for remark in outcome.remarks():
        progress(remark)


@command.command()
@click.argument("file", type=FILE)
@city_option
@click.option("--bbox", metavar="W,S,E,N", help="Take only this box, in degrees. A large extract needs one.")
def osm(file: Path, city: str, bbox: str | None) -> None:
    """Load places, streets and a map from an OpenStreetMap extract."""
    with _importing(file):
        from backend.places.services import import_osm
        from geodata.osm.cutting import bounded, parse_bbox

        with bounded(file, None if bbox is None else parse_bbox(bbox)) as part:
            _report(import_osm(path=part, city_name=city))


@command.command("city")
@click.argument("name", nargs=-1, required=True)
def fetch_city(name: tuple[str, ...]) -> None:
    """Fetch a city from OpenStreetMap and Wikipedia, or refresh it. Add its region or country after a comma."""
    with application(demo=False), refusing_bad_input():
        _report(fetching.import_city(" ".join(name)))


@command.command()
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
def chinatravel(folder: Path) -> None:
    """Load the cities, metro lines, trains and flights of the ChinaTravel sandbox."""
    with _importing(folder):
        from backend.places.services import import_chinatravel

        for outcome in import_chinatravel(folder=folder):
            _report(outcome)


@command.command()
@click.argument("file", type=FILE)
@city_option
@click.option("--skip-bad-rows", is_flag=True, help="Import the good rows even if some are bad.")
@click.option(
    "--datum",
    type=click.Choice(["wgs84", "gcj02", "bd09"], case_sensitive=False),
    default="wgs84",
    help="gcj02 for points copied from Amap or Tencent Maps, bd09 for Baidu Maps.",
)
def places(file: Path, city: str, skip_bad_rows: bool, datum: str) -> None:
    """Load places from a CSV, XLSX, GeoJSON or GeoPackage file."""
    with _importing(file):
        from backend.places.services import BadRows, import_places_file

        try:
            _report(import_places_file(path=file, city_name=city, skip_bad_rows=skip_bad_rows, datum=datum))
        except BadRows as error:
            advice = f"Correct the file, or add --skip-bad-rows to take the other {error.good:,}."
            raise Refusal(
                "\n".join([*error.lines, f"{error} {advice if error.good else 'Correct the file.'}"])
            ) from error


command.add_command(timetables.gtfs)


@command.command()
@click.argument("file", type=FILE)
@click.option("--city", required=True, metavar="NAME", help="A city that is loaded already.")
def routes(file: Path, city: str) -> None:
    """Load curated routes into the library from a CSV or XLSX file."""
    with _importing(file):
        from backend.library.curating import import_routes, loaded_city

        with file.open("rb") as content:
            click.echo(import_routes(file=content, name=file.name, city_id=loaded_city(city)))


@command.command()
@click.option("--city", required=True, metavar="NAME", help="A city in mainland China that is loaded already.")
def amap(city: str) -> None:
    """Add Amap's best known sights, restaurants and hotels to a city."""
    with application(demo=False), refusing_bad_input():
        from backend.live.importing import import_live_places

        progress("Asking Amap…")
        _report(import_live_places(city_name=city))
