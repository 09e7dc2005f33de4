"""What the routes that judge a plan take and give."""

import uuid
from typing import Literal, Self

from pydantic import Field, model_validator

from backend.api.fields import StartDate
from backend.api.payloads import Input
from planner.base import Value
from planner.findings import Finding
from planner.judging import MAX_TEXT, Change, PlanForm


class CheckRequest(Input):
    text: str | None = Field(default=None, description=f"An itinerary in English or Chinese, up to {MAX_TEXT:,} long.")
    plan: PlanForm | None = Field(default=None, description="In place of `text`.")
    city: str | None = Field(default=None, max_length=200, description="Its name or id. None is the plan's own.")
    start: StartDate | None = None
    request: str = Field(default="", description="What the traveller asked for. The plan is held to its wishes.")

    @model_validator(mode="after")
    def _has_one_plan(self) -> Self:
        if (self.text is None) == (self.plan is None):
            raise ValueError("give either `text` or `plan`")
        return self


class Repair(Value):
    trip: uuid.UUID
    state: Literal["pending", "done", "failed"] = Field(description="Ask again while it is pending.")
    error: str | None = None
    stops: int = Field(description="How many different places of the plan are in our data.")
    kept: int = Field(default=0, description="How many of those the trip visits.")
    changes: tuple[Change, ...] = ()
    errors: tuple[Finding, ...] = Field(default=(), description="What still cannot work.")
