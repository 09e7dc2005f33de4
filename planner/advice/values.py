"""What the planner has to say about a trip, beyond its findings. All text is in the language of the brief."""

from typing import Literal

from pydantic import Field

from planner.base import Value
from planner.edits import Edit
from planner.itinerary import Trip
from planner.money import Money
from planner.schedule import CostKind

FixKind = Literal["loosen", "drop", "days", "start", "replan"]
Aspect = Literal["interest", "compactness", "meals", "visits", "pace"]
Style = Literal["relaxed", "full", "thrifty", "different"]


class Wish(Value):
    id: str = Field(description="The id of its constraint.")
    label: str


class Fix(Value):
    """A change to the brief, and a trip for the changed brief that has no error."""

    kind: FixKind
    label: str
    wishes: tuple[str, ...] = Field(description="The ids of the constraints that it changes.")
    trip: Trip = Field(description="Holds the changed brief.")


class Conflict(Value):
    wishes: tuple[Wish, ...] = Field(description="No plan was found for these together. Empty if one was after all.")
    minimal: bool = Field(description="Leaving out any one of them, the rest were solved. False if work ran out first.")
    proved: bool = Field(description="True: no plan exists. False: none was found in the time.")
    message: str
    proof: tuple[str, ...] = Field(description="Facts that a person can check. Unless proved, see the message.")
    fixes: tuple[Fix, ...]

    @property
    def text(self) -> str:
        return "\n".join((self.message, *self.proof, *(f"→ {fix.label}" for fix in self.fixes)))


class QualityPart(Value):
    aspect: Aspect
    label: str
    score: int = Field(ge=0, le=100)
    note: str = Field(description="The figure that the score comes from.")


class Quality(Value):
    score: int = Field(ge=0, le=100)
    parts: tuple[QualityPart, ...]


class BudgetSplit(Value):
    total: Money = Field(description="The budget for the whole party and trip, in the city's currency.")
    by_kind: dict[CostKind, Money] = Field(description="These add up to the total.")


class Alternative(Value):
    style: Style
    label: str
    summary: str
    trip: Trip


class Remedy(Value):
    """An edit that clears a finding and adds no error."""

    label: str
    edit: Edit
