"""Opening hours as people type them, in OpenStreetMap's syntax."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from geodata.placefiles.cells import BadCell, either, plain, shown
from geodata.tables import table
from planner.base import DAY, clock
from planner.hours import MAX_LENGTH, hours_problem

NOON = 12 * 60
# A remark on the last entry changes nothing about when the doors close.
_LAST_ENTRY = re.compile(r"[^(),;]*(?:停止|最晚|截止|last (?:entry|admission|order))[^(),;]*")
# Opening on a holiday after all is left out, which errs towards a closed door.
_UNLESS_HOLIDAY = re.compile(r"(?<=闭[馆园])[,( ]*(?:国家)?(?:法定)?节假日除外")
_BARE_DAY = re.compile(r"(?<=[一二三四五六][至到、-])(?=[一二三四五六日天])")
_EXAMPLES = "“Tu-Su 09:00-17:00” or “周二至周日 9:00-17:00”"
_SHORT_CLOSE = re.compile(r"(?<![\d:])(\d{1,2}):\d\d\s*-\s*(\d):\d\d")


@dataclass
class _Rule:
    months: str = ""
    days: str = ""
    times: list[str] = field(default_factory=list)
    closed: bool = False

    def __str__(self) -> str:
        days = "" if self.days == "Mo-Su" and not self.closed else self.days
        return " ".join(filter(None, [self.months, days, "off" if self.closed else ",".join(self.times)]))


@lru_cache(maxsize=4096)
def typed_hours(text: str) -> str:
    """ "周二至周日 9:00-17:00" as "Tu-Su 09:00-17:00". Text that is in OSM's syntax already keeps its meaning."""
    unreadable = BadCell(f"the opening hours {shown(text)} cannot be read. Write them like {_EXAMPLES}.")
    if len(text) > MAX_LENGTH:
        raise unreadable
    if hours_problem(text) is None:
        for opens, closes in _SHORT_CLOSE.findall(text):
            _refuse_if_unclear(text, int(opens) * 60, int(closes) * 60)
        return re.sub(r"(?<=:\d\d) *- *(?=\d)", "-", re.sub(r"(?<![\d:])(?=\d:\d\d)", "0", text))
    rules = _rules(text)
    # "9:00-17:00, Mon-Fri" names its days last.
    if rules and len(rules) == 2 and not (rules[0].days or rules[1].times or rules[1].closed or rules[1].months):
        rules = [replace(rules[0], days=rules[1].days)]
    if not rules or not all(rule.times or rule.closed for rule in rules):
        raise unreadable
    if all(rule.closed and rule.days + rule.months for rule in rules):
        raise BadCell(f"the opening hours {shown(text)} say when it is closed, but not when it is open.")
    # Whether a season carries over to the next rule, or ends, is not for us to guess.
    if len({bool(rule.months) for rule in rules if not rule.closed}) > 1 and rules[0].months:
        raise unreadable
    # A later rule overrides an earlier one, so the closed days go last.
    hours = "; ".join(str(rule) for rule in sorted(_merged(rules), key=lambda rule: rule.closed))
    if hours_problem(hours):
        raise unreadable
    return "24/7" if hours == "00:00-24:00" else hours


def _rules(text: str) -> list[_Rule] | None:
    cleaned = plain(text.replace("\n", ";")).replace("~", "-").replace("。", ";")
    cleaned = _BARE_DAY.sub("周", _UNLESS_HOLIDAY.sub("", _LAST_ENTRY.sub("", cleaned)))
    rules, at, ranging = [_Rule()], 0, False
    while at < len(cleaned):
        token = _tokens().match(cleaned, at)
        if token is None:
            return None
        at, rule, kind = token.end(), rules[-1], token.lastgroup
        if kind in ("days", "months"):
            # "Closed on Monday" names its days last; anything else after the times starts a new rule.
            if rule.times or (rule.closed and _ended(rule, cleaned[: token.start()])):
                rules.append(rule := _Rule())
            before = getattr(rule, kind)
            setattr(rule, kind, before + ("-" if ranging else ",") * bool(before) + _meaning(kind, token[0]))
        elif kind in ("span", "all_day"):
            if rule.closed:
                # In "closed Mon, Tue-Sun 10-18", some of the days belong to the times.
                if "," in rule.days and not _ended(rule, cleaned[: token.start()]):
                    return None
                rules.append(rule := _Rule())
            rule.times.append(_span(text, token) if kind == "span" else "00:00-24:00")
        elif kind in ("closed", "except"):
            if rule.times:
                rules.append(rule := _Rule())
            elif kind == "except" and rule.days:
                # "Daily except Monday 9-17" says no more than "except Monday 9-17".
                if rule.days != "Mo-Su":
                    return None
                rule.days = ""
            rule.closed = True
        if kind != "filler":
            ranging = kind == "to"
    return rules if not rules[-1].closed or len(rules) == 1 or rules[-1].days + rules[-1].months else None


