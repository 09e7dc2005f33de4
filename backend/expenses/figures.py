"""Amounts, rates and shares as people type them. One that could be read two ways is refused, never guessed."""

import re
from decimal import Decimal

from babel.numbers import get_currency_precision

from backend.api.errors import ApiError
from backend.api.refusals import Refusals
from geodata.placefiles import cells
from planner.base import Language

MAX_MINOR = 10**12
MAX_SHARES = 1000
LEAST_RATE, MOST_RATE = Decimal("1e-8"), Decimal("1e8")
RATE_STEP = Decimal("1e-14")
_WRITTEN = re.compile(r"([^\d.,]*?) ?(\d(?:[\d.,' ]*\d)?|[.,]\d+)[.,]? ?([^\d.,]*)")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")

refusal = Refusals("expenses")


def read_amount(text: str, currency: str, language: Language) -> int:
    """Minor units, from "12.50", "12,5", "1,200" or "€12". It may be nothing."""
    written = _WRITTEN.fullmatch(cells.plain(text).replace("。", "."))
    if not written:
        raise _refused("bad_amount", text, language)
    for sign in filter(None, (written[1], written[3])):
        if (named := cells.currency(sign, currency)) != currency:
            raise _refused("other_currency" if named else "bad_amount", text, language, currency=currency)
    try:
        major = cells.written_amount(written[2], currency)
    except cells.BadCell:
        raise _refused("bad_amount", text, language) from None
    decimals = get_currency_precision(currency)
    minor = major.scaleb(decimals)
    if minor > MAX_MINOR:
        raise _refused("too_much", text, language)
    if minor != minor.to_integral_value():
        code = "too_many_decimals" if decimals else "no_decimals"
        raise _refused(code, text, language, currency=currency, decimals=decimals)
    return int(minor)


def read_rate(text: str, language: Language) -> Decimal:
    plain = cells.plain(text).replace("。", ".").replace(" ", "")
    if _THOUSANDS_OR_DECIMALS.fullmatch(plain):
        raise _refused("unclear_rate", text, language, whole=plain.replace(",", ""), point=plain.replace(",", "."))
    plain = plain.replace(",", "" if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+", plain) else ".")
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", plain):
        raise _refused("bad_rate", text, language)
    return kept_rate(Decimal(plain), language)


def kept_rate(rate: Decimal, language: Language) -> Decimal:
    if not LEAST_RATE <= rate <= MOST_RATE:
        raise _refused("bad_rate", f"{rate:f}", language)
    return rate.quantize(RATE_STEP)


def read_shares(text: str, language: Language) -> int:
    plain = cells.plain(text)
    if not plain.isdecimal() or int(plain) > MAX_SHARES:
        raise _refused("bad_shares", text, language, most=MAX_SHARES)
    return int(plain)


def _refused(code: str, text: str, language: Language, **details: object) -> ApiError:
    return refusal(code, language, text=text.strip(), **details)
