"""Learning from trips' revisions, after the fact, so that an edit never waits for it."""

import datetime as dt
import uuid
from collections.abc import Iterable, Iterator

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.profiles.models import MAX_IMPRESSIONS, Impression, Profile
from backend.profiles.remembering import impression_of, locked_profile, remember
from backend.profiles.selectors import rows_of
from backend.trips import revisions
from backend.trips.models import Trip
from backend.trips.selectors import memberships, owns
from planner import itinerary, placeids
from planner.places import Place

# Edits in which the traveller chose among places. Dropping a day or taking the solver's plan says nothing of taste.
_BY_HAND = ("add", "remove", "swap", "batch", "chat", "lock", "pin", "move")
_TRIPS_AT_ONCE = 10
_Stops = dict[tuple[str, str], Place]


def study_trips(*, traveller: Traveller) -> None:
    """Those that have changed or ended since they were last looked at."""
    if traveller.is_nobody or ((row := rows_of(traveller).first()) and not row.stated.learning):
        return
    studied = row.studied if row else {}
    states = _states(traveller)
    # A trip's first revision is its first plan.
    if not (news := [id for id, state in states.items() if state != studied.get(id) and (state[0] > 1 or state[1])]):
        return
    with transaction.atomic():
        row = locked_profile(traveller)
        for trip in Trip.objects.filter(id__in=news[:_TRIPS_AT_ONCE]).order_by("updated_at"):
            id = str(trip.id)
            (after, was_over), over = row.studied.get(id, (0, False)), states[id][1]
            if trip.plan and row.stated.learning and row.impressions.count() < MAX_IMPRESSIONS:
                _study(row, traveller, trip, trip.plan, after, ended=bool(over and not was_over))
            row.studied[id] = [trip.revision, over]
        row.save(update_fields=["studied"])


def pass_over_trips(row: Profile) -> None:
    """Learn nothing from what has happened so far. The caller saves the row."""
    row.studied = _states(Traveller(user_id=row.user_id, visitor=row.visitor), binned=True)


def _states(traveller: Traveller, *, binned: bool = False) -> dict[str, list[int]]:
    """Each trip's revision and whether it has been travelled, the latest first."""
    own, joined = owned_by(traveller), memberships(traveller).values("trip_id")
    trips = Trip.objects.filter(own | Q(id__in=joined), Q() if binned else Q(deleted_at=None)).order_by("-updated_at")
    rows = trips.values_list("id", "revision", "brief_json__start", "brief_json__days", "created_at")
    return {str(id): [revision, _is_over(start, days, made)] for id, revision, start, days, made in rows}


def _is_over(start: str | None, days: int, made: dt.datetime) -> bool:
    """Nobody went on a trip whose dates had passed when it was made."""
    return bool(start and made.date() < dt.date.fromisoformat(start) + dt.timedelta(days) <= timezone.now().date())


def _study(row: Profile, traveller: Traveller, trip: Trip, plan: itinerary.Trip, after: int, *, ended: bool) -> None:
    author = None if owns(traveller, trip) else memberships(traveller).filter(trip=trip).values_list("id").first()
    now, chose = _stops(plan), False
    added: _Stops = {}
    removed: _Stops = {}
    for revision, left, found in revisions.versions(trip, after=max(after, trip.revision - revisions.MAX_REBASE)):
        if found and revision.edit.get("op") in _BY_HAND and revision.author_id == (author and author[0]):
            old, new, chose = _stops(found), _stops(left), True
            added |= {key: place for key, place in new.items() if key not in old and key in now}
            if len(found.itinerary.days) == len(left.itinerary.days):
                # One that went back among the ideas is only put off.
                ideas = {placeids.split(idea.place, left.city.id) for idea in left.itinerary.ideas}
                removed |= {key: place for key, place in old.items() if key not in {*new, *now, *ideas}}
    added |= _stops(plan, only_chosen=True) if chose and not author else {}
    _take_back(row, trip.id, now)
    told = set(row.impressions.filter(Q(act="added") | Q(act="removed", trip=trip.id)).values_list("city", "place"))
    kept = {key: place for key, place in now.items() if key not in told and (chose or ended)}
    acts = (("kept", kept), ("added", added), ("removed", removed))
    remember([each for act, some in acts for each in _of(row, some.items(), act=act, trip=trip.id)], ["act", "trip"])
    if ended:
        remember(list(_of(row, now.items(), been=True)), ["been"])


def _take_back(row: Profile, trip: uuid.UUID, now: _Stops) -> None:
    """What an undo or a new plan has since made untrue."""
    acts = row.impressions.filter(trip=trip).exclude(act="").values_list("id", "city", "place", "act")
    untrue = row.impressions.filter(id__in=[id for id, *key, act in acts if (tuple(key) in now) == (act == "removed")])
    untrue.filter(stars=None, been=False).delete()
    untrue.update(act="", trip=None)


def _stops(plan: itinerary.Trip, *, only_chosen: bool = False) -> _Stops:
    """By city and id there. A traveller's own place, such as a friend's flat, teaches nothing."""
    stops = (s for day in plan.itinerary.days for s in day.stops if s.locked or s.wanted or not only_chosen)
    return {placeids.split(s.place, plan.city.id): plan.places[s.place] for s in stops if not plan.places[s.place].own}


def _of(row: Profile, places: Iterable[tuple[tuple[str, str], Place]], **fields: object) -> Iterator[Impression]:
    return (impression_of(row, city, place.replace(id=id), **fields) for (city, id), place in places)
