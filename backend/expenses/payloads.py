"""What the expense routes take and give."""

from typing import Annotated, Literal

from babel.numbers import is_currency
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from backend.api.payloads import Input
from backend.trips.naming import ON_ONE_LINE, PersonName
from planner.base import MAX_DAYS, Value
from planner.money import Money
from planner.schedule import CostKind

MAX_PEOPLE = 100

SpendingKind = Literal[CostKind, "shopping", "other"]
ExpenseKind = Literal[SpendingKind, "payment"]
Split = Literal["equally", "shares", "amounts"]


def _known_currency(code: str) -> str:
    if not is_currency(code := code.strip().upper()):
        raise ValueError(f"{code!r} is not a currency; give its three-letter code, such as EUR")
    return code


def _as_typed(value: object) -> object:
    """A JSON number is taken as its digits, so that no arithmetic is ever done on a float."""
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


Currency = Annotated[str, Field(max_length=8), AfterValidator(_known_currency)]
Figure = Annotated[str, StringConstraints(max_length=24), BeforeValidator(_as_typed)]


class PartRequest(Input):
    name: PersonName
    value: Figure = Field(default="1", description="Their shares, or their amount. Ignored where the split is equal.")


class ExpenseRequest(Input):
    title: Annotated[str, StringConstraints(max_length=200), ON_ONE_LINE] = ""
    kind: ExpenseKind = Field(default="other", description="A `payment` settles a debt, and is not spending.")
    day: Annotated[int, Field(ge=0, lt=MAX_DAYS, strict=True)] | None = Field(default=None, description="From 0.")
    amount: Figure = Field(description="In major units, as typed.", examples=["12.50"])
    currency: Currency
    rate: Figure | None = Field(default=None, description="One unit of `currency` in the ledger's, where they differ.")
    rate_to: Currency | None = Field(default=None, description="The ledger's currency as you saw it. 409 if it is not.")
    payer: PersonName
    split: Split = "equally"
    parts: tuple[PartRequest, ...] = Field(max_length=MAX_PEOPLE, description="Whom it was for.")


class ExpenseChange(ExpenseRequest):
    version: int = Field(ge=1, strict=True, description="The one that you saw. 409 if someone has changed it since.")


class Settled(Input):
    """One of the ledger's transfers, as it was shown."""

    debtor: PersonName
    creditor: PersonName
    amount: Figure
    currency: Currency


class CurrencyChange(Input):
    currency: Currency
    rate: Figure | None = Field(default=None, description="One unit of the old currency in the new one.")


class PersonChange(Input):
    name: PersonName
    to: PersonName = Field(description="The name of someone else in the ledger makes the two one.")


class Part(Value):
    name: str
    weight: int = Field(description="Their shares; split by amounts, minor units of the expense's own currency.")
    owes: Money = Field(description="In the ledger's currency.")


class ShownExpense(Value):
    id: int
    version: int
    title: str
    kind: ExpenseKind
    day: int | None
    paid: Money
    rate: str
    worth: Money = Field(description="In the ledger's currency.")
    payer: str
    split: Split
    parts: tuple[Part, ...]


class Standing(Value):
    name: str
    paid: Money = Field(description="For expenses. Payments between people count only in the balance.")
    share: Money
    balance: int = Field(description="Minor units. Above zero they are owed money.")


class Transfer(Value):
    debtor: str
    creditor: str
    amount: Money


class Ledger(Value):
    """Every total is in `currency`, each expense having been converted once at its own rate."""

    currency: str
    expenses: tuple[ShownExpense, ...] = Field(description="The latest first.")
    total: Money
    by_kind: dict[SpendingKind, Money]
    by_day: tuple[Money, ...]
    on_no_day: Money
    as_paid: tuple[Money, ...] = Field(description="One total for each currency that was spent, unconverted.")
    people: tuple[Standing, ...]
    transfers: tuple[Transfer, ...] = Field(description="They leave everyone even.")


class CurrencyFacts(Value):
    code: str
    decimals: int
    rough_rate: str | None = Field(description="One unit in the ledger's currency, from a fixed table. To start from.")


class Expenses(Value):
    ledger: Ledger
    names: tuple[str, ...] = Field(description="Those in the ledger, and the trip's members.")
    you: str = Field(description="Empty for an owner who has given no name.")
    currencies: tuple[CurrencyFacts, ...]
