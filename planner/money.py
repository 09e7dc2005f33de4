"""Amounts of money, in whole minor units of a named currency."""

from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Self

from babel.numbers import format_currency, get_currency_precision
from pydantic import Field

from planner.base import Language, Value
from planner.tables import table


class Money(Value):
    amount: int = Field(ge=0, le=10**15, description="Minor units: cents, fen, whole yen.")
    currency: str = Field(pattern=r"^[A-Z]{3}$")
    estimated: bool = False

    @classmethod
    def of(cls, major: float | str | Decimal, currency: str, *, estimated: bool = False) -> Self:
        """From an amount as people write it: `Money.of("12.50", "EUR")`."""
        minor = Decimal(str(major)).scaleb(get_currency_precision(currency))
        return cls(amount=int(minor.to_integral_value(ROUND_HALF_UP)), currency=currency, estimated=estimated)

    @property
    def major(self) -> Decimal:
        return Decimal(self.amount).scaleb(-get_currency_precision(self.currency))

    def times(self, count: int) -> "Money":
        return self if count == 1 else amount_of(self.amount * count, self.currency, self.estimated)

    def converted(self, currency: str) -> "Money | None":
        """The same worth in another currency, as an estimate from rough rates. None where we have no rate."""
        if currency == self.currency:
            return self
        rates = table("rates")["per_euro"]
        if currency not in rates or self.currency not in rates:
            return None
        return Money.of(float(self.major) / rates[self.currency] * rates[currency], currency, estimated=True)

    def text(self, language: Language) -> str:
        """For a sentence: "€12.50", "¥800". Estimates drop their cents."""
        whole = self.estimated or self.major == self.major.to_integral_value()
        if self.currency == "CNY":  # English locales write CN¥, which no price tag in China does
            return f"¥{self.major:,.0f}" if whole else f"¥{self.major:,.2f}"
        if whole:
            return format_currency(self.major, self.currency, "¤#,##0", locale=language, currency_digits=False)
        return format_currency(self.major, self.currency, locale=language)


@lru_cache(maxsize=4096)
def amount_of(minor: int, currency: str, estimated: bool) -> Money:
    """A schedule has the same few amounts over and over, so they are shared and not made anew."""
    return Money(amount=minor, currency=currency, estimated=estimated)
