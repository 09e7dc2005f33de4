"""Taking a message. It is read before the trip is locked, since a model may be slow, and again if the trip moved on."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError
from backend.api.language import reading_language
from backend.chat import selectors
from backend.chat.models import Turn
from backend.chat.payloads import Message
from backend.chat.reporting import changes_between, report_jobs
from backend.places import selectors as places
from backend.traces import recording
from backend.trips import editing, planning, revisions, services, undoing
from backend.trips.models import Trip
from backend.trips.selectors import get_trip, lock_trip
from backend.watching.services import report_closed
from planner.base import Language
from planner.brief import Brief
from planner.conversation.outcomes import Outcome
from planner.conversation.replies import Asked, Line, say
from planner.conversation.turns import MAX_MESSAGE, history_step, language_of, take_turn
from planner.edits import Restore
from planner.reading import Said

MAX_TURNS = 500


@dataclass(frozen=True)
class _Meant:
    """A message, once an answer is joined to its question."""

    text: str
    hints: Sequence[str]
    asked: Asked | None = None
    answer: str = ""
    chosen: str = ""
    still_open: Sequence[Asked] = field(default=())


def talk(*, traveller: Traveller, id: uuid.UUID, message: Message) -> None:
    seen = get_trip(traveller=traveller, id=id, needs="editor")
    turns = selectors.turns_of(seen)
    if _is_repeat(turns, message):
        return
    meant = _meant(seen, turns, message)
    step = None if meant.asked else history_step(meant.text)
    outcome = None if step else _outcome(seen, turns, meant, with_model=True)
    with transaction.atomic():
        trip = lock_trip(traveller=traveller, id=id)
        report_jobs(trip)
        latest = selectors.turns_of(trip)
        if _is_repeat(latest, message):
            return
        moved_on = (trip.revision, len(latest), trip.busy) != (seen.revision, len(turns), seen.busy)
        turn = Turn(trip=trip, number=len(latest) + 1, author=trip.member, key=message.key)
        turn.text, turn.chosen, turn.hints = meant.text, meant.chosen, list(meant.hints)
        before, revision = trip.brief_json, trip.revision
        lines = _step(trip, turn, latest, step[0]) if step else []
        if outcome is None or moved_on:
            outcome = _outcome(trip, latest, replace(meant, text=step[1]) if step else meant, with_model=False)
        notices = recording.current().notices(outcome.language)
        _commit(trip, turn, outcome)
        if trip.revision != revision:
            last = selectors.last_version(latest)
            turn.version, turn.revision = (last.version or 1) + 1 if last else 2, trip.revision
            turn.brief_before, turn.brief_after = before, trip.brief_json
        lines += [*outcome.lines, *(Line(kind="note", text=notice) for notice in notices)]
        turn.lines = [line.model_dump() for line in lines]
        turn.asked_json = [asked.model_dump(mode="json") for asked in (*meant.still_open, *outcome.asked)]
        turn.language = turn.language or outcome.language
        turn.wishes, turn.answers = outcome.wishes.text, outcome.wishes.answers
        turn.subject, turn.unread = outcome.subject or "", list(outcome.unread)
        turn.save()
        services.touch(trip.id)


def _is_repeat(turns: Sequence[Turn], message: Message) -> bool:
    return message.key is not None and any(turn.key == message.key for turn in turns)


def _meant(trip: Trip, turns: Sequence[Turn], message: Message) -> _Meant:
    text, language = message.text.strip(), reading_language(trip.brief.language)
    if len(text) > MAX_MESSAGE:
        raise ApiError("too_long", say("too_long", language, limit=MAX_MESSAGE))
    if len(turns) >= MAX_TURNS:
        raise ApiError("chat_full", say("too_many", language, limit=MAX_TURNS))
    if message.question is None:
        if not (text or message.hints):
            raise ApiError("empty", say("empty", language))
        return _Meant(text, message.hints)
    asked = next((each for each in selectors.open_questions(trip, turns) if each.question.id == message.question), None)
    labels = {choice.value: choice.label for choice in asked.question.choices} if asked else {}
    if asked is None or not (text in labels or (asked.assumed and (not text or asked.question.example is not None))):
        raise ApiError("stale_question", say("stale_question", language), status=409)
    others = [each for each in (turns[-1].asked if turns else ()) if each != asked and each.words is not None]
    if asked.words is None:
        return _Meant(text, message.hints, still_open=others)
    if text and asked.question.example is not None:
        return _Meant(text, message.hints, asked, text, labels.get(text, ""), others)
    return _Meant(asked.words, message.hints, asked, text, labels.get(text) or say("let_stand", language), others)


def _outcome(trip: Trip, turns: Sequence[Turn], meant: _Meant, *, with_model: bool) -> Outcome:
    situation = selectors.situation_of(trip, turns)
    if with_model:
        situation = replace(situation, read=_read_with_model)
    return take_turn(situation, meant.text, hints=meant.hints, asked=meant.asked, answer=meant.answer)


def _read_with_model(text: str, brief: Brief, answers: Mapping[str, str]) -> Said:
    return planning.read_turn(text=text, brief=brief, answers=answers)


def _commit(trip: Trip, turn: Turn, outcome: Outcome) -> None:
    for place in outcome.found_closed:
        report_closed(trip.city.id, place)
    if outcome.replan:
        turn.joined = trip.busy or trip.brief_is_ahead or trip.plan_json is None
        _plan(trip, turn, outcome.brief)
    elif outcome.plan and (old := trip.plan):
        trip.set_plan(outcome.plan)
        revisions.record_undoable(trip, edit=_edit(turn), inverse=Restore.between(outcome.plan, old))


def _plan(trip: Trip, turn: Turn, brief: Brief) -> None:
    turn.planning = True
    trip.set_brief(brief, places.get_city(brief.city))
    editing.plan_again(trip, _edit(turn))


def _edit(turn: Turn) -> dict[str, object]:
    return {"op": "chat", "turn": turn.number}


def _step(trip: Trip, turn: Turn, earlier: Sequence[Turn], op: str) -> list[Line]:
    """Undo and redo are the trip's own, but a turn planned together with another is taken back alone."""
    language: Language = language_of(turn.text, trip.brief.language)
    brief, plan, last = trip.brief, trip.plan, selectors.last_version(earlier)
    turn.language = language
    if op == "undo" and last and last.joined and selectors.stands(trip, last):
        _plan(trip, turn, Brief.model_validate(last.brief_before))
    else:
        try:
            undoing.revert(trip, "undo" if op == "undo" else "redo", base_revision=trip.revision)
        except ApiError as refusal:
            return [Line(kind="note", text=refusal.problem.message)]
    done = Line(kind="note", text=say("undone" if op == "undo" else "redone", language))
    return [done, *changes_between(brief, plan, trip, language)]
