"""`tripwright plan`."""

import datetime as dt
import os
import sys
import uuid
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

import click

from backend.cli import Refusal, application, progress
from backend.cli.advice import Report
from backend.cli.asking import open_points, refusal_text
from backend.cli.fetching import read_request
from backend.cli.options import start_date
from backend.cli.printing import itinerary_text, show, story_text
from backend.exchange.formats import MEDIA_TYPES, Format
from backend.runtime import frontend, solver
from geodata.uploads import words
from planner import jsontext, tripfile
from planner.itinerary import Trip
from planner.narration import day_facts, template
from planner.reading import Unreadable

_STAGES = {
    "ranking": "Ranking places…",
    "clustering": "Grouping them into days…",
    "ordering": "Ordering each day…",
    "improving": "Improving the trip…",
}


@click.command()
@click.argument("text")
@click.option("--start", metavar="YYYY-MM-DD", help="The date of the first day.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", *MEDIA_TYPES], case_sensitive=False),
    help="Default: as --out ends, or else text.",
)
@click.option("--out", type=click.Path(dir_okay=False, allow_dash=True), help="Write here, not to standard output.")
@click.option("--alternatives", is_flag=True, help="Also look for up to three other plans.")
@click.option("--trace", is_flag=True, help="End by telling the stages, times, rounds, tokens and cost.")
def command(
    text: str,
    start: str | None,
    form: Format | Literal["text"] | None,
    out: str | None,
    alternatives: bool,
    trace: bool,
) -> None:
    """Plan a trip from a request in Chinese or English.

    Exits 1 if the plan has an error finding, and 2 if there is no plan.
    """
    if not jsontext.storable(text):
        raise Refusal("The request is not valid text; check that the terminal uses UTF-8.")
    first_day, path = start_date(start), _destination(out)
    form = form or next((each for each in MEDIA_TYPES if path and path.suffix.lower() == f".{each}"), "text")
    if form == "pdf" and path is None and sys.stdout.isatty():
        raise Refusal("A PDF cannot be shown in a terminal. Give --out trip.pdf.")
    if alternatives and form not in ("text", "json"):
        raise Refusal(f"Other plans cannot be written as {form}. Leave out --alternatives, or use text or json.")
    if form == "html":
        frontend.build()  # The page holds Leaflet and the fonts.
    with application(), ExitStack() as stack:
        from backend.cli.assistance import watching
        from backend.trips import planning
        from planner.solving import NoPlan

        watch = stack.enter_context(watching(trace=trace))
        try:
            brief = read_request(text, first_day)
            if form == "ics" and brief.start is None:
                raise Refusal(f"{words('no_dates', brief.language)} (--start YYYY-MM-DD)")
            for point in open_points(brief):
                progress(point)
            solver.prepare()
            trip = planning.plan_brief(brief=brief, progress=lambda stage: progress(_STAGES[stage]))
        except Unreadable as error:
            raise Refusal(refusal_text(error)) from None
        except NoPlan as error:
            raise Refusal(str(error)) from None
        schedule = planning.schedule_of(trip)
        findings = planning.findings_of(trip, schedule)
        watch.tell(trip, schedule)
        if form == "text":
            _deliver_text(Report(trip, schedule, findings, with_alternatives=alternatives), path)
        elif form == "json":
            advice = Report(trip, schedule, findings, with_alternatives=alternatives).as_json()
            _deliver(tripfile.write(trip, schedule, findings, advice), path)
        else:
            _deliver(_exported(trip, form), path)
    if path:
        progress(f"Wrote {path}.")
    if errors := sum(finding.severity == "error" for finding in findings):
        progress(f"The plan has {errors} error finding{'s' * (errors > 1)}.")
        sys.exit(1)


def _destination(out: str | None) -> Path | None:
    if out in (None, "-"):
        return None
    path = Path(out or "")
    if not out or not path.parent.is_dir():
        raise Refusal(f"Cannot write {out!r}: there is no such folder. Make it, or choose another --out.")
    return path


def _exported(plan: Trip, form: Format) -> bytes:
    """The same request on the same dates is the same trip to a calendar, which then updates its events."""
    from backend.exchange.exporting import export_trip
    from backend.trips import models

    id = uuid.uuid5(uuid.NAMESPACE_OID, f"{plan.brief.text} {plan.brief.start}")
    unsaved = models.Trip(id=id, updated_at=dt.datetime.now(dt.UTC))
    unsaved.set_plan(plan)
    return export_trip(unsaved, form)


def _deliver_text(report: Report, path: Path | None) -> None:
    """The plan waits for neither advice nor narration. Their texts follow on standard output, or replace the file."""
    from backend.cli.assistance import stories
    from backend.llm import model_for
    from backend.trips.presenting import chips_of

    trip, schedule, findings = report.trip, report.schedule, report.findings

    def text(told: list[str] | None) -> str:
        return itinerary_text(trip, schedule, chips=chips_of(trip.brief, trip), findings=findings, stories=told)

    days = [day_facts(trip, schedule, day) for day in range(len(schedule.days))]
    model = model_for("narrator")
    first = text(None if model and not path else [template(facts) for facts in days])
    _deliver(first, path)
    advice = report.as_text()
    _deliver(first + advice if path else advice, path)
    if model and path:
        _deliver(text(list(stories(days, model))) + advice, path)
    elif model:
        for day, story in enumerate(stories(days, model)):
            show(story_text(day, story, trip.brief.language))


def _deliver(content: str | bytes, path: Path | None) -> None:
    data = content.encode() if isinstance(content, str) else content
    if path is None:
        return show(data)
    if path.is_symlink() or (path.exists() and not path.is_file()):  # Such as /dev/stdout, which must not be replaced.
        path.write_bytes(data)
        return
    draft = path.with_name(f".tripwright-{os.getpid()}")  # A full disk then leaves an older file whole.
    try:
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
