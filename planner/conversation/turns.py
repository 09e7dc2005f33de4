"""Acts on one message: its wishes go to the reader, its commands to the plan, and the validators judge the result."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from planner import edits
from planner.base import Language
from planner.brief import Brief
from planner.conversation import (
    amending,
    answering,
    dropping,
    explaining,
    hearing,
    lodging,
    mishaps,
    pacing,
    rearranging,
    telling,
)
from planner.conversation.commands import Clause, Command, Span, clauses
from planner.conversation.differences import brief_lines, plan_lines
from planner.conversation.draft import Draft, Earlier, Situation, Stopped, faults_of, fresh
from planner.conversation.handiwork import with_handiwork
from planner.conversation.hints import with_hints
from planner.conversation.replies import Asked, Line
from planner.conversation.settling import settled, within_the_days
from planner.itinerary import Trip
from planner.reading import Unreadable
from planner.reading.atoms import is_han
from planner.reading.gazetteer import places_in

MAX_MESSAGE = 1000
_MOST_COMMANDS = 12
_EXAMPLES = ("try_budget", "try_lighter", "try_cheaper_hotel", "try_why")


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


def _help(draft: Draft, command: Command) -> bool:
    draft.offer(draft.words("help"), map(draft.words, _EXAMPLES))
    return True


def _thanks(draft: Draft, command: Command) -> bool:
    if command.span[1] - command.span[0] + 2 >= len(draft.text.strip()):
        draft.say("answer", "welcome")
    return True


def _replan(draft: Draft, command: Command) -> bool:
    draft.replan = not command.days or draft.replan
    return not command.days or pacing.tidy(draft, command)


def _late_undo(draft: Draft, command: Command) -> bool:
    raise draft.stop("undo_first")


_ACTS: dict[str, Callable[[Draft, Command], bool]] = {
    "undo": _late_undo,
    "redo": _late_undo,
    "help": _help,
    "thanks": _thanks,
    "replan": _replan,
    "no_theme": telling.no_theme,
    "theme": telling.theme,
    "more_by": telling.more_by,
    "about": telling.about,
    "why_hotel": explaining.why_hotel,
    "why_not": explaining.why_not,
    "why": explaining.why,
    "walking": answering.walking,
    "cost": answering.cost,
    "hours": answering.hours,
    "way": answering.way,
    "outline": answering.outline,
    "meals": answering.meals,
    "when": answering.when,
    "problems": answering.problems,
    "late": mishaps.late,
    "closed": mishaps.closed,
    "budget_to": amending.budget_to,
    "budget_up": partial(amending.budget_by, sign=1),
    "budget_down": partial(amending.budget_by, sign=-1),
    "more_days": partial(amending.days_by, sign=1),
    "fewer_days": partial(amending.days_by, sign=-1),
    "later_dates": partial(amending.dates_by, sign=1),
    "earlier_dates": partial(amending.dates_by, sign=-1),
    "more_people": partial(amending.party_by, sign=1),
    "fewer_people": partial(amending.party_by, sign=-1),
    "restate": amending.restate,
    "cheaper_hotel": lodging.cheaper_hotel,
    "better_hotel": lodging.better_hotel,
    "other_hotel": lodging.other_hotel,
    "lighter": pacing.lighter,
    "fuller": pacing.fuller,
    "start_later": partial(pacing.start_by, sign=1),
    "start_earlier": partial(pacing.start_by, sign=-1),
    "finish_earlier": pacing.finish_earlier,
    "longer": partial(pacing.length_by, sign=1),
    "shorter": partial(pacing.length_by, sign=-1),
    "tidy": pacing.tidy,
    "swap_days": pacing.swap_days,
    "move": rearranging.move,
    "swap": rearranging.swap,
    "add": rearranging.add,
    "forget": dropping.forget,
    "remove": dropping.remove,
}


def language_of(text: str, usual: Language) -> Language:
    """A name alone, in either script, tells nothing."""
    han, words = sum(map(is_han, text)), sum(word.isascii() and word.isalpha() for word in text.split())
    if usual == "zh":
        return "en" if words > 1 and words * 4 > han else "zh"
    return "zh" if han > 3 * words else "en"


def history_step(text: str) -> tuple[str, str] | None:
    """Where a message opens with an undo or a redo: which, and the message with that blanked out."""
    for clause in clauses(text):
        name = clause.readings[0].name if clause.readings else None
        if name in ("undo", "redo"):
            return name, " " * clause.span[1] + text[clause.span[1] :]
        if name != "thanks":
            break
    return None


def take_turn(
    situation: Situation, text: str, *, hints: Sequence[str] = (), asked: Asked | None = None, answer: str = ""
) -> Outcome:
    """With `asked`, the text is the words that the question was about, and `answer` settles it."""
    answers = {**asked.answers, asked.question.id: answer} if asked else {}
    brief = situation.brief
    draft = Draft(situation, text, language_of(text, brief.language), answers, brief, situation.plan, situation.subject)
    wishes, found = Earlier(situation.number, ""), clauses(text)
    if not (asked or any(clause.readings for clause in found)) and (asked := hearing.answered_in_passing(draft)):
        answer = text
    if asked and asked.assumed:
        hearing.settle(draft, asked, answer)
        if asked.question.example is not None:
            wishes = Earlier(situation.number, answer, asked.question.id)
    else:
        wishes = Earlier(situation.number, _act_on(draft, found))
    draft.brief, unused = with_hints(draft.brief, hints, gazetteer=situation.gazetteer, today=situation.today)
    draft.unread += unused
    return _outcome(draft, wishes)


def _act_on(draft: Draft, found: Sequence[Clause]) -> str:
    """In the order said. Clauses that are no command are read together, as a request's are."""
    heard: list[Span] = []
    waiting: list[Span] = []
    acted = 0
    for clause in found:
        if clause.readings and acted < _MOST_COMMANDS and not _changes_the_cities(draft, clause):
            acted += 1
            heard += hearing.hear(draft, waiting)
            waiting = []
            if any(_carried_out(draft, command) for command in clause.readings):
                continue
        if clause.asks or (clause.readings and not _may_be_a_wish(draft, clause)):
            draft.unread.append(draft.text[slice(*clause.span)])
        else:
            waiting.append(clause.span)
    return hearing.only(draft.text, heard + hearing.hear(draft, waiting))


