"""What the profile's routes take and give."""

import datetime as dt
from typing import Annotated

from pydantic import Field

from backend.api.payloads import Input
from planner.base import Value
from planner.profiles.learning import Act
from planner.profiles.profile import Profile

Stars = Annotated[int, Field(ge=1, le=5, strict=True)]


class LearnedTaste(Value):
    category: str
    score: float = Field(description="From -1, disliked, to 1.")
    places: int = Field(description="How many places it rests on.")
    firm: bool = Field(description="A firm like is put in new trips as a chip. Any other only tips the balance.")


class RememberedPlace(Value):
    id: int
    name: str
    city: str | None = Field(description="Its name. None for a review that matched no known place.")
    act: Act | None
    stars: int | None
    been: bool
    updated_at: dt.datetime


class TasteChoice(Value):
    category: str
    label: str
    food: bool
    common: bool


class ProfileDetail(Value):
    profile: Profile
    learned: tuple[LearnedTaste, ...]
    places: tuple[RememberedPlace, ...] = Field(description="The latest first.")
    choices: tuple[TasteChoice, ...] = Field(description="All that can be liked or disliked.")


class RememberedChange(Input):
    stars: Stars | None
    been: bool


class RatingQuery(Input):
    city: str = Field(max_length=200, description="The trip's city.")
    place: str = Field(max_length=300, description="Its id in the trip.")


class RatingRequest(RatingQuery):
    stars: Stars | None = Field(description="Stars also say that you have been there. Null takes them back.")


class Rating(Value):
    stars: int | None
    learning: bool = Field(description="While false, no rating is taken.")


class ReviewsOutcome(Value):
    linked: int = Field(description="Reviews of a known place.")
    unlinked: tuple[str, ...] = Field(description="Names that matched nothing. Their kind is still learned from.")
    unrated: tuple[str, ...] = Field(description="Names with no stars and no verdict, which were left out.")
