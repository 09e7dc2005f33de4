"""What entry costs, from the `fee` and `charge` tags as mappers write them."""

import re
from decimal import Decimal

from babel.numbers import get_currency_precision, is_currency

from geodata.osm.selectors import Tags
from planner.money import Money

_SIGNS = {"€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "rmb": "CNY", "円": "JPY", "₩": "KRW", "₹": "INR"}
# Several currencies use each of these, so they mean the city's own.
_LOCAL_SIGNS = {"", "$", "¥", "￥", "元", "kr", "kč", "zł", "ft", "fr", "r$", "yuan", "yen", "baht", "lei", "₽", "₺"}
_SIGN = r"[^\W\d]{1,5}\$?|[€£$¥￥₩₹₽₺]"
_AMOUNT = re.compile(
    rf"(?:adults?:?\s*)?(?P<before>{_SIGN})?\s*(?P<number>\d{{1,3}}(?:[., ]\d{{3}}){{1,2}}|\d{{1,7}})"
    r"(?:[.,](?P<cents>\d\d?)|[.,]-)?"
    rf"\s*(?P<after>{_SIGN})?\.?\s*(?:(?:/|per|@)?\s*\(?(?:person|adults?|visit|ticket|entry|人)\)?)?",
    re.IGNORECASE,
)


def entry(tags: Tags, currency: str) -> tuple[bool | None, Money | None]:
    """Whether an adult pays, and how much."""
    fee = tags.get("fee", "").lower()
    if fee in ("no", "donation", "free"):
        return False, Money(amount=0, currency=currency)
    for key in ("charge:adult", "charge", "fee:amount", "fee"):
        if price := _price(tags.get(key, ""), currency):
            return price.amount > 0, price
    return (True if fee == "yes" or "charge" in tags else None), None


def _price(text: str, local: str) -> Money | None:
    """The first price of a list, which by custom is the full one."""
    match = _AMOUNT.fullmatch(re.split(r";|,\s|\s\((?!adult)", text)[0].strip())
    if not match:
        return None
    sign = (match["before"] or match["after"] or "").lower()
    currency = local if sign in _LOCAL_SIGNS else _SIGNS.get(sign, sign.upper())
    if not is_currency(currency) or (get_currency_precision(currency) == 3 and not match["number"].isdigit()):
        return None
    return Money.of(Decimal(f"{re.sub('[., ]', '', match['number'])}.{match['cents'] or 0}"), currency)
