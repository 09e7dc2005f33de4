"""`tripwright plan`."""

import datetime as dt
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from backend.cli import Refusal, application, progress
from backend.cli.advice import Report
from backend.cli.printing import itinerary_text, show, story_text
from backend.runtime import solver
from planner import jsontext, tripfile
from planner.narration import day_facts, narrate, template
from planner.reading import Unreadable

_STAGES = {
    "ranking": "Ranking places…",
    "clustering": "Grouping them into days…",
    "ordering": "Ordering each day…",
    "improving": "Improving the trip…",
}
_DAYS_NARRATED_AT_ONCE = 8


@click.command()
@click.argument("text")
@click.option("--start", metavar="YYYY-MM-DD", help="The date of the first day.")
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), help="Default: text, or json for --out FILE.json."
)
@click.option("--out", type=click.Path(dir_okay=False, allow_dash=True), help="Write here, not to standard output.")
@click.option("--alternatives", is_flag=True, help="Also look for up to three other plans.")
def command(text: str, start: str | None, form: str | None, out: str | None, alternatives: bool) -> None:
    """Plan a trip from a request in Chinese or English.

    Exits 1 if the plan has an error finding, and 2 if there is no plan.
    """
    if not jsontext.storable(text):
        raise Refusal("The request is not valid text; check that the terminal uses UTF-8.")
    first_day, path = _date(start), _destination(out)
    with application():
        from backend.trips import planning
        from planner.solving import NoPlan

        try:
            brief = planning.read_request(text=text, start=first_day)
            solver.prepare()
            trip = planning.plan_brief(brief=brief, progress=lambda stage: progress(_STAGES[stage]))
        except (Unreadable, NoPlan) as error:
            raise Refusal(str(error)) from None
        schedule = planning.schedule_of(trip)
        findings = planning.findings_of(trip, schedule)
        report = Report(trip, schedule, findings, with_alternatives=alternatives)
        if form == "json" or (form is None and path and path.suffix.lower() == ".json"):
            _deliver(tripfile.write(trip, schedule, findings, report.as_json()), path)
        else:
            _deliver_text(report, path)
    if path:
        progress(f"Wrote {path}.")
    if errors := sum(finding.severity == "error" for finding in findings):
        progress(f"The plan has {errors} error finding{'s' * (errors > 1)}.")
        sys.exit(1)


def _date(text: str | None) -> dt.date | None:
    try:
        return None if text is None else tripfile.read_date(text)
    except ValueError as error:
        raise Refusal(f"--start cannot be used: {error}.") from None


def _destination(out: str | None) -> Path | None:
    if out in (None, "-"):
        return None
    path = Path(out or "")
    if not out or not path.parent.is_dir():
        raise Refusal(f"Cannot write {out!r}: there is no such folder. Make it, or choose another --out.")
    return path


def _deliver_text(report: Report, path: Path | None) -> None:
    """The plan waits for neither advice nor a model. Their texts follow on standard output, or replace the file."""
    from backend.llm.client import configured_model, why_unused
    from backend.trips.presenting import chips_of

    trip, schedule, findings = report.trip, report.schedule, report.findings

    def text(stories: list[str] | None) -> str:
        return itinerary_text(trip, schedule, chips=chips_of(trip.brief, trip), findings=findings, stories=stories)

    days = [day_facts(trip, schedule, day) for day in range(len(schedule.days))]
    model = configured_model()
    if reason := why_unused():
        progress(f"Narration is from templates: {reason}.")
    first = text(None if model and not path else [template(facts) for facts in days])
    _deliver(first, path)
    advice = report.as_text()
    _deliver(first + advice if path else advice, path)
    if not model:
        return
    progress(f"Asking {model.name} to narrate…")
    with ThreadPoolExecutor(_DAYS_NARRATED_AT_ONCE) as pool:
        stories = pool.map(lambda facts: narrate(facts, model).text, days)
        if path:
            _deliver(text(list(stories)) + advice, path)
        else:
            for day, story in enumerate(stories):
                show(story_text(day, story, trip.brief.language))


def _deliver(text: str, path: Path | None) -> None:
    if path is None:
        return show(text)
    if path.is_symlink() or (path.exists() and not path.is_file()):  # Such as /dev/stdout, which must not be replaced.
        path.write_text(text, encoding="utf-8")
        return
    draft = path.with_name(f".tripwright-{os.getpid()}")  # A full disk then leaves an older file whole.
    try:
        draft.write_text(text, encoding="utf-8")
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
