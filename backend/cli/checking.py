"""`tripwright check`."""

import datetime as dt
import sys
from typing import BinaryIO

import click
from pydantic import ValidationError

from backend.cli import Refusal, application
from backend.cli.options import start_date
from backend.cli.printing import findings_text, show
from geodata.records import BadInput
from geodata.texts import decode
from planner import jsontext, tripfile
from planner.judging import PlanForm


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--city", help="Of an itinerary that does not say.")
@click.option("--start", metavar="YYYY-MM-DD", help="The date of an itinerary's first day.")
@click.option("--request", default="", help="What the traveller asked for, to hold an itinerary to.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="Of an itinerary's verdict.",
)
def command(file: BinaryIO, city: str | None, start: str | None, request: str, form: str) -> None:
    """Recheck a trip file against today's facts, or judge an itinerary that anyone wrote, as text or JSON.

    FILE may be - for standard input. Exits 1 if a finding is an error, and 2 if the file cannot be read.
    """
    data, as_json = file.read(tripfile.MAX_BYTES + 1), form == "json"
    if (itinerary := _itinerary(data, file.name)) is None:
        if city or start or request or as_json:
            raise Refusal(f"{file.name} is a trip file, which has its own city, dates and wishes. Give no options.")
        sys.exit(_recheck(data, file.name))
    first_day = start_date(start)
    if not jsontext.storable(f"{city}{request}"):
        raise Refusal("An option is not valid text; check that the terminal uses UTF-8.")
    sys.exit(_judge(itinerary, file.name, city, first_day, request, as_json))


def _itinerary(data: bytes, name: str) -> str | PlanForm | None:
    """None for what is meant as a trip file, however broken."""
    try:
        text = decode(data, name)
    except BadInput:
        return None
    if len(data) > tripfile.MAX_BYTES or not text.strip():
        return None
    if not text.lstrip().startswith("{"):
        return None if name.lower().endswith(".json") else text
    try:
        content = jsontext.load(data)
        return PlanForm.model_validate(content) if _is_a_plan(content) else None
    except jsontext.BadJson:
        return None
    except ValidationError as error:
        path, fault = next(iter(jsontext.problems(error).items()))
        raise Refusal(f"{name} cannot be used: {'.'.join(map(str, path))}: {fault}.") from None


def _is_a_plan(content: dict[str, object]) -> bool:
    """A trip file's stops have a `source_id`, and a plan's have a `place`."""
    days = content.get("days")
    stops = [day.get("stops") for day in days if isinstance(day, dict)] if isinstance(days, list) else []
    rows = [stop for each in stops if isinstance(each, list) for stop in each if isinstance(stop, dict)]
    return "format" not in content and any("place" in stop and "source_id" not in stop for stop in rows)


def _recheck(data: bytes, name: str) -> int:
    try:
        stated = tripfile.read(data)
        with application():
            from backend.trips.planning import recheck_file

            findings = recheck_file(stated)
    except tripfile.BadFile as error:
        raise Refusal(f"{name} {error}.") from None
    show(findings_text(findings, stated.brief.language if stated.brief else "en"))
    return int(any(finding.severity == "error" for finding in findings))


def _judge(
    plan: str | PlanForm, name: str, city: str | None, start: dt.date | None, request: str, as_json: bool
) -> int:
    with application():
        from backend.api.errors import ApiError
        from backend.judging.payloads import CheckRequest
        from backend.judging.printing import verdict_text
        from backend.judging.services import judge_plan

        text, form = (plan, None) if isinstance(plan, str) else (None, plan)
        try:
            verdict = judge_plan(
                given=CheckRequest(text=text, plan=form, city=city and city[:200], start=start, request=request)
            )
        except ApiError as error:
            hint = " (--city)" if error.problem.code in ("no_city", "unknown_city") else ""
            raise Refusal(f"{name}: {error.problem.message}{hint}") from None
        show(verdict.model_dump_json(indent=1) + "\n" if as_json else verdict_text(verdict))
    return int(any(finding.severity == "error" for finding in verdict.findings))
