"""`tripwright bench`. Each benchmark prints its figures as JSON."""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import click

from backend.cli import Refusal, application, progress, refusing_bad_input
from benchmarks.faults.cli import command as faults
from benchmarks.figures import percentile_95, report
from benchmarks.judging.cli import command as judging
from benchmarks.load.cli import command as load
from benchmarks.quality.cli import quality

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
OUT = click.Path(file_okay=False, path_type=Path)


@click.group()
def command() -> None:
    """Measure the planner."""


command.add_command(quality)
command.add_command(judging, "judging")
command.add_command(faults, "faults")
command.add_command(load, "load")


def _report(measure: Callable[[], dict[str, Any]]) -> None:
    with refusing_bad_input():
        report(measure())


@command.command()
@click.option("--sandbox", type=FOLDER, required=True, help="ChinaTravel's sandbox folder.")
@click.option("--queries", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=True)
@click.option(
    "--read",
    type=click.Choice(["constraints", "text", "text-en"]),
    default="constraints",
    help="What of a query to use: its stated constraints, or only its words in Chinese or in English.",
)
@click.option("--out", type=OUT, required=True, help="The folder for the plans and timings.json.")
def chinatravel(sandbox: Path, queries: Path, read: str, out: Path) -> None:
    """Plan ChinaTravel's queries, in its plan format."""
    from benchmarks.chinatravel.run import run

    def measure() -> dict[str, Any]:
        timings = run(sandbox, queries, out, progress, read)
        times = sorted(timings.values()) or [0]
        return {
            "queries": len(timings),
            "planned": sum((out / f"{uid}.json").exists() for uid in timings),
            "seconds": {"median": median(times), "95th percentile": percentile_95(times), "most": times[-1]},
        }

    _report(measure)


@command.command()
@click.option("--queries", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The file for the plans.")
def travelplanner(queries: Path, out: Path) -> None:
    """Plan TravelPlanner's queries from their words, in its plan format."""
    from benchmarks.travelplanner.run import run

    if out.resolve() == queries.resolve():
        raise Refusal("--out is the file of queries. Name another file for the plans.")
    _report(lambda: run(queries, out, progress))


@command.command()
@click.option("--instances", type=FOLDER, required=True, help="A folder of instance files.")
@click.option("--routes", type=click.IntRange(1, 100), required=True)
@click.option(
    "--seconds", type=click.FloatRange(0, 3600), default=3, show_default=True, help="For each solver and case."
)
@click.option("--out", type=OUT, required=True, help="The folder for the routes.")
@click.option("--peers/--no-peers", default=True, help="Run PyVRP and OR-Tools too, where they are installed.")
def toptw(instances: Path, routes: int, seconds: float, out: Path, peers: bool) -> None:
    """Run the search on orienteering instances, beside its peers."""
    from benchmarks.toptw.peers import installed_peers
    from benchmarks.toptw.run import run

    rivals = installed_peers() if peers else {}
    if peers and not rivals:
        progress("No peer is installed. `pip install -r requirements-bench.txt` adds PyVRP and OR-Tools.")
    _report(lambda: run(instances, routes, seconds, out, rivals, progress))


@command.command()
def speed() -> None:
    """Time long trips in large cities, and a recheck."""
    from benchmarks.speed import run

    _report(run)


@command.command()
@click.option("--cities", type=click.IntRange(1, 1000), default=25, show_default=True)
def order(cities: int) -> None:
    """Compare each day's order with the exact one."""
    from benchmarks.ordering import run

    _report(lambda: run(cities))


@command.command()
@click.argument("texts", nargs=-1, required=True)
@click.option("--site", default="http://127.0.0.1:8000", show_default=True, help="A running Tripwright.")
@click.option("--repeats", type=click.IntRange(1, 100), default=5, show_default=True)
def request(texts: tuple[str, ...], site: str, repeats: int) -> None:
    """Time requests to a running server, from asking until the plan is there."""
    from benchmarks.serving import run

    _report(lambda: run(site, texts, repeats))


@command.command()
@click.option("--site", default="http://127.0.0.1:8000", show_default=True, help="A running Tripwright.")
@click.option("--city", default="Helsinki", show_default=True, help="The name of a city that it has loaded.")
@click.option("--rounds", type=click.IntRange(1, 1000), default=50, show_default=True, help="Of about six edits each.")
def edit(site: str, city: str, rounds: int) -> None:
    """Time edits to a trip of 7 days and 50 stops, and the fit of all its slots, on a running server."""
    from benchmarks.editing import run

    _report(lambda: run(site, city, rounds))


@command.command()
@click.argument("city")
@click.option("--posts", type=click.IntRange(1, 1000), default=20, show_default=True)
def pictures(city: str, posts: int) -> None:
    """Read drawn screenshots that name the sights of a loaded city."""
    with application():
        from backend.places.selectors import list_cities
        from benchmarks.pictures import run

        if city not in (loaded := [each.id for each in list_cities()]):
            raise Refusal(f"No city has the id {city!r}; these are loaded: {', '.join(loaded)}.")
        _report(lambda: run(city, posts))


@command.command()
def models() -> None:
    """Try the configured language models as reader, reviewer and narrator, on the Helsinki demo."""
    with application():
        from backend.llm import model_for, why_unused
        from benchmarks.assisting import run

        if not (model_for("reader") or model_for("reviewer") or model_for("narrator")):
            raise Refusal(f"There is no model to try: {why_unused() or 'set TRIPWRIGHT_MODEL and OPENAI_BASE_URL'}.")
        _report(lambda: run(progress))
