"""The prices and dates in a line of text."""

import datetime as dt
import re
import unicodedata
from contextlib import suppress
from functools import cache

from dateutil import parser

from planner.money import Money
from planner.reading.vocabulary import entries
from planner.tables import table

_AMOUNT = r"(?<![\d.,])(\d{1,3}(?:,\d{3}){1,2}|\d{1,7})(?:[.,](\d\d?))?(?![\d:])"
# OCR often takes ¥ for another sign, so after 人均 any one character may stand for it.
_EACH_PERSON = re.compile(rf"人均\s*:?\s*\D?\s*{_AMOUNT}")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"""(?:(?P<year>20\d\d)\s*年\s*)?(?P<month>\d\d?)\s*月\s*(?P<day>\d\d?)\s*[日号]
    | 20\d\d[-/.]\d\d?[-/.]\d\d? | \d\d?\.\d\d?\.20\d\d
    | \b\d\d?\s+{_MONTH}(?:,?\s+20\d\d)? | \b{_MONTH}\s+\d\d?\b(?:,?\s+20\d\d)?""",
    re.VERBOSE,
)


@cache
def _currencies() -> dict[str, list[str]]:
    """By sign, the longest first."""
    found: dict[str, list[str]] = {}
    for currency, signs in table("words/spotting")["currencies"].items():
        for sign in entries(signs):
            found.setdefault(sign, []).append(currency)
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


@cache
def _price_pattern() -> re.Pattern[str]:
    sign = "|".join(map(re.escape, _currencies()))
    return re.compile(rf"(?<![a-z])({sign})\s*{_AMOUNT}|{_AMOUNT}\s*({sign})(?![a-z])")


def _plain(line: str) -> str:
    return unicodedata.normalize("NFKC", line).casefold()


def prices(line: str, local: str | None) -> list[Money]:
    """`local` is the city's currency, which settles what ¥ and $ stand for."""
    found = []
    for match in _price_pattern().finditer(_plain(line)):
        sign, whole, part = match.group(1, 2, 3) if match[1] else match.group(6, 4, 5)
        possible = _currencies()[sign]
        found.append(_money(whole, part, local if local and local in possible else possible[0]))
    if not found and (each := _EACH_PERSON.search(_plain(line))):
        found.append(_money(each[1], each[2], local or "CNY"))
    return [price for price in found if price.amount]


def _money(whole: str, part: str | None, currency: str) -> Money:
    return Money.of(f"{whole.replace(',', '')}.{part or 0}", currency)


def dates(line: str, today: dt.date) -> list[dt.date]:
    """Those still to come. One without a year is the next such day."""
    found = []
    for match in _DATE.finditer(_plain(line)):
        written = f"{match['year'] or today.year}-{match['month']}-{match['day']}" if match["month"] else match[0]
        with suppress(ValueError, OverflowError):
            new_year = dt.datetime(today.year, 1, 1)
            date = parser.parse(written, default=new_year, dayfirst=not re.match(r"20\d\d", written)).date()
            yearless = not re.search(r"20\d\d", match[0])
            found.append(date.replace(year=today.year + 1) if yearless and date < today else date)
    return [date for date in found if date >= today]
