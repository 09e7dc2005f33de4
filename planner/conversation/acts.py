"""What each command does, by the name that it has in `data/chat/commands.toml`."""

from collections.abc import Callable
from functools import partial

from planner.conversation import (
    amending,
    answering,
    dropping,
    explaining,
    lodging,
    mishaps,
    pacing,
    rearranging,
    telling,
)
from planner.conversation.commands import Command
from planner.conversation.draft import Draft, Stopped
from planner.conversation.replies import Line
from planner.reading import Unreadable

EXAMPLES = ("try_budget", "try_lighter", "try_cheaper_hotel", "try_why")


def _help(draft: Draft, command: Command) -> bool:
    draft.offer(draft.words("help"), map(draft.words, EXAMPLES))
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


def carried_out(draft: Draft, command: Command) -> bool:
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
