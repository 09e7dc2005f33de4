"""What a message comes to: the brief, a plan that still serves it or else a call for the solver, and the reply."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner import edits
from planner.base import Language
from planner.brief import Brief
from planner.conversation import (
    hearing,
)
from planner.conversation.acts import EXAMPLES
from planner.conversation.differences import brief_lines, plan_lines
from planner.conversation.draft import Draft, Earlier, faults_of, fresh
from planner.conversation.handiwork import with_handiwork
from planner.conversation.replies import Asked, Line
from planner.conversation.settling import settled, within_the_days
from planner.itinerary import Trip
from planner.reading.gazetteer import places_in


@dataclass(frozen=True)
class Outcome:
    brief: Brief
    plan: Trip | None
    """The edited plan, under the new brief. None where nothing changed, and where the solver is needed."""
    replan: bool
    language: Language
    lines: Sequence[Line]
    asked: Sequence[Asked]
    unread: Sequence[str]
    wishes: Earlier
    """To be read again when the trip's length, dates or home change."""
    subject: str | None
    found_closed: Sequence[str] = ()
    """The ids of places to report to the curators."""


def outcome_of(draft: Draft, wishes: Earlier) -> Outcome:
    situation, old = draft.situation, draft.situation.brief
    if draft.brief != old:
        hearing.reread(draft)
        draft.brief = settled(within_the_days(draft.brief), places_in(situation.gazetteer, draft.brief.city_ids))
    edited = draft.plan is not None and situation.plan is not None and draft.plan.itinerary != situation.plan.itinerary
    plan = None
    caught_up = draft.caught_up is not None and draft.brief == old and not draft.replan
    if caught_up and edited:
        plan = edits.with_brief(draft.trip, old, travel=situation.travel)
    elif draft.brief != old or edited or draft.replan:
        plan = _still_good(draft)
        draft.replan = plan is None
    if draft.replan and situation.plan and (kept := with_handiwork(draft.brief, situation.by_hand(), situation.plan)):
        draft.brief = kept
        draft.say("note", "kept_by_hand")
    places = {**draft.places, **{place.id: place for place in places_in(situation.gazetteer, draft.brief.city_ids)}}
    lines = brief_lines(old, draft.brief, draft.language, cities=situation.gazetteer.cities(), places=places)
    if plan and (lines or edited) and not (caught_up and draft.plan is draft.caught_up):
        lines += plan_lines(situation.plan, plan, draft.language, situation.travel)
    for words in draft.unrecorded if draft.replan else ():
        draft.say("note", "lost_edit", words=words)
    if unread := list(dict.fromkeys(draft.unread)):
        quoted = draft.words("comma").join(f"“{words}”" for words in unread)
        draft.say("warning", "unread" if plan or draft.replan else "unread_unchanged", words=quoted)
        if not (lines or draft.asked or draft.brief.questions or len(draft.lines) > 1):
            draft.offer(draft.words("try_instead"), map(draft.words, EXAMPLES[1:]))
    if not (lines or draft.lines or draft.asked or draft.replan) and draft.text.strip(" ,.，。"):
        draft.say("note", "unchanged")
    return Outcome(
        draft.brief,
        plan,
        draft.replan,
        draft.language,
        lines + draft.lines,
        draft.asked,
        unread,
        wishes,
        draft.subject,
        draft.found_closed,
    )


def _still_good(draft: Draft) -> Trip | None:
    """The plan as edited, where it serves the new brief as well as the solver's would."""
    situation, old, new = draft.situation, draft.situation.brief, draft.brief
    if draft.replan or situation.outdated or situation.plan is None:
        return None
    if any(
        getattr(old, name) != getattr(new, name) for name in ("city", "tour", "home", "days", "party", "pace", "outing")
    ):
        return None
    if {interest.category for interest in new.interests} - {interest.category for interest in old.interests}:
        return None
    plan = edits.with_brief(draft.trip, new, travel=situation.travel)
    faults = faults_of(plan, situation.travel)
    changed = {wish.id for wish in new.constraints if wish.rule not in [each.rule for each in old.constraints]}
    loosened = len(old.constraints) > len(new.constraints) or bool(changed)
    unmet = any(
        fault.constraint in changed or (loosened and fault.constraint and fault.severity == "error") for fault in faults
    )
    broken = any(fault.severity == "error" for fault in fresh(faults, faults_of(situation.plan, situation.travel)))
    return None if unmet or broken else plan
