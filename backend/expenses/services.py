"""Changes to a trip's expenses. Each takes the trip's row lock, and tells its open pages."""

import uuid
from collections import Counter
from decimal import Decimal

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError, not_found
from backend.expenses import arithmetic, figures
from backend.expenses.models import Expense, Purse
from backend.expenses.payloads import (
    MAX_PEOPLE,
    CurrencyChange,
    ExpenseChange,
    ExpenseRequest,
    PartRequest,
    Settled,
    Transfer,
)
from backend.expenses.selectors import ledger_of
from backend.trips.models import Trip
from backend.trips.naming import name_key
from backend.trips.selectors import lock_trip
from backend.trips.services import touch
from planner.money import Money

MAX_EXPENSES = 1000
# What the expense form calls an owner who has given no name.
UNNAMED = ("Me", "我")


@transaction.atomic
def add_expense(*, traveller: Traveller, id: uuid.UUID, given: ExpenseRequest) -> None:
    purse = _open(traveller, id)
    if purse.expenses.count() >= MAX_EXPENSES:
        raise _refused("too_many_expenses", purse, most=MAX_EXPENSES)
    _save(Expense(purse=purse), purse, given)


@transaction.atomic
def settle(*, traveller: Traveller, id: uuid.UUID, given: Settled) -> None:
    """Record a transfer as paid. Debtor and creditor may both mark it, and it must count once."""
    purse = _open(traveller, id)
    amount = figures.read_amount(given.amount, given.currency, purse.trip.language)
    debt = Transfer(debtor=given.debtor, creditor=given.creditor, amount=Money(amount=amount, currency=given.currency))
    if debt not in ledger_of(purse.trip).transfers:
        raise _refused("debt_changed", purse)
    to = (PartRequest(name=given.creditor),)
    payment = ExpenseRequest(kind="payment", amount=given.amount, currency=given.currency, payer=given.debtor, parts=to)
    _save(Expense(purse=purse), purse, payment)


@transaction.atomic
def change_expense(*, traveller: Traveller, id: uuid.UUID, expense_id: int, given: ExpenseChange) -> None:
    purse = _open(traveller, id)
    expense = _one(purse, expense_id)
    if expense.version != given.version:
        raise _refused("expense_changed", purse)
    expense.version += 1
    _save(expense, purse, given)


@transaction.atomic
def delete_expense(*, traveller: Traveller, id: uuid.UUID, expense_id: int) -> None:
    _one(_open(traveller, id), expense_id).delete()


@transaction.atomic
def change_currency(*, traveller: Traveller, id: uuid.UUID, given: CurrencyChange) -> None:
    """What was paid stays as it was paid. Each rate is carried over to the new currency by the one given."""
    purse = _open(traveller, id)
    if given.currency == purse.currency:
        return
    expenses = list(purse.expenses.all())
    for expense in expenses:
        if expense.currency == given.currency:
            expense.rate = Decimal(1)
        else:
            step = _rate(given.rate, purse.currency, given.currency, purse)
            expense.rate = figures.kept_rate(expense.rate * step, purse.trip.language)
        expense.version += 1
        _check_worth(expense, given.currency, purse)
    Expense.objects.bulk_update(expenses, ["rate", "version"])
    purse.currency = given.currency
    purse.save()


@transaction.atomic
def rename_person(*, traveller: Traveller, id: uuid.UUID, name: str, to: str) -> None:
    purse = _open(traveller, id)
    known = _names(purse)
    if (old := known.pop(name_key(name), None)) is None:
        raise not_found()
    _rename(purse, old, known.get(name_key(to), to))


def follow_name(trip: Trip, *, old: str, new: str) -> None:
    """One of the trip's people has a new name, which would otherwise look like one more person to split with."""
    if purse := Purse.objects.filter(trip=trip).first():
        known = _names(purse)
        found = [known[key] for key in map(name_key, [old] if old else UNNAMED) if key in known]
        if found and known.get(name_key(new), found[0]) == found[0]:
            _rename(purse, found[0], new)


