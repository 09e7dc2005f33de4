"""Each parser of ours, called as the product calls it. It may answer or refuse; anything else is a find."""

import datetime as dt
import io
import json
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from backend.accounts.models import User
from backend.backups import archive, restoring
from backend.mcp import travelling
from backend.runtime.console import Refusal
from geodata.placefiles.cells import BadCell
from geodata.placefiles.entries import read_places_file
from geodata.placefiles.hours import typed_hours
from geodata.records import BadInput
from geodata.routefiles import read_route_text, read_routes_file
from planner import hours, jsontext
from planner.chips import chips
from planner.reading import Unreadable, read
from tests.chat.talk import Talk
from tests.exchange.files import send
from tests.fuzzing import seeds
from tests.support import gtfs, town, towns
from tests.support.mcp import Agent
from tests.support.trips import CITY, TUESDAY, Visitor
from tests.words import atlas

WORLD = atlas.Atlas(atlas.CITIES, atlas.PLACES)


class Refused(Exception):
    """An answer of 4xx, or a tool's error."""


@dataclass(frozen=True)
class Target:
    parse: Callable
    seeds: Callable
    refusals: tuple = (Refused,)
    cost: int = 1
    """A slow target is run this many times less often."""

    def samples(self):
        return [each if isinstance(each, bytes) else each.encode() for each in self.seeds()]

    def accepts(self, scene, data):
        try:
            self.parse(scene, data)
        except self.refusals:
            return False
        return True


class Scene:
    """A signed-in traveller with a trip in Alderby. What people send goes through the API, and so to the database."""

    def __init__(self):
        town.load_town()
        towns.load_towns(towns.BIRCHFORD, towns.HOME)
        self.owner = Visitor()
        self.owner.sign("signup")
        self.trip = self.owner.planned_trip()["id"]
        self.agent = Agent(User.objects.get())


def _text(data):
    """The API lets no NUL or broken character reach a reader of text."""
    return data.decode(errors="ignore").replace("\0", "")


def _answered(response):
    assert response.status_code < 500, response.content
    if response.status_code >= 400:
        raise Refused(response.content)
    return response.json()


def _request(scene, data):
    brief = read(_text(data), gazetteer=WORLD, today=atlas.TODAY)
    type(brief).model_validate_json(brief.model_dump_json())
    chips(brief, cities=WORLD.cities(), places={place.id: place for place in WORLD.places(brief.city)})


def _chat(scene, data):
    talk = Talk()
    for line in filter(str.strip, _text(data).split("\n")[:4]):
        talk.say(line)
        type(talk.brief).model_validate_json(talk.brief.model_dump_json())


def _upload(path, packed=bytes):
    return lambda scene, data: _answered(send(scene.owner, path.format(trip=scene.trip), packed(data), name="file"))


def _pasted(path, **more):
    return lambda scene, data: _answered(scene.owner.api("POST", path, {"text": _text(data), **more}))


def _on_disk(reader, packed=bytes):
    def parse(scene, data):
        with tempfile.NamedTemporaryFile() as file:
            file.write(packed(data))
            file.flush()
            reader(Path(file.name))

    return parse


def _places(path):
    read_places_file(path, currency="EUR")


def _hours(scene, data):
    hours.open_spans(_text(data), dt.date(2028, 2, 29), CITY)  # OpenStreetMap's hours arrive unchecked.
    if not hours.hours_problem(text := typed_hours(_text(data))):
        hours.open_spans(text, TUESDAY, CITY)
        hours.dependable_spans(text, None, CITY)


def _manifest(scene, data):
    """Under a good seal, without which no manifest is read."""
    with tempfile.TemporaryDirectory() as folder:
        with archive.writing(path := Path(folder) / "backup") as writer:
            for name, content in ((archive.DUMP, b""), (archive.SECRET_KEY, b""), (archive.MANIFEST, data)):
                writer.add(name, io.BytesIO(content))
        with archive.reading(path) as backup:
            restoring.require_known(backup.manifest)


def _tool(scene, data):
    try:
        call = json.loads(data.replace(b"TRIP", scene.trip.encode()))
    except (ValueError, RecursionError):
        raise Refused from None
    with mock.patch.object(travelling, "PATIENCE_SECONDS", 0):  # There is no worker to wait for.
        answer = _answered(scene.agent.send("tools/call", call))
    assert answer.get("error", {}).get("code") != -32603, answer
    if "error" in answer or answer["result"].get("isError"):
        with suppress(KeyError, jsontext.BadJson):
            assert jsontext.load(answer["result"]["content"][0]["text"].encode())["error"]["code"] != "server_error"
        raise Refused(answer)


_FILE = (BadInput,)
_SAVED = "trips/{trip}/saved-places/preview/"
TARGETS = {
    "request": Target(_request, lambda: seeds.REQUESTS, (Unreadable,)),
    "chat": Target(_chat, lambda: seeds.TURNS, (Unreadable,), cost=4),
    "trip-file": Target(_upload("trips/import/"), seeds.trip_files, cost=4),
    "saved-places": Target(_upload(_SAVED), seeds.saved_files),
    "saved-archive": Target(
        _upload(_SAVED, seeds.zipped),
        lambda: [seeds.joined({"doc.kml": seeds.sample("places.kml"), "Saved/a.csv": seeds.sample("takeout.csv")})],
        cost=4,
    ),
    "calendar": Target(_upload("trips/{trip}/calendar-bookings/preview/"), seeds.calendars, cost=2),
    "reviews": Target(_upload("profile/reviews/"), lambda: seeds.REVIEWS, cost=2),
    "post": Target(_pasted("collections/"), lambda: seeds.POSTS, cost=2),
    "itinerary": Target(_pasted("check/", city=town.ID), lambda: seeds.ITINERARIES, cost=2),
    "place-file": Target(_on_disk(_places), lambda: (seeds.PLACES_CSV, seeds.GEOJSON), _FILE),
    "place-workbook": Target(
        _on_disk(_places, seeds.zipped), lambda: seeds.workbooks("name,lat,lon\nOld Mill,61.5,25.5"), _FILE, cost=2
    ),
    "gtfs": Target(_on_disk(gtfs.read, seeds.zipped), seeds.feeds, _FILE, cost=4),
    "route-file": Target(lambda scene, data: read_routes_file(data, "file"), seeds.route_files, _FILE),
    "route-text": Target(lambda scene, data: read_route_text(_text(data)), lambda: [seeds.ROUTE_TEXT], _FILE),
    "hours": Target(_hours, lambda: seeds.HOURS, (BadCell,)),
    "manifest": Target(_manifest, seeds.manifests, (Refusal,), cost=2),
    "mcp": Target(_tool, seeds.tool_calls, cost=2),
}
