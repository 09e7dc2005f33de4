"""The changes that a traveller can make to a brief through its chips."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import Field

from planner.base import MAX_DAYS, Clock, Value
from planner.brief import Pace
from planner.reading import constraints as stated


class SetCity(Value):
    field: Literal["city"]
    city: str = Field(max_length=200)


class SetHome(Value):
    field: Literal["home"]
    home: str | None = Field(max_length=200)


class SetDays(Value):
    field: Literal["days"]
    days: int = Field(description=f"From 1 to {MAX_DAYS}.")


class SetWalk(Value):
    """Makes the trip a walk of one day."""

    field: Literal["walk"]
    start: Clock
    minutes: int


class SetStart(Value):
    field: Literal["start"]
    start: dt.date | None


class SetParty(Value):
    field: Literal["party"]
    adults: int
    children: int = 0


class SetPace(Value):
    field: Literal["pace"]
    pace: Pace


class SetBudget(Value):
    """Replaces the budgets that are `on` the same spending."""

    field: Literal["budget"]
    amount: float | None = Field(description="In euros or yuan, not cents. Null lifts the limit.")
    currency: str | None = Field(default=None, pattern=r"^[A-Z]{3}$", description="The city's, if left out.")
    per: stated.Per = Field(default="trip", description="`each` is one room for a night, one meal or one ticket.")
    on: stated.Spending = "all"


class AddInterest(Value):
    field: Literal["interest"]
    category: str = Field(max_length=60)


class WantPlace(Value):
    field: Literal["place"]
    place: str = Field(max_length=200)
    wanted: bool = Field(default=True, description="False refuses it.")


class RemoveChip(Value):
    field: Literal["remove"]
    chip: str = Field(max_length=300, description="Its id.")


class ConfirmChip(Value):
    """Takes what was inferred as said. The plan stays as it is."""

    field: Literal["confirm"]
    chip: str = Field(max_length=300, description="Its id.")


BriefChange = Annotated[
    SetCity
    | SetHome
    | SetDays
    | SetWalk
    | SetStart
    | SetParty
    | SetPace
    | SetBudget
    | AddInterest
    | WantPlace
    | RemoveChip
    | ConfirmChip,
    Field(discriminator="field"),
]
