"""A site with something in every table: invented towns, an account and a visitor with one of everything each."""

import datetime as dt
import json
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

from django.utils import timezone
from PIL import Image

from backend.accounts import invitations
from backend.accounts.models import Invitation, User
from backend.embeddings.models import CityVectors
from backend.fetching.models import Article, Fetch, FetchedCity
from backend.fetching.wanting import Wanted
from backend.knowledge.models import Telling
from backend.places import services as places
from backend.places.services.imports import import_cities
from backend.traces.models import Spend
from backend.transit.importing import import_gtfs
from backend.transit.models import QuotedRoute
from backend.trips import advising, jobs, models
from backend.watching import rechecking
from geodata.fetching.nominatim import Settlement
from geodata.records import MetroLine
from geodata.routers.protocol import Quote
from tests.exchange.files import exported, send
from tests.library.conftest import load_routes
from tests.stories.alderby import PLACES
from tests.support import gtfs, town, towns
from tests.support.company import call, expense, invitation, joined, member_id, ok, public_token, token_of
from tests.support.pictures import saved
from tests.support.trips import PASSWORD, TUESDAY, Visitor

EMAIL = "ada@example.org"
PROFILE = {"diets": ["vegetarian"], "companions": [{"name": "Aunt Zelda", "diets": ["halal"]}]}
POST = "Hidden Alderby\n\nFounder's Statue: go at dusk.\nNoodle House: the best dumplings.\nSkip the Water Tower.\n"
FLIGHT = {
    "kind": "flight",
    "title": "AY101",
    "origin": "Oslo",
    "destination": town.NAME,
    "direction": "arrive",
    "start": {"time": "2027-03-02T05:00", "zone": "Europe/Oslo"},
    "end": {"time": "2027-03-02T07:30"},
    "reference": "INVENTED1",
    "cost": {"amount": 12900, "currency": "EUR"},
}
TICKET = {"kind": "ticket", "title": "Night tour", "place": "way/7", "start": {"time": "2027-03-03T18:00"}}
EDITS = (
    {"op": "add_bookings", "bookings": [FLIGHT, TICKET]},
    {"op": "set_note", "text": "Bring the 护照", "private": True},
    {"op": "set_note", "text": "Use the <b>north</b> gate", "stop": "castle"},
    {"op": "add", "place": {"name": "Gran's", "lat": 61.501, "lon": 25.502}, "day": 1},
    {"op": "add_ideas", "ideas": [{"place": "way/5", "note": "If it is dry"}]},
    {"op": "pin", "stop": "art", "time": "11:00"},
    {"op": "lock", "stop": "castle", "locked": True},
    {"op": "set_length", "stop": "garden", "minutes": 60},
)


def furnish():
    """Gives each person's cookies, and the ids of their things by the word that comes before them in a path."""
    _load_towns()
    account, visitor = Visitor(), Visitor()
    ok(account.sign("signup", EMAIL))
    places.appoint_curator(user=User.objects.get(username=EMAIL))
    token = ok(account.api("POST", "account/tokens/", {"name": "Laptop"}))
    people = {"account": _belongings(account), "visitor": _belongings(visitor)}
    people["account"] |= {"email": EMAIL, "password": PASSWORD, "secret": token["secret"]}
    from_outside = _from_outside(people["account"]["ids"]["trips"])
    for person in people.values():
        person["ids"] |= from_outside | {"tokens": token["id"]}
    for name, text in {
        "tour": "4 days from Homeby: 2 nights in Alderby, then Birchford",
        "walk": "A 3-hour walk in Alderby from 10am",
        "theme": "A Varpunen tour of Alderby",
    }.items():
        people["account"]["ids"][name] = _solved(account, account.request_trip(text))["id"]
    themed = {"id": people["account"]["ids"]["theme"]}
    ok(call(account, "POST", themed, "chat/", {"text": "Make it relaxed, and no parks"}))
    _solved(account, themed)
    _curate()
    for person in people.values():
        person["ids"]["proposals"] = _proposal(person["ids"]["trips"])
    return people


def client_of(person):
    client = Visitor()
    client.cookies.load(person["cookies"])
    return client


def trip_files(people):
    client, ids = client_of(people["account"]), people["account"]["ids"]
    trips = {"city": ids["trips"], "tour": ids["tour"], "walk": ids["walk"]}
    return {name: json.loads(exported(client, {"id": id}, "json").content) for name, id in trips.items()}


def _load_towns():
    double = PLACES["way/7"].replace(id="node/70", prominence=0.1)
    towns.load_towns(towns.BIRCHFORD, towns.HOME)
    metro = MetroLine(
        "Harbour line", (PLACES["node/41"], PLACES["node/41"].replace(id="node/42", name="Pier", lat=61.49))
    )
    data = town.town_data((*PLACES.values(), double, metro.stations[1]))
    train = towns.train(towns.ALDERBY, towns.BIRCHFORD, 17 * 60, 45, 14)
    there = town.town_data(towns.places_of(towns.BIRCHFORD))
    there = replace(
        there, facts=replace(there.facts, lat=towns.BIRCHFORD.lat, names=towns.BIRCHFORD.names), basemap=None
    )
    cities = {town.NAME: replace(data, metro=(metro,), services=(train,)), towns.BIRCHFORD.name: there}
    import_cities(cities=cities, feed="survey")
    with tempfile.TemporaryDirectory() as folder:
        import_gtfs(path=gtfs.alderby_buses(every=60).write(Path(folder)), city_name=town.NAME)
    load_routes()


