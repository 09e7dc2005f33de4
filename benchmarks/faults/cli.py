import click

from backend.cli import Refusal, progress
from benchmarks.figures import report

FAULTS = ("worker", "redis", "postgres", "web", "model")


@click.command()
@click.option("--fault", "faults", type=click.Choice(FAULTS), multiple=True, help="Cause just this. May be repeated.")
@click.option("--times", type=click.IntRange(1, 1000), default=20, show_default=True, help="For each fault.")
def command(faults: tuple[str, ...], times: int) -> None:
    """Kill and stall the parts of a site of its own under traffic, and check that nothing is lost."""
    try:
        from benchmarks.faults.page import chromium
    except ImportError as error:
        raise Refusal("This needs Playwright and Chromium; `./run test` installs both.") from error
    from benchmarks.faults.outside import outside
    from benchmarks.ownsite import own_site

    with outside() as services, own_site(**services.settings) as site:
        from benchmarks.faults.run import run

        figures = run(site, services, chromium, faults or FAULTS, times, progress)
    report(figures)
    if figures["broken promises"]:
        raise Refusal("Something was lost, or did not recover; see “broken promises”.")


if __name__ == "__main__":
    command()