def _merged(rules: list[_Rule]) -> list[_Rule]:
    """ "Sat 9-12, Sat 14-17" is one rule, or the afternoon would override the morning."""
    found: dict[tuple[str, str, bool], _Rule] = {}
    for rule in rules:
        found.setdefault((rule.months, rule.days, rule.closed), replace(rule, times=[])).times += rule.times
    return list(found.values())


def _ended(rule: _Rule, before: str) -> bool:
    """Whether a closed rule is complete: "Mon closed, Tue …" is, and "closed Mon, Tue" is not."""
    words = table("typed_hours")
    last = re.sub(r"[\s,()]+$", "", before)
    return bool(rule.days + rule.months) and last.endswith((*words["closed"], ";"))


def _span(text: str, token: re.Match[str]) -> str:
    (opens, open_half), (closes, close_half) = _time(token["opens"]), _time(token["closes"])
    suffixed = close_half and token["closes"][0].isdigit()
    if suffixed and not open_half and opens < 8 * 60 and opens + NOON < closes and token["opens"][0] != "0":
        opens += NOON  # "6-10pm"
    elif open_half and not close_half and closes < opens < closes + NOON and not token["next_day"]:
        closes += NOON  # "下午1点到5点"
    elif not close_half and not token["next_day"] and not token["closes"].startswith("0"):
        _refuse_if_unclear(text, opens, closes)
    return f"{clock(opens)}-{clock(closes or DAY)}"


def _refuse_if_unclear(text: str, opens: int, closes: int) -> None:
    if 0 < closes < opens < min(closes + NOON, 13 * 60):
        raise BadCell(f"the opening hours {shown(text)} could end in the afternoon or at night. Write 17:00 or 05:00.")


def _time(text: str) -> tuple[int, bool]:
    """Minutes since midnight, and whether the text says which half of the day it means."""
    words = table("typed_hours")
    named = _meaning("clock", text.strip())
    hour, *rest = map(int, re.findall(r"\d+", named or text))
    minute = rest[0] if rest else 30 * ("半" in text)
    if named:
        return hour * 60, True
    if re.search(either(words["afternoon"]), text):
        return (hour + 12 if hour < 12 or (hour == 12 and "晚" in text) else hour) * 60 + minute, True
    if re.search(either(words["morning"]), text):
        return (hour if "上午" in text else hour % 12) * 60 + minute, True
    return hour * 60 + minute, False


def _meaning(section: str, text: str) -> str:
    return next((name for name, words in table("typed_hours")[section].items() if text in words), "")


@cache
def _tokens() -> re.Pattern[str]:
    words = table("typed_hours")

    def listed(section: str) -> str:
        entries = words[section]
        every = [word for group in entries.values() for word in group] if isinstance(entries, dict) else entries
        # A Latin word must end where the text's word does: "mo" is not the start of "most".
        return rf"(?:{either(every)})(?!(?<=[a-z])[a-z])"

    half = f"(?:{listed('morning')}|{listed('afternoon')})"
    digits = r"\d{1,2}(?:[:.h][0-5]\d(?::00)?|[点时](?:半|\d{1,2}分?)?)?(?![\d月])"
    time = f"(?:{listed('clock')}|(?:{half} ?)?{digits}(?: ?(?=[ap]){half})?)"
    span = f"(?P<opens>{time}) ?{listed('to')} ?(?P<next_day>{listed('next_day')})? ?(?P<closes>{time})"
    kinds = "|".join(f"(?P<{kind}>{listed(kind)})" for kind in ("all_day", "months", "days", "closed", "except", "to"))
    return re.compile(rf"(?P<span>{span})|{kinds}|(?P<filler>{listed('filler')}|[\s,;/()|])")
