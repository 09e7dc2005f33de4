"""Storing and removing a city's timetables."""

import datetime as dt
import hashlib
from dataclasses import dataclass
from pathlib import Path

from django.db import transaction

from backend.places.models import City
from backend.places.naming import city_names, find_city
from backend.places.services.storing import take_turn
from backend.places.wording import counted
from geodata.records import BadInput
from geodata.transit.gtfs import read_gtfs
from geodata.transit.gtfs.files import Faults
from geodata.transit.gtfs.listings import name as tidied


@dataclass(frozen=True)
class Imported:
    sentence: str
    remarks: list[str]


def import_gtfs(*, path: Path, city_name: str, name: str = "", skip_bad_rows: bool = False) -> Imported:
    """It replaces the city's timetable of the same name, which is by default its agency's."""
    city = _loaded(city_name)
    feed = read_gtfs(path, lat=city.centre.y, lon=city.centre.x)
    if feed.faults.count and not skip_bad_rows:
        advice = f"{path.name} has {counted(feed.faults.count, 'bad row')}, so nothing was imported. "
        raise BadInput("\n".join([*_listed(feed.faults), advice + "Correct it, or add --skip-bad-rows."]))
    catalogue, content = feed.timetable.catalogue, feed.timetable.to_bytes()
    name, digest = tidied(name) or min(catalogue.agencies, default="Timetable"), hashlib.sha256(content).hexdigest()
    with transaction.atomic():
        take_turn()
        if changed := not city.timetables.filter(name=name, digest=digest).exists():
            city.timetables.update_or_create(name=name, defaults={"content": content, "digest": digest})
            _credit(city, name, f"Timetable: {name}")
    assert catalogue.dates
    first, last = catalogue.dates
    counts = (len(catalogue.lines), "line"), (len(catalogue.stops), "stop"), (len(feed.timetable.calendar), "trip")
    held = f"{', '.join(counted(*count) for count in counts)}, from {first} to {last}"
    skipped = f"; {counted(feed.faults.count, 'bad row')} skipped" if feed.faults.count else ""
    remarks = _listed(feed.faults)
    if last < dt.date.today():
        remarks.append("This timetable has run out, so later trips get estimates. Import a newer one.")
    if others := list(city.timetables.exclude(name=name).values_list("name", flat=True)):
        remarks.append(f"It is used together with: {'; '.join(others)}.")
    return Imported(f"{city}: {'' if changed else 'nothing changed. '}{name} has {held}{skipped}.", remarks)


@transaction.atomic
def remove_timetable(*, city_name: str, name: str) -> Imported:
    take_turn()
    city = _loaded(city_name)
    if not city.timetables.filter(name=name).delete()[0]:
        names = "; ".join(city.timetables.values_list("name", flat=True)) or "none"
        raise BadInput(f"{city} has no timetable named {name!r}. It has: {names}.")
    _credit(city, name, None)
    return Imported(f"{city}: the timetable {name} is removed.", [])


def _loaded(city_name: str) -> City:
    if city := find_city(city_names(city_name)):
        return city
    raise BadInput(f"{city_name} is not loaded. Import the city first, and then its timetable.")


def _credit(city: City, name: str, credit: str | None) -> None:
    city.refresh_from_db()
    city.credits = {feed: text for feed, text in (city.credits | {f"gtfs:{name}": credit}).items() if text}
    city.save(update_fields=["credits"])
    city.mark_changed()


def _listed(faults: Faults) -> list[str]:
    more = faults.count - len(faults.lines)
    return [*faults.lines, *([f"… and {more:,} more."] if more else [])]