def _rename(purse: Purse, old: str, new: str) -> None:
    expenses = [expense for expense in purse.expenses.all() if old in expense.names]
    for expense in expenses:
        weights: Counter[str] = Counter()
        for each, weight in expense.weights:
            weights[new if each == old else each] += weight
        if expense.split == "equally" and len(weights) < len(expense.weights):
            expense.split = "shares"
        expense.payer = new if expense.payer == old else expense.payer
        expense.weights = list(weights.items())
        expense.version += 1
    Expense.objects.bulk_update(expenses, ["payer", "split", "weights", "version"])


def _open(traveller: Traveller, id: uuid.UUID) -> Purse:
    trip = lock_trip(traveller=traveller, id=id)
    purse = Purse.objects.get_or_create(trip=trip, defaults={"currency": trip.city.currency})[0]
    purse.trip = trip
    touch(id)
    return purse


def _one(purse: Purse, expense_id: int) -> Expense:
    if expense := purse.expenses.filter(id=expense_id).first():
        return expense
    raise not_found()


def _save(expense: Expense, purse: Purse, given: ExpenseRequest) -> None:
    days = purse.trip.brief.days
    if given.day is not None and given.day >= days and given.day != expense.day:
        raise _refused("no_day", purse, days=days)
    if given.currency != purse.currency and given.rate_to not in (None, purse.currency):
        raise _refused("purse_changed", purse, to=purse.currency)
    expense.title, expense.kind, expense.day, expense.split = given.title, given.kind, given.day, given.split
    expense.currency, expense.amount = (
        given.currency,
        figures.read_amount(given.amount, given.currency, purse.trip.language),
    )
    if not expense.amount:
        raise _refused("nothing_spent", purse)
    expense.rate = _rate(given.rate, given.currency, purse.currency, purse)
    _check_worth(expense, purse.currency, purse)
    known = _names(purse)
    expense.payer = known.setdefault(name_key(given.payer), given.payer)
    expense.weights = _weights(given, expense.amount, known, purse)
    if len(known) > MAX_PEOPLE:
        raise _refused("too_many_people", purse, most=MAX_PEOPLE)
    if given.kind == "payment" and not len(expense.names) == len(set(expense.names)) == 2:
        raise _refused("payment_to_one", purse)
    expense.save()


def _weights(given: ExpenseRequest, amount: int, known: dict[str, str], purse: Purse) -> list[tuple[str, int]]:
    language = purse.trip.language
    weights: Counter[str] = Counter()
    for part in given.parts:
        name = known.setdefault(name_key(part.name), part.name)
        if given.split == "equally":
            weights[name] = 1
        elif given.split == "shares":
            weights[name] += figures.read_shares(part.value, language)
        else:
            weights[name] += figures.read_amount(part.value, given.currency, language)
    if not weights.total():
        raise _refused("nobody_shares", purse)
    if given.split == "amounts" and weights.total() != amount:
        parts, whole = (Money(amount=n, currency=given.currency).text(language) for n in (weights.total(), amount))
        raise _refused("parts_differ", purse, parts=parts, amount=whole)
    return list((+weights).items())


def _rate(text: str | None, currency: str, to: str, purse: Purse) -> Decimal:
    if currency == to:
        return Decimal(1)
    if not (text and text.strip()):
        raise _refused("rate_needed", purse, currency=currency, to=to)
    return figures.read_rate(text, purse.trip.language)


def _check_worth(expense: Expense, to: str, purse: Purse) -> None:
    if arithmetic.converted(expense.amount, expense.currency, rate=expense.rate, to=to) > figures.MAX_MINOR:
        paid = Money(amount=expense.amount, currency=expense.currency).text(purse.trip.language)
        raise _refused("too_much", purse, text=f"{paid} × {expense.rate.normalize():f}")


def _names(purse: Purse) -> dict[str, str]:
    """Each person's name as it was first written, by its key."""
    return {name_key(name): name for row in purse.expenses.only("purse", "payer", "weights") for name in row.names}


def _refused(code: str, purse: Purse, **details: object) -> ApiError:
    return figures.refusal(code, purse.trip.language, **details)