def _changes_the_cities(draft: Draft, clause: Clause) -> bool:
    """ "Drop Porto" is about the city, and not about the stop that bears its name."""
    if not {command.name for command in clause.readings} & {"add", "remove", "forget", "more_days"}:
        return False
    with suppress(Unreadable):
        said = draft.read(hearing.only(draft.text, [clause.span]))
        return "tour" in said.fields and not said.unread
    return False


def _may_be_a_wish(draft: Draft, clause: Clause) -> bool:
    """Swapping the moon for a park is no wish for parks, but dropping churches refuses them even if none is planned."""
    said = draft.read(hearing.only(draft.text, [clause.span]))
    return not said.unread and not any(
        command.name == "swap" and "other" in command.slots for command in clause.readings
    )


def _carried_out(draft: Draft, command: Command) -> bool:
    """A command is made whole or not at all."""
    kept = draft.brief, draft.plan, draft.replan
    try:
        if _ACTS[command.name](draft, command):
            return True
        dealt_with = False
    except Stopped:
        dealt_with = True
    except Unreadable as error:
        draft.lines.append(Line(kind="warning", text=str(error)))
        dealt_with = True
    draft.brief, draft.plan, draft.replan = kept
    return dealt_with


def _outcome(draft: Draft, wishes: Earlier) -> Outcome:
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
            draft.offer(draft.words("try_instead"), map(draft.words, _EXAMPLES[1:]))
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