def _solved(person, trip):
    jobs.run(job_id=models.Trip.objects.get(id=trip["id"]).job_id)
    trip = person.reread(trip)
    assert trip["job"]["state"] == "done", trip["job"]
    return trip


def _belongings(person):
    ok(person.api("PUT", "profile/", PROFILE))
    ok(person.api("PUT", "profile/rating/", {"city": town.ID, "place": "way/2", "stars": 5}))
    trip = person.planned_trip("2 days in Alderby for two, museums, under €900, no nightlife, somewhere quiet")
    for edit in EDITS:
        trip = person.edit(trip, **edit)
    ok(call(person, "POST", trip, "chat/", {"text": "Why is Alder Castle on day 1?"}))
    editor = joined(person, trip, "editor", "Ben")
    editor.edit(editor.reread(trip), op="set_note", text="第二天慢一点", day=1)
    trip = person.edit(person.edit(person.reread(trip), op="remove", stop="dinner"), op="undo")
    ok(call(person, "PATCH", trip, "", {"title": "Alderby 桤木镇"}))
    ok(call(person, "POST", trip, "expenses/", expense("3000", "JPY", rate="0.006", title="Sweets")))
    ledger = ok(call(person, "POST", trip, "expenses/", expense(title="Lunch", day=0)))["ledger"]
    items = ok(call(person, "POST", trip, "checklist/", {"group": "pack", "texts": ["Umbrella"]}))["items"]
    ok(send(person, f"trips/{trip['id']}/pictures/", saved(Image.new("RGB", (64, 48), "teal"))))
    ok(call(person, "GET", trip, "alternatives/"))
    for advice in models.Advice.objects.filter(trip_id=trip["id"]):
        advising.work(advice_id=advice.pk)
    collection = ok(person.api("POST", "collections/", {"text": POST}))
    binned = ok(call(person, "POST", trip, "duplicate/", {"title": "In the bin"}))
    ok(call(person, "DELETE", binned))
    ids = {
        "trips": trip["id"],
        "bin": binned["id"],
        "cities": town.ID,
        "collections": collection["id"],
        "clippings": collection["clippings"][0]["id"],
        "library": ok(call(person, "PUT", trip, "publication/", {"title": "Two days"}))["entries"][0]["id"],
        "places": ok(person.api("GET", "profile/"))["places"][0]["id"],
        "people": member_id(person, trip, "Ben"),
        "expenses": ledger["expenses"][0]["id"],
        "checklist": items[0]["id"],
        "pictures": models.Trip.objects.get(id=trip["id"]).pictures.get().pk,
        "shared": public_token(person, trip, notes=True),
        "invitations": invitation(person, trip, "viewer"),
        "calendars": token_of(ok(call(person, "POST", trip, "subscription/"))["url"]).removesuffix(".ics"),
        "versions": 1,
    }
    return {"cookies": _cookies(person), "editor": {"cookies": _cookies(editor)}, "ids": ids}


def _cookies(client):
    return {name: cookie.value for name, cookie in client.cookies.items()}


def _curate():
    town.correct("way/9", hours="Tu 10:00-18:00")
    town.hide("node/11")
    places.report_place(city_id=town.ID, place_id="way/6", kind="hours", text="Shut at five")
    places.find_pairs()
    places.count_usage()
    invitations.issue(Invitation(email="grace@example.org"))


def _proposal(trip_id):
    """The curator has just closed one of its stops."""
    eve = dt.datetime.combine(TUESDAY - dt.timedelta(days=2), dt.time(12), dt.UTC)
    with mock.patch.object(timezone, "now", lambda: eve):
        rechecking.recheck(trip_id=trip_id)
    return models.Trip.objects.get(id=trip_id).proposals.get().pk


def _from_outside(trip_id):
    """What only an outside service or a model would fill."""
    point = {"lat": town.LAT, "lon": town.LON, "bbox": (25.48, 61.488, 25.52, 61.512)}
    settlement = Settlement(id="R1", name=town.NAME, country="FI", **point).model_dump(mode="json")
    FetchedCity.objects.create(city_id=town.ID, osm_id="R1", settlement=settlement)
    wanted = Wanted(name=town.NAME).model_dump(mode="json")
    fetch = Fetch.objects.create(wanted=wanted, state="asking", candidates=[settlement])
    picture = saved(Image.new("RGB", (8, 8)), "JPEG")
    article = Article.objects.create(item="Q1", summaries={"en": {"text": "An invented castle."}}, picture=picture)
    quote = Quote(seconds=300, metres=400).model_dump(mode="json")
    QuotedRoute.objects.create(city_id=town.ID, question="invented", provider="OSRM", quote=quote)
    CityVectors.objects.create(city_id=town.ID, model="invented", keys=bytes(8), vectors=bytes(32))
    Telling.objects.create(trip_id=trip_id, digest="invented", script={}, text="A tale.", done=True)
    models.Narration.objects.create(trip_id=trip_id, digest="invented", state="done", text="A day.")
    Spend.objects.create(day=TUESDAY, amount="0.25")
    return {"fetches": str(fetch.id), "articles": article.item}
