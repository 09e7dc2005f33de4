"""A verdict for the terminal."""

from planner.base import clock
from planner.judging import Verdict
from planner.judging.words import say


def verdict_text(verdict: Verdict) -> str:
    """Each remark starts with its severity, or with `disagrees`, for scripts to match."""
    language, lines = verdict.language, []
    for day in range(verdict.days):
        lines.append(say("day", language, day=day + 1))
        for stop in (stop for stop in verdict.stops if stop.day == day):
            time = "" if stop.start is None else f"{'' if stop.timed else '~'}{clock(stop.start)}"
            lines.append(f"  {time:>6}  {stop.name or stop.written}")
            lines += [f"          {each.severity}: {each.message}" for each in verdict.findings if each.stop == stop.id]
            wrong = (fact for fact in verdict.facts if fact.stop == stop.id and fact.agrees is False)
            lines += [f"          disagrees: {fact.message}" for fact in wrong]
        lines += [
            f"  {each.severity}: {each.message}" for each in verdict.findings if each.day == day and not each.stop
        ]
    lines += [f"{each.severity}: {each.message}" for each in verdict.findings if each.day is None and not each.stop]
    lines += [f"unverified: {say('unread', language, words=words)}" for words in verdict.unread]
    lines.append(say("scores", language, **dict(verdict.scores)))
    return "".join(f"{''.join(filter(str.isprintable, line))}\n" for line in lines)
