"""One request, planned as a job would plan it."""

import datetime as dt
import secrets

from backend.accounts.travellers import Traveller
from backend.profiles.services import save_profile, with_profile
from backend.trips import planning
from backend.trips.leanings import Asker
from planner.itinerary import Trip
from planner.places import Place
from planner.profiles.profile import Profile

# A Tuesday in May, far enough ahead that nothing is booked or forecast.
START = dt.date(2030, 5, 14)


def someone(profile: Profile) -> Traveller:
    traveller = Traveller(visitor=secrets.token_hex(16))
    save_profile(traveller=traveller, stated=profile)
    return traveller


def planned(text: str, asker: Asker) -> Trip:
    brief = with_profile(traveller=asker.traveller, brief=planning.read_request(text=text, start=START))
    return planning.plan_brief(brief=brief, progress=lambda _: None, asker=asker)


def sights_of(trip: Trip) -> list[Place]:
    stops = (trip.places[stop.place] for day in trip.itinerary.days for stop in day.stops)
    return [place for place in stops if place.kind == "sight"]


def errors_in(trip: Trip) -> int:
    return sum(finding.severity == "error" for finding in planning.findings_of(trip, planning.schedule_of(trip)))
