"""A trip's conversation as it is shown, and what a new message is read against."""

import datetime as dt
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from backend.api.errors import not_found
from backend.chat.models import Turn
from backend.chat.payloads import Chat, ShownTurn
from backend.knowledge.graphs import graph_for
from backend.places import selectors as places
from backend.trips import revisions, undoing
from backend.trips.models import Trip
from backend.watching.worlds import world_of
from planner import itinerary
from planner.brief import Brief
from planner.conversation.draft import Earlier, Situation
from planner.conversation.replies import Asked

_SOLVED = ("planned", "choose", "restore")
_BY_HAND = ("remove", "swap", "move", "set_hotel", "batch")


def turns_of(trip: Trip) -> list[Turn]:
    return list(trip.turns.select_related("author").defer("brief_before", "brief_after").order_by("number"))


def chat_of(trip: Trip) -> Chat:
    turns = turns_of(trip)
    return Chat(
        turns=tuple(_shown(trip, turn) for turn in turns),
        questions=tuple(asked.question for asked in open_questions(trip, turns)),
        can_undo=_is_latest_change(trip, last_version(turns)),
    )


def _shown(trip: Trip, turn: Turn) -> ShownTurn:
    return ShownTurn(
        number=turn.number,
        author=None if turn.author == trip.member else turn.author.name if turn.author else "",
        text=turn.text,
        chosen=turn.chosen or None,
        hints=turn.hints,
        unread=turn.unread,
        lines=turn.lines,
        version=turn.version,
        planning=turn.planning,
    )


def open_questions(trip: Trip, turns: Sequence[Turn]) -> list[Asked]:
    """The last reply's, and the request's until they are answered."""
    brief = trip.brief
    first = [Asked(question=question, words=brief.text, assumed=True) for question in brief.questions]
    return list({asked.question.id: asked for asked in (*first, *(turns[-1].asked if turns else ()))}.values())


def last_version(turns: Sequence[Turn]) -> Turn | None:
    return next((turn for turn in reversed(turns) if turn.version), None)


def stands(trip: Trip, turn: Turn) -> bool:
    """Whether the turn is the traveller's own, and nothing but its own job has changed the trip since."""
    since = trip.revisions.filter(number__gte=turn.revision or 0).order_by("number").values_list("edit__op", flat=True)
    return turn.author == trip.member and list(since[:3]) in (["chat"], ["chat", "planned"])


def _is_latest_change(trip: Trip, turn: Turn | None) -> bool:
    return bool(turn and trip.role != "viewer" and stands(trip, turn) and (turn.joined or undoing.can_undo(trip)))


def brief_at(trip: Trip, version: int) -> Brief:
    """Version 1 is the brief as the first turn found it."""
    versions = trip.turns.filter(version__isnull=False).order_by("version")
    if version == 1:
        return Brief.model_validate(first.brief_before) if (first := versions.first()) else trip.brief
    if turn := versions.filter(version=min(version, 2**31 - 1)).first():
        return Brief.model_validate(turn.brief_after)
    raise not_found()


def situation_of(trip: Trip, turns: Sequence[Turn]) -> Situation:
    plan = trip.plan
    return Situation(
        brief=trip.brief,
        plan=plan,
        gazetteer=places.Gazetteer(),
        travel=places.travel_for(plan) if plan else places.travel_in(trip.city.id),
        today=dt.date.today(),
        number=len(turns) + 1,
        outdated=trip.busy or trip.brief_is_ahead,
        earlier=[Earlier(turn.number, turn.wishes, turn.answers) for turn in turns if turn.wishes],
        by_hand=lambda: _edits_by_hand(trip),
        world=world_of,
        graph=cache(lambda: graph_for(trip.brief)),
        subject=turns[-1].subject or None if turns else None,
    )


def _edits_by_hand(trip: Trip) -> list[tuple[itinerary.Trip, itinerary.Trip]]:
    recent = revisions.versions(trip, after=max(trip.revision - revisions.MAX_REBASE, 0))
    unsolved = takewhile(lambda version: version[0].edit.get("op") not in _SOLVED, recent)
    return [(found, left) for revision, left, found in unsolved if found and revision.edit.get("op") in _BY_HAND]
