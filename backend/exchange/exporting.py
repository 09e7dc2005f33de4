"""A trip as a file. The API and the command line both come this way."""

import re

from backend.api.errors import ApiError
from backend.api.language import as_read
from backend.exchange.formats import Format
from backend.places.selectors import credits_for
from backend.sharing.payloads import SharedTrip
from backend.sharing.redacting import Disclosure, redacted
from backend.trips.models import Trip
from backend.trips.planning import findings_of, schedule_of
from backend.trips.presenting import plan_as_scheduled, seen_by, title_of
from backend.trips.refusals import plan_of
from geodata.exports.calendar import write_calendar
from geodata.exports.geographic import write_geojson, write_gpx, write_kml
from geodata.exports.rows import Export
from geodata.exports.spreadsheet import write_spreadsheet
from geodata.uploads import words
from planner import tripfile
from planner.privacy import without_profile

_WRITERS = {
    "ics": write_calendar,
    "gpx": write_gpx,
    "kml": write_kml,
    "geojson": write_geojson,
    "csv": write_spreadsheet,
}


def export_trip(trip: Trip, form: Format, *, private: bool = True) -> bytes:
    """The trip need not be saved. Without `private`, the file has only what a public link would show."""
    if form == "ics":
        require_dates(trip)
    export = export_of(trip, private=private, translated=form != "json")
    if form == "json":
        findings = findings_of(export.trip, export.schedule)
        return tripfile.write(
            export.trip, export.schedule, findings, {"title": trip.title} if trip.title else {}
        ).encode()
    if form in _WRITERS:
        return _WRITERS[form](export)
    # Imported late: Typst and folium take a while to load.
    from backend.exchange.booklet import write_booklet
    from backend.exchange.standalone import write_page

    return (write_booklet if form == "pdf" else write_page)(export, _as_shown(trip, export))


def export_of(trip: Trip, *, private: bool, translated: bool = False) -> Export:
    """`translated` puts it in the language of whoever asks, where the request says which that is."""
    plan = plan_of(trip) if private else redacted(plan_of(trip), Disclosure())
    plan = as_read(plan) if translated else plan
    return Export(
        title=trip.title or title_of(plan.city, plan.brief),
        trip=seen_by(trip, plan) if private else without_profile(plan),
        schedule=schedule_of(plan),
        attribution=credits_for(plan),
        key=str(trip.id),
        revision=trip.revision,
        changed_at=trip.updated_at,
    )


def require_dates(trip: Trip) -> None:
    if (brief := plan_of(trip).brief).start is None:
        raise ApiError("no_dates", words("no_dates", brief.language), status=409)


def file_name(trip: Trip, form: Format) -> str:
    """Only letters, digits and hyphens, which mean nothing to a header, a shell or a file system."""
    stem = "-".join(re.findall(r"[^\W_]+", trip.title or title_of(trip.city, trip.brief)))
    return f"{stem[:60].strip('-') or 'trip'}.{form}"


def _as_shown(trip: Trip, export: Export) -> SharedTrip:
    plan = export.trip
    return SharedTrip(
        title=export.title,
        language=plan.brief.language,
        city=plan.city,
        party=plan.brief.party,
        plan=plan_as_scheduled(trip, plan, export.schedule, ask_model=False),
        attribution=export.attribution,
    )
