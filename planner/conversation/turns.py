"""Acts on one message: its wishes go to the reader, and its commands to the plan."""

from collections.abc import Sequence
from contextlib import suppress

from planner.base import Language
from planner.conversation import (
    hearing,
)
from planner.conversation.acts import carried_out
from planner.conversation.commands import Clause, Span, clauses
from planner.conversation.draft import Draft, Earlier, Situation
from planner.conversation.hints import with_hints
from planner.conversation.outcomes import Outcome, outcome_of
from planner.conversation.replies import Asked
from planner.reading import Unreadable
from planner.reading.atoms import is_han

MAX_MESSAGE = 1000
_MOST_COMMANDS = 12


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
    return outcome_of(draft, wishes)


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
            if any(carried_out(draft, command) for command in clause.readings):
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
