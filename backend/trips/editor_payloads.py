"""What the editor's own routes take and give."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from backend.api.fields import StartDate
from backend.api.payloads import Input
from planner.base import MAX_DAYS, Language, Value
from planner.brief import Party
from planner.edits.operations import Id
from planner.fitting.values import DayFit, Suggestion
from planner.itinerary import MAX_IDEAS

DayNumber = Annotated[int, Field(ge=0, lt=MAX_DAYS, description="Counted from 0.")]


class BlankRequest(Input):
    city: str = Field(max_length=200, description="Its id.", examples=["helsinki"])
    days: int = Field(ge=1, le=MAX_DAYS, strict=True)
    start: StartDate | None = None
    party: Party = Party()
    language: Language = "en"


class PlanAroundRequest(Input):
    places: tuple[Id, ...] = Field(default=(), max_length=MAX_IDEAS, description="Ids. Empty is all the ideas.")


class RemediesQuery(Input):
    optional: bool = Field(default=False, description="Nobody has asked for them, so a busy server may skip them.")


class FitsQuery(Input):
    stop: Id | None = Field(default=None, description="A stop to move.")
    place: Id | None = Field(default=None, description="A place to add: an idea, or one of the city's.")

    @model_validator(mode="after")
    def _has_one_object(self) -> Self:
        if (self.stop is None) == (self.place is None):
            raise ValueError("name either a stop or a place")
        return self


class SlotFits(Value):
    revision: int
    days: tuple[DayFit, ...]


class SuggestionsQuery(Input):
    stop: Id | None = Field(default=None, description="Alternatives to this stop.")
    day: DayNumber | None = Field(default=None, description="What would fill a gap of this day, counted from 0.")
    before: Id | None = Field(default=None, description="The stop after the gap. None is the end of the day.")
    kind: Literal["sight", "food"] | None = Field(default=None, description="None is what the slot calls for.")

    @model_validator(mode="after")
    def _has_one_object(self) -> Self:
        if (self.stop is None) == (self.day is None):
            raise ValueError("name either a stop or a day")
        return self


class SlotSuggestions(Value):
    revision: int
    suggestions: tuple[Suggestion, ...] = Field(description="The best first.")


class CardQuery(Input):
    place: Id
    day: DayNumber | None = Field(default=None, description="Counted from 0. None is the day of its stop, if any.")
