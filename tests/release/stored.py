"""What a release recorded, and the parts of the API's answers that come from storage and not from computing."""

import json
from pathlib import Path

from django.apps import apps

from tests.release.furnishing import client_of
from tests.support.company import ok

RELEASES = sorted((Path(__file__).parent / "releases").glob("*"))

_TRIP = ("revision", "role", "brief", "plan.itinerary", "plan.places", "can_undo", "can_redo")
_STORED = {
    "account/": ("user",),
    "bin/": ("trips.trip.id", "trips.trip.title"),
    "profile/": ("profile", "places.id", "places.stars"),
    "collections/{collections}/": ("title", "clippings.name", "clippings.tip", "clippings.avoid"),
    "library/{library}/": ("title", "kind"),
    "trips/{trips}/": (*_TRIP, "title"),
    "trips/{tour}/": _TRIP,
    "trips/{walk}/": _TRIP,
    "trips/{theme}/": _TRIP,
    "trips/{theme}/story/": ("theme",),
    "trips/{trips}/history/": ("versions.number", "versions.by"),
    "trips/{trips}/people/": ("people.name", "people.role"),
    "trips/{trips}/chat/": ("turns.text", "turns.lines"),
    "trips/{theme}/chat/": ("turns.text", "turns.lines", "turns.version"),
    "trips/{trips}/expenses/": ("ledger.expenses",),
    "trips/{trips}/checklist/": ("items",),
    "trips/{trips}/pictures/": ("ids",),
    "shared/{shared}/": ("title", "plan.itinerary"),
}


def recorded(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def row_counts():
    ours = [app for app in apps.get_app_configs() if app.name.startswith("backend.")]
    return {model._meta.db_table: model._base_manager.count() for app in ours for model in app.get_models()}


def answers(people):
    """By person and path, the value of each stored field."""
    found = {}
    for who, person in people.items():
        for route, fields in _STORED.items():
            if who == "account" or not any(f"{{{trip}}}" in route for trip in ("tour", "walk", "theme")):
                answer = ok(client_of(person).api("GET", path := route.format(**person["ids"])))
                found[f"{who} {path}"] = {field: value_at(answer, field) for field in fields}
    return found


def value_at(value, field):
    if isinstance(value, list):
        return [value_at(each, field) for each in value]
    first, _, rest = field.partition(".")
    return value_at(value[first], rest) if rest else value[first]


def as_then(now, then):
    """Without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now
