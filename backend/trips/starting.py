"""Making a trip from a request."""

import datetime as dt
from collections.abc import Mapping, Sequence

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.places.selectors import Gazetteer, get_city
from backend.profiles.services import with_profile
from backend.trips import jobs
from backend.trips.models import Trip
from backend.trips.planning import read_request
from planner.brief import Brief, Origin
from planner.conversation.hints import hinted_city, with_hints
from planner.reading import Unreadable


def brief_for(*, text: str, start: dt.date | None, answers: Mapping[str, str], hints: Sequence[str]) -> Brief:
    """What the words ask for, and then what their pictures add. Raises `Unreadable`."""
    gazetteer, today = Gazetteer(), dt.date.today()
    try:
        brief = read_request(text=text, start=start, answers=answers)
    except Unreadable as error:
        if not hints or error.code not in ("empty", "no_city"):
            raise
        brief = _read_beside_pictures(text, start, answers, hints)
    brief, unused = with_hints(brief, hints, gazetteer=gazetteer, today=today)
    return brief.replace(unread=(*brief.unread, *unused))


def _read_beside_pictures(text: str, start: dt.date | None, answers: Mapping[str, str], hints: Sequence[str]) -> Brief:
    """Pictures may name the city, and may be all that there is."""
    hinted = None if "city" in answers else hinted_city(hints, gazetteer=Gazetteer(), today=dt.date.today())
    answers = {**answers, "city": hinted[0]} if hinted else answers
    if text.strip():
        brief = read_request(text=text, start=start, answers=answers)
    else:
        told = read_request(text=", ".join(hints), start=start, answers=answers)
        brief = Brief(city=told.city, language=told.language, start=start, origins={"city": Origin(how="stated")})
    return brief.replace(origins={**brief.origins, "city": hinted[1]}) if hinted else brief


@transaction.atomic
def create_trip(*, traveller: Traveller, brief: Brief) -> Trip:
    trip = Trip(owner_id=traveller.user_id, visitor=traveller.visitor)
    trip.set_brief(with_profile(traveller=traveller, brief=brief), get_city(brief.city))
    trip.save(force_insert=True)
    jobs.queue(trip)
    return trip
