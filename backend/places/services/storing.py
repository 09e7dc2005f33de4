"""The steps of an import. Each writes only what differs, so that repeating an import changes nothing."""

import datetime as dt
import hashlib
from collections.abc import Collection, Iterable, Mapping, Sequence

from django.contrib.gis.geos import LineString, Point

from backend.knowledge.linking import relink
from backend.places import models
from backend.places.naming import find_city, new_city_id
from backend.places.rows import differing, facts_json, place_value, set_imported
from backend.places.services.journal import BATCH, Before, addition, record
from backend.places.services.journal import take_turn as take_turn
from backend.places.services.merging import pass_to_doubles
from backend.places.services.outcome import Outcome
from backend.places.spelling import fold, spellings
from geodata.cities import city_facts
from geodata.datums import metres_between
from geodata.records import BadInput, CityFacts, MetroLine
from planner.places import Named, Place, Service, Source

OSM = "osm"
SAME_CITY_METRES = 150_000


def open_city(named: Named, facts: CityFacts) -> tuple[models.City, Outcome]:
    """The city that the data belongs to, made if it is new."""
    city = find_city(named)
    named = named.replace(names=facts.names | named.names)
    city = city or _namesake_nearby(named, facts)
    notes: tuple[str, ...] = ()
    if city is None:
        city = models.City.objects.create(
            id=new_city_id(named),
            name=named.name,
            names=named.names,
            timezone=facts.timezone,
            country=facts.country or "",
            currency=facts.currency,
            centre=Point(facts.lon, facts.lat),
            bbox=list(facts.bbox),
        )
        notes = (f"{city} is a new city, with times in {city.timezone} and prices in {city.currency}.",)
    elif (away := _metres(city, facts)) > SAME_CITY_METRES:
        raise BadInput(
            f"These places lie {away / 1000:,.0f} km from {city}, which is already loaded. "
            "Check the file and the city's name; another city of the same name needs a longer one."
        )
    outcome = Outcome(city.id, str(city), notes=notes, new_city=bool(notes))
    if named.names.keys() - city.names.keys():
        city.names = named.names | city.names
        outcome.also_changed.append("names")
    return city, outcome


def _namesake_nearby(named: Named, facts: CityFacts) -> models.City | None:
    """The data may know the city by the name that it was first loaded under."""
    near = (city for city in models.City.objects.all() if _metres(city, facts) <= SAME_CITY_METRES)
    return next((city for city in near if fold(city.name) in spellings(named)), None)


def _metres(city: models.City, facts: CityFacts) -> float:
    return float(metres_between(facts.lat, facts.lon, city.centre.y, city.centre.x))


def close_city(city: models.City, outcome: Outcome) -> None:
    """Link its places. If anything changed, record it, frame the city afresh and tell every process."""
    if relink(city=city) and not outcome.changed:
        outcome.also_changed.append("links")
    if not outcome.changed:
        return
    outcome.changes += pass_to_doubles(city)
    summary = outcome.sentence().removeprefix(f"{outcome.city_name}: ").removesuffix(".")
    batch = models.Batch(city=city, author=outcome.source, summary=f"Import: {summary}", imported=True)
    record(batch, [] if outcome.new_city else outcome.changes)
    points = city.places.filter(retired=False).order_by("source_id").values_list("point", flat=True)
    if places := [Place(id="", name="", kind="sight", lat=point.y, lon=point.x) for point in points]:
        facts = city_facts(places)
        city.centre, city.bbox = Point(facts.lon, facts.lat), list(facts.bbox)
    city.save()
    city.mark_changed()


def stored_places(city: models.City) -> dict[str, models.Place]:
    return {row.source_id: row for row in city.places.all()}


def store_places(
    city: models.City, feed: str, places: Iterable[Place], existing: Mapping[str, models.Place], outcome: Outcome
) -> None:
    """Add or update the places that a feed lists."""
    new = []
    for place in places:
        source = place.source or Source(name=feed)
        source = source.replace(date=source.date or dt.date.today())
        outcome.source = source.name
        row = existing.get(place.id)
        if row is None:
            row = models.Place(city=city, source_id=place.id, feed=feed)
            set_imported(row, place, source)
            new.append(row)
            continue
        if row.corrected:
            outcome.corrections_kept += len(row.corrected.keys() & differing(place, place_value(row)))
        if row.retired or row.feed != feed or row.as_imported != facts_json(place):
            before = Before(row)
            row.retired, row.feed = False, feed
            set_imported(row, place, source)
            row.save()
            outcome.changes += before.changes()
            outcome.updated += 1
        else:
            outcome.unchanged += 1
    outcome.added += len(models.Place.objects.bulk_create(new, batch_size=BATCH))
    outcome.changes += map(addition, new)


def retire_missing(city: models.City, feed: str, listed: Collection[str], outcome: Outcome) -> None:
    """Retire what the feed no longer lists. The rows stay, with their corrections, in case it comes back."""
    rows = city.places.filter(feed=feed, retired=False).values_list("pk", "source_id")
    gone = [pk for pk, source_id in rows if source_id not in listed]
    outcome.retired += city.places.filter(pk__in=gone).update(retired=True)
    outcome.changes += [models.Change(place_id=pk, subject="retired", before=False, after=True) for pk in gone]


def store_layer(city: models.City, feed: str, kind: models.Layer.Kind, content: bytes, outcome: Outcome) -> None:
    digest = hashlib.sha256(content).hexdigest()
    old = city.layers.defer("content").filter(kind=kind).first()
    # A sketch of the metro lines never takes the place of a real map.
    if old and (old.digest == digest or old.feed == OSM != feed):
        return
    city.layers.update_or_create(kind=kind, defaults={"feed": feed, "content": content, "digest": digest})
    outcome.also_changed.append("street network" if kind == models.Layer.Kind.STREETS else "base map")


def store_metro(city: models.City, lines: Sequence[MetroLine], outcome: Outcome) -> None:
    new = [
        (
            line.name,
            line.vehicle,
            line.colour,
            [stop.name for stop in line.stations],
            tuple((stop.lon, stop.lat) for stop in line.stations),
        )
        for line in lines
    ]
    if new != [(row.name, row.vehicle, row.colour, row.stations, row.path.coords) for row in city.metro_lines.all()]:
        city.metro_lines.all().delete()
        models.MetroLine.objects.bulk_create(
            models.MetroLine(
                city=city, name=name, vehicle=vehicle, colour=colour, stations=stations, path=LineString(points)
            )
            for name, vehicle, colour, stations, points in new
        )
        outcome.also_changed.append("metro lines")


def store_services(city: models.City, feed: str, services: Iterable[Service], outcome: Outcome) -> None:
    """Replace the feed's services from this city. The stations at both ends are stored already."""
    stations = dict(models.Place.objects.filter(feed=feed, as_imported__kind="station").values_list("source_id", "pk"))
    new = {
        service.id: {
            "source_id": service.id,
            "mode": service.mode,
            "code": service.code,
            "origin_id": stations[service.origin.id],
            "destination_id": stations[service.destination.id],
            "departs": service.departs,
            "arrives": service.arrives,
            "fare_amount": service.fare.amount if service.fare else None,
            "fare_currency": service.fare.currency if service.fare else "",
            "tags": service.tags,
        }
        for service in services
    }
    stored = models.Service.objects.filter(feed=feed, origin__city=city)
    columns = next(iter(new.values()), ["source_id"])
    if new != {row["source_id"]: row for row in stored.values(*columns)}:
        stored.delete()
        models.Service.objects.bulk_create((models.Service(feed=feed, **row) for row in new.values()), BATCH)
        outcome.also_changed.append("timetable")
