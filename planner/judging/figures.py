"""The figures in a passage: when a visit is and how long, and what is claimed about hours, prices and the way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from planner.base import DAY
from planner.judging.layout import weekdays_in
from planner.judging.stated import Claim, HoursClaim, PriceClaim, TravelClaim
from planner.judging.words import first_of, in_order, pattern
from planner.money import Money
from planner.spotting.figures import prices
from planner.travel import Mode

_TO = r" ?(?:[-–—~到至]|to|until) ?"
_HALVES = "上午|早上|中午|下午|傍晚|晚上"
_HOUR = rf"\d\d?|{'|'.join(reversed(in_order('zh')[:12]))}|两"
_CLOCK = rf"(?:({_HALVES}) ?)?({_HOUR})(?:([:.h])([0-5]\d)(?::00)?|(点)(半|[0-5]?\d)?分?)? ?(?:([ap])\.?m\b\.?)?"
_TIMES = re.compile(rf"(?<![\d.,:€$£¥]){_CLOCK}(?:{_TO}{_CLOCK})?(?![\d%])", re.IGNORECASE)
_NOT_A_TIME = re.compile(r" ?(?:€|eur|元|km|公里|min|hours?|hrs?|\.\d)", re.IGNORECASE)
_LENGTH = re.compile(
    rf"(?<![\d:.])(?:(\d{{1,3}}(?:\.\d)?){_TO})?"
    r"(\d{1,3}(?:\.\d)?|\bhalf an|\ban|\bone|\btwo|\bthree|半|一|两|三)[ -]?个?"
    r"(?:(hours?\b|hrs?\b|h\b|小时)(?: ?(\d\d?) ?(?:min\w*|分钟?))?|min(?:ute)?s?\b|分钟)",
    re.IGNORECASE,
)
_AMOUNTS = {"half an": 0.5, "半": 0.5, "an": 1, "one": 1, "一": 1, "two": 2, "两": 2, "three": 3, "三": 3}
_SIGN = r"[€$£¥元块]|eur(?:os?)?\b|rmb\b|cny\b|yuan\b|usd\b"
_AMOUNT = r"\d{1,7}(?:[.,]\d{1,3})?"
_PRICE = re.compile(
    rf"(?<![a-z])({_SIGN}) ?({_AMOUNT})(?:{_TO}(?:{_SIGN})? ?({_AMOUNT}))?"
    rf"|(?<![\d:])({_AMOUNT})(?:{_TO}({_AMOUNT}))? ?({_SIGN})",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"(?:[^,;()|。]|(?<=\d),(?=\d))+")
_BY = re.compile("[之以]?前(?![往门海])")
_REACH = 32


@dataclass
class Figures:
    """Each with where it stands."""

    times: list[tuple[int, int, int | None]] = field(default_factory=list)
    lengths: list[tuple[int, int]] = field(default_factory=list)
    claims: list[tuple[int, Claim]] = field(default_factory=list)


def figures_in(text: str, currency: str, *, afternoon: bool) -> Figures:
    """`afternoon` says that the day has passed noon, so that 7:30 is in the evening."""
    found = Figures()
    for match in pattern("claims", "closed_on").finditer(text):
        found.claims.append((match.start(), HoursClaim(match[0].strip(" ,"), closed_on=tuple(weekdays_in(match[0])))))
    for match in pattern("claims", "daily").finditer(text):
        found.claims.append((match.start(), HoursClaim(match[0], closed_on=())))
    for clause in _CLAUSE.finditer(text):
        _read_times(clause, found, afternoon)
        _read_lengths(clause, found)
        found.claims += _prices(clause, currency)
    if not any(isinstance(claim, PriceClaim) for _, claim in found.claims):
        for match in list(pattern("claims", "free").finditer(text))[:1]:
            nothing = Money(amount=0, currency=currency)
            found.claims.append(
                (match.start(), PriceClaim(match[0].removeprefix("Price:").strip("(),|.- "), nothing, nothing))
            )
    return found


def _read_times(clause: re.Match[str], found: Figures, afternoon: bool) -> None:
    text = clause[0]
    for match in _TIMES.finditer(text):
        first, second, at = match.groups()[:7], match.groups()[7:], clause.start() + match.start()
        before, after, stated = (
            text[max(match.start() - _REACH, 0) : match.start()],
            text[match.end() :],
            match[0].strip(),
        )
        hours = pattern("claims", "hours").search(before) or re.match("开放|营业", after)
        marked = any(part[2] or part[6] or (part[4] and (part[0] or part[1].isdecimal())) for part in (first, second))
        if not (marked or (hours and second[1])) or _NOT_A_TIME.match(after):
            continue
        if (span := _span(first, second, afternoon and not hours)) is None:
            continue
        closes, opens = (re.search(rf"(?:{pattern('claims', n).pattern}) $", before, re.I) for n in ("closes", "opens"))
        if hours and span[1] is not None:
            found.claims.append((at, HoursClaim(stated, span[0], span[1])))
        elif closes or re.match("关门|闭馆|闭园", after):
            found.claims.append((at, HoursClaim((closes[0] if closes else "") + stated, closes=span[0])))
        elif opens or re.match("开门|开馆|开园", after):
            found.claims.append((at, HoursClaim((opens[0] if opens else "") + stated, opens=span[0])))
        elif span[1] is not None or not (
            re.search(r"(before|until|till|last entry) $", before, re.I) or _BY.match(after)
        ):
            found.times.append((at, *span))


def _span(first: tuple[str, ...], second: tuple[str, ...], afternoon: bool) -> tuple[int, int | None] | None:
    start, sure = _clock(first)
    end, end_sure = _clock(second) if second[1] else (None, False)
    if start > DAY or (end or 0) > DAY:
        return None
    if not sure and (start + 720 <= end if end is not None and end_sure else afternoon or start < 6 * 60):
        start += 720  # "1–3 pm", and "2:30" with nothing to go by
    if end is not None and end <= start:
        end += 720 if not end_sure and end + 720 > start else DAY
    return start, end


def _clock(parts: tuple[str, ...]) -> tuple[int, bool]:
    """And whether it is plain which half of the day is meant."""
    half, written, _, minutes, _, chinese, letter = parts
    hour = int(written) if written.isdecimal() else 2 if written == "两" else in_order("zh").index(written) + 1
    minute = 30 if chinese == "半" else int(minutes or chinese or 0)
    if letter and hour <= 12:
        hour = hour % 12 + 12 * (letter.lower() == "p")
    elif hour < 12 and (half in ("下午", "傍晚", "晚上") or (half == "中午" and hour < 4)):
        hour += 12
    return hour * 60 + minute, bool(letter or half or hour >= 12 or written.startswith("0"))


def _read_lengths(clause: re.Match[str], found: Figures) -> None:
    text = clause[0]
    for match in _LENGTH.finditer(text):
        unit = 60 if match[3] else 1
        most = round((_AMOUNTS.get(match[2].lower()) or float(match[2])) * unit) + int(match[4] or 0)
        least = round(float(match[1]) * unit) if match[1] else most
        before, after = text[max(match.start() - _REACH, 0) : match.start()], text[match.end() :][:_REACH]
        mode = first_of("modes", after[:16]) or first_of("modes", before)
        strolls = re.search(r"(spend|allow|for) (about )?$", before, re.I) or re.match(
            r" \w+ing (around|through|the)", after
        )
        at = clause.start() + match.start()
        if not strolls and (mode or re.match(" away| from", after) or pattern("layout", "way_here").search(before)):
            words = text.rpartition(": ")[2].strip(" .") if len(text) <= _REACH else match[0]
            found.claims.append((at, TravelClaim(words, min(least, most), most, cast(Mode | None, mode))))
        elif 0 < least < DAY and not re.match(r" (before|early|ahead|in advance|queue|wait)|前(?!往)", after):
            found.lengths.append((at, least))


def _prices(clause: re.Match[str], currency: str) -> Iterator[tuple[int, PriceClaim]]:
    text = clause[0]
    if first_of("modes", text) in ("taxi", "metro") or pattern("layout", "way_here").search(text):
        return
    for match in list(_PRICE.finditer(text))[:1]:
        sign, least, most = match.group(1, 2, 3) if match[1] else match.group(6, 4, 5)
        if pattern("claims", "other_price").search(text[max(match.start() - 16, 0) : match.end() + 16]):
            return
        sign = {"块": "元", "yuan": "元", "euro": "€", "euros": "€"}.get(sign.lower(), sign)
        nothing = Money(amount=0, currency=currency)
        low, high = (next(iter(prices(f"{amount}{sign}", currency)), nothing) for amount in (least, most or least))
        yield clause.start() + match.start(), PriceClaim(match[0], low, high)
