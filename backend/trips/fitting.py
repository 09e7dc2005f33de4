"""What the editor asks before it edits. Nothing here changes a trip."""

from collections.abc import Iterator
from contextlib import contextmanager

from backend.api.errors import ApiError
from backend.api.language import as_read
from backend.places import selectors as places
from backend.trips.editor_payloads import CardQuery, FitsQuery, SlotFits, SlotSuggestions, SuggestionsQuery
from backend.trips.leanings import asker_of
from backend.trips.models import Trip
from backend.trips.planning import leanings_on, places_on
from backend.trips.presenting import seen_by
from backend.trips.refusals import plan_of
from planner import itinerary
from planner.edits import EditError
from planner.edits.parts import Current, find
from planner.fitting.cards import card_of
from planner.fitting.slots import fits_of_place, fits_of_stop
from planner.fitting.suggesting import alternatives_to, fillers_of
from planner.fitting.values import PlaceCard
from planner.scheduling import schedule
from planner.travel import Travel


@places.steady()
def fits(*, trip: Trip, asked: FitsQuery) -> SlotFits:
    with _as_it_is_now(trip, asked.place) as (plan, current, travel):
        fits_of = fits_of_stop if asked.stop else fits_of_place
        days = fits_of(seen_by(trip, plan), asked.stop or asked.place or "", current=current, travel=travel)
    return SlotFits(revision=trip.revision, days=tuple(days))


@places.steady()
def suggestions(*, trip: Trip, asked: SuggestionsQuery) -> SlotSuggestions:
    with _as_it_is_now(trip) as (plan, current, travel):
        day = find(plan, asked.stop or "")[0] if asked.day is None else asked.day
        offered, kind = places_on(plan, day), asked.kind
        leanings = leanings_on(plan, day, asker_of(trip))
        plan = plan.replace(reasons=leanings.reasons)
        # A suggestion's reasons and warnings would tell a member what is in the owner's profile.
        plan, worth = seen_by(trip, plan), leanings.worth
        if asked.day is None:
            found = alternatives_to(
                plan, asked.stop or "", places=offered, current=current, travel=travel, kind=kind, leaning=worth
            )
        else:
            found = fillers_of(
                plan, asked.day, asked.before, places=offered, current=current, travel=travel, kind=kind, leaning=worth
            )
    return SlotSuggestions(revision=trip.revision, suggestions=tuple(found))


@places.steady()
def card(*, trip: Trip, asked: CardQuery) -> PlaceCard:
    with _as_it_is_now(trip, asked.place) as (plan, current, travel):
        return card_of(seen_by(trip, plan), schedule(plan, travel), asked.place, asked.day, current)


@contextmanager
def _as_it_is_now(trip: Trip, place: str | None = None) -> Iterator[tuple[itinerary.Trip, Current, Travel]]:
    """In the reader's language, with today's facts for its places and this one."""
    plan = plan_of(trip)
    current = places.current_places(plan.city.id, [*plan.places, *filter(None, [place])])
    try:
        yield as_read(plan), current, places.travel_for(plan)
    except EditError as error:
        raise ApiError(error.code, str(error)) from None
