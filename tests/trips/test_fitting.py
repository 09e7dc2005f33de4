"""The routes that the editor asks before it edits, blank trips, and planning around ideas."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from backend.trips import jobs
from backend.trips.importing import plan_from_file
from backend.trips.models import Trip
from planner.itinerary import Day, Stop
from tests.support import town
from tests.support.bookings import FLAT, FLIGHT_IN, book, booking
from tests.support.trips import DAYS, Visitor, errors, refusal, stop_ids


def ask(visitor, trip, question):
    response = visitor.api("GET", f"trips/{trip['id']}/{question}")
    assert response.status_code == 200, response.content
    return response.json()


def test_a_slots_edit_and_a_suggestions_can_be_sent_as_they_come(owner, trip):
    day = ask(owner, trip, "fits/?stop=castle")["days"][1]
    slot = day["slots"][day["best"]]
    trip = owner.edit(trip, **slot["edit"])
    assert slot["start"] in [row["start"] for row in trip["plan"]["days"][1]["stops"] if row["id"] == "castle"]
    filler, *_ = ask(owner, trip, "suggestions/?day=0&before=dinner")["suggestions"]
    trip = owner.edit(trip, **filler["edit"])
    assert not errors(trip)
    assert ask(owner, trip, f"card/?place={filler['place']['id']}")["why"][0] == "You added it."


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("fits/", "invalid"),
        ("fits/?stop=gone", "no_stop"),
        ("fits/?place=node/31", "not_a_stop"),
        ("suggestions/?day=5", "no_day"),
        ("suggestions/?day=1&before=art", "other_day"),
        ("card/?place=way/404", "no_place"),
    ],
)
def test_a_bad_question_names_its_cause(owner, trip, question, code):
    assert refusal(owner.api("GET", f"trips/{trip['id']}/{question}")) == (400, code)
    assert Visitor().api("GET", f"trips/{trip['id']}/{question}").status_code == 404


def test_queries_grow_with_neither_the_stops_nor_the_ideas(owner):
    owner.api("PUT", "profile/", {})  # Or the first trip's edits would make one, for the second to read.

    def queries(days):
        trip = owner.planned_trip(f"{len(days)} days in Alderby", days)
        ideas = [{"place": FLAT | {"name": f"Flat {number}"}} for number in range(len(days) ** 2)]
        with CaptureQueriesContext(connection) as captured:
            trip = owner.edit(trip, op="add_ideas", ideas=ideas)
            owner.edit(trip, op="move", stop="art", day=len(days) - 1, best=True)
            for question in ("fits/?stop=art", "fits/?place=way/5", "suggestions/?stop=art", "card/?place=way/2"):
                ask(owner, trip, question)
        return len(captured)

    sights = [place.id for place in town.PLACES if place.kind == "sight"][:9]
    many = [Day(stops=tuple(Stop(id=f"{day}{id}", place=id, minutes=20) for id in sights)) for day in range(5)]
    assert queries(DAYS) == queries((*DAYS, *many))


def test_two_peoples_different_edits_both_survive(owner, trip):
    for edit in (
        {"op": "swap_days", "day": 0, "other": 1},
        {"op": "set_note", "day": 0, "text": "Castle day"},
        book(booking("meeting", "03-02T16:00", place=FLAT)),
        {"op": "add_ideas", "ideas": [{"place": "way/5"}]},
        {"op": "lock", "stop": "art", "locked": True},
    ):
        latest = owner.edit(trip, **edit)  # Each is made on the first revision.
    itinerary = latest["plan"]["itinerary"]
    assert (stop_ids(latest, 1), itinerary["days"][1]["note"]["text"]) == (stop_ids(trip, 0), "Castle day")
    assert (len(itinerary["bookings"]), len(itinerary["ideas"]), len(stop_ids(latest, 0))) == (1, 1, 4)
    for _ in range(5):
        latest = owner.edit(latest, op="undo")
    assert latest["plan"] == trip["plan"]


def test_the_date_chip_leaves_a_booking_on_its_date(owner, trip):
    trip = owner.edit(trip, **book(booking("ticket", "03-03T15:00", place="way/7")))
    later = owner.change(trip, field="start", start="2027-03-03")
    assert [[row["start"] for row in day["stops"] if row["booking"]] for day in later["plan"]["days"]] == [
        ["15:00"],
        [],
    ]


def test_a_blank_trip_is_filled_by_planning_around_its_ideas_and_reads_back_from_its_file(owner):
    assert refusal(owner.api("POST", "trips/blank/", {"city": "atlantis", "days": 1})) == (400, "unknown_city")
    trip = owner.api("POST", "trips/blank/", {"city": town.ID, "days": 1, "start": "2027-03-02"}).json()
    assert (trip["job"], stop_ids(trip, 0), errors(trip)) == (None, [], [])
    around = f"trips/{trip['id']}/plan-around/"
    assert refusal(owner.api("POST", around, {})) == (409, "no_ideas")
    trip = owner.edit(trip, op="batch", edits=[{"op": "add_ideas", "ideas": [{"place": FLAT}]}, book(FLIGHT_IN)])
    assert owner.api("POST", around, {}).status_code == 202
    jobs.run(job_id=Trip.objects.get(id=trip["id"]).job_id)
    trip = owner.reread(trip)
    names = [row["name"] for row in trip["plan"]["days"][0]["stops"]]
    assert (names[0], "Aunt's flat" in names, errors(trip)) == ("Alderby Airport", True, [])
    file = owner.api("GET", f"trips/{trip['id']}/export/json/").content
    assert plan_from_file(file) == Trip.objects.get(id=trip["id"]).plan
