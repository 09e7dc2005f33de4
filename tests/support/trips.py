"""A fixed trip in Alderby, and a browser-like API client that can hold it."""

import datetime as dt
import json
from unittest import mock

from django.test import Client

from geodata.streets import StreetTravel
from planner.brief import Brief
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.places import City
from tests.support import town

CITY = City(
    id=town.ID, name=town.NAME, timezone="Europe/Helsinki", country="FI", currency="EUR", lat=town.LAT, lon=town.LON
)
PLACES = {place.id: place for place in town.PLACES}
TRAVEL = StreetTravel(CITY, None)
TUESDAY = dt.date(2027, 3, 2)
PASSWORD = "a long walk by the river"

DAYS = (
    Day(
        start=9 * 60 + 30,
        breakfast=30,
        hotel="node/31",
        stops=(
            Stop(id="cathedral", place="way/1", minutes=45),
            Stop(id="art", place="way/2", minutes=90, not_before=10 * 60 + 40),
            Stop(id="lunch", place="node/22", minutes=60, meal="lunch", not_before=12 * 60 + 30),
            Stop(id="castle", place="way/4", minutes=120, mode="walk"),
            Stop(id="dinner", place="node/21", minutes=75, meal="dinner", not_before=18 * 60, mode="walk"),
        ),
        mode="walk",
    ),
    Day(
        start=9 * 60 + 30,
        hotel="node/31",
        stops=(
            Stop(id="garden", place="way/8", minutes=90, mode="walk"),
            Stop(id="lunch2", place="node/24", minutes=60, meal="lunch", not_before=12 * 60),
            Stop(id="science", place="way/9", minutes=120),
        ),
    ),
)


def sample_trip(*, days=DAYS, brief=None, city=CITY, places=PLACES):
    itinerary = Itinerary(days=days)
    brief = brief or Brief(city=city.id, days=len(days), start=TUESDAY)
    return Trip(city=city, brief=brief, itinerary=itinerary, places={id: places[id] for id in itinerary.place_ids})


def finish_job(trip_id, days=DAYS):
    """Run a trip's latest job, with the fixed days in place of the solver's."""
    from backend.places import selectors
    from backend.trips import jobs, models

    def fixed(*, brief, **_):
        places = {place.id: place for place in selectors.city_places(town.ID)}
        return sample_trip(days=days[: brief.days], brief=brief, city=selectors.get_city(town.ID), places=places)

    with mock.patch.object(jobs, "plan_brief", fixed):
        jobs.run(job_id=models.Trip.objects.get(id=trip_id).job_id)


class Visitor(Client):
    """Keeps cookies and sends the CSRF header, as the front end does."""

    def __init__(self, **defaults):
        super().__init__(enforce_csrf_checks=True, **defaults)

    def api(self, method, path, body=None):
        token = self.cookies.get("csrftoken")
        headers = {"X-CSRFToken": token.value} if token else {}
        data = "" if body is None else json.dumps(body)
        return self.generic(method, f"/api/v1/{path}", data, "application/json", headers=headers)

    def request_trip(self, text="2 days in Alderby"):
        response = self.api("POST", "trips/", {"text": text, "start": TUESDAY.isoformat()})
        assert response.status_code == 202, response.content
        return response.json()

    def planned_trip(self, text="2 days in Alderby", days=DAYS):
        trip = self.request_trip(text)
        finish_job(trip["id"], days)
        return self.reread(trip)

    def reread(self, trip):
        response = self.api("GET", f"trips/{trip['id']}/")
        assert response.status_code == 200, response.content
        return response.json()

    def try_edit(self, trip, **edit):
        return self.api("POST", f"trips/{trip['id']}/edits/", {"base_revision": trip["revision"], "edit": edit})

    def edit(self, trip, **edit):
        response = self.try_edit(trip, **edit)
        assert response.status_code == 200, response.content
        return response.json()

    def change(self, trip, **change):
        response = self.api("POST", f"trips/{trip['id']}/brief/", {"base_revision": trip["revision"], "change": change})
        assert response.status_code == 200, response.content
        return response.json()

    def sign(self, way, email="ada@example.org", password=PASSWORD):
        return self.api("POST", f"account/{way}/", {"email": email, "password": password})


def stop_ids(trip, day):
    return [stop["id"] for stop in trip["plan"]["itinerary"]["days"][day]["stops"]]


def errors(trip):
    return [finding for finding in trip["plan"]["findings"] if finding["severity"] == "error"]


def refusal(response):
    return response.status_code, response.json()["error"]["code"]
