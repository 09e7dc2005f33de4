"""Cities and trips in bulk. A few trips are really planned, and PostgreSQL copies those."""

import datetime as dt
import secrets
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Model

from backend.accounts.travellers import VISITOR, Traveller
from backend.places import models as stored
from backend.places import selectors as places
from backend.places.services import import_chinatravel
from backend.sharing.models import Share
from backend.traces.models import Trace
from backend.trips import jobs, starting
from backend.trips.models import Job, Revision, Trip
from benchmarks.towns import load_invented

CITIES: tuple[str, ...] = ("Alderby", "Birchester", "Cedarholm", "Damsonfield", "Elmstead")
CITIES += ("Firwick", "Gorsemouth", "Hazelford", "Ivybourne", "Juniperton")
PLACES_A_CITY = 1200
WISHES = ("2 days in {}, we like museums", "3 days in {} for 2 people", "5 days in {} for 2 people, we like parks")
_PLANNED = "0" * 32  # The visitor whose trips are copied.


def seed(sandbox: Path | None, trips: int, progress: Callable[[str], None]) -> dict[str, int]:
    progress("Loading ten cities…")
    if sandbox:
        import_chinatravel(folder=sandbox)
    else:
        load_invented(CITIES, PLACES_A_CITY)
    progress(f"Planning {len(requests())} trips, and copying them to make {trips:,}…")
    for number, text in enumerate(requests()):
        start = dt.date.today() + dt.timedelta(days=5 + 12 * number)  # Over a year, so some are being rechecked.
        brief = starting.brief_for(text=text, start=start, answers={}, hints=())
        trip = starting.create_trip(traveller=Traveller(visitor=_PLANNED), brief=brief)
        jobs.run(job_id=trip.job_id or 0)
    add_trips(trips)
    return size()


def requests() -> list[str]:
    return [wish.format(city.name_in("en")) for wish in WISHES for city in places.list_cities()]


def size() -> dict[str, int]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database()) / 1000000")
        (megabytes,) = cursor.fetchone()
    counted = {"cities": stored.City, "places": stored.Place, "trips": Trip}
    return {name: model.objects.count() for name, model in counted.items()} | {"database MB": int(megabytes)}  # type: ignore[attr-defined]


def add_trips(total: int) -> None:
    """Each has a visitor of its own, a revision, a finished job with its trace, and a public link."""
    with connection.cursor() as cursor:
        cursor.execute(
            """CREATE TEMPORARY TABLE copies AS
            SELECT gen_random_uuid() AS copy, id AS original FROM trips_trip, generate_series(1, %(wanted)s) AS round
            WHERE visitor = %(planned)s ORDER BY round LIMIT %(wanted)s""",
            {"wanted": total - Trip.objects.count(), "planned": _PLANNED},
        )
        _copy(Trip, "JOIN copies ON original = id", id="copy", visitor="md5(copy::text)", job_id="NULL")
        for model in (Revision, Job):
            _copy(model, "JOIN copies ON original = trip_id", id=None, trip_id="copy")
        _copy(Trace, "JOIN copies ON original = trip_id", id="gen_random_uuid()", trip_id="copy", job_id="NULL")
        cursor.execute("SELECT copy FROM copies")
        Share.objects.bulk_create([Share(trip_id=id) for (id,) in cursor.fetchall()], batch_size=5000)
        cursor.execute("DROP TABLE copies")
    _settle()


def multiply_places(times: int) -> None:
    """Each city gets that many times its places, as branches of the same names nearby."""
    _copy(
        stored.Place,
        f"CROSS JOIN generate_series(2, {times}) AS branch WHERE kind <> 'station'",
        id=None,
        source_id="source_id || '/' || branch",
        name="name || ' ' || branch",
        search_text="regexp_replace(search_text, '([^\\n])\\n', '\\1 ' || branch || E'\\n', 'g')",
        point="ST_Translate(point, (random() - 0.5) / 50, (random() - 0.5) / 50)",
        prominence="prominence * random()",
    )
    for city in stored.City.objects.all():
        city.mark_changed()
    _settle()


def copies() -> list[Trip]:
    """In an order that has nothing to do with their cities or sizes."""
    trips = Trip.objects.filter(share__isnull=False).select_related("share")
    return list(trips.only("visitor", "city_json", "share__token").order_by("id")[:5000])


def cookies_of(visitor: str) -> dict[str, str]:
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[VISITOR] = visitor
    session.create()
    return {settings.SESSION_COOKIE_NAME: session.session_key, settings.CSRF_COOKIE_NAME: secrets.token_hex(16)}


def _copy(model: type[Model], joined: str, **changed: str | None) -> None:
    """`changed` has SQL for the columns that differ, and None for those that the database fills."""
    columns = {str(field.column): f'"{field.column}"' for field in model._meta.concrete_fields} | changed
    filled = {f'"{name}"': value for name, value in columns.items() if value}
    table = model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(filled)}) SELECT {', '.join(filled.values())} FROM {table} {joined}"
        )


def _settle() -> None:
    """Now, so that the database does not catch up during a measurement."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
