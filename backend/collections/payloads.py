"""What the routes for collections take and give."""

import uuid
from typing import Annotated

from pydantic import Field, RootModel, StringConstraints

from backend.api.fields import StartDate
from backend.api.payloads import Input
from backend.trips.naming import ON_ONE_LINE, TripTitle
from planner.base import MAX_DAYS, Value
from planner.edits.operations import Id
from planner.places import City, Place
from planner.posts import MAX_POST, MAX_TIP

Flag = Annotated[bool, Field(strict=True)]


class PostRequest(Input):
    text: str = Field(min_length=1, max_length=MAX_POST, description="A travel post or notes.")
    city: Id | None = Field(default=None, description="A loaded city's id. Without it, the text must show which.")


class CollectionChange(Input):
    title: Annotated[TripTitle, Field(min_length=1)] | None = None
    in_plans: Flag | None = None


class ClippingChange(Input):
    place: Id | None = Field(default=None, description="The place that its name means.")
    tip: Annotated[str, StringConstraints(max_length=MAX_TIP), ON_ONE_LINE] | None = None
    avoid: Flag | None = None


class CollectionTripRequest(Input):
    days: int = Field(ge=1, le=MAX_DAYS, strict=True)
    start: StartDate | None = None


class ShownClipping(Value):
    id: int
    name: str = Field(description="As the post has it.")
    place: Place | None = Field(description="None where the name matches nothing, or the place is no longer listed.")
    tip: str
    avoid: bool = Field(description="The post warns against it.")


class CollectionSummary(Value):
    id: uuid.UUID
    title: str
    city: City
    places: int = Field(description="How many of its names are linked to places.")


class CollectionList(RootModel[list[CollectionSummary]]):
    pass


class ShownCollection(CollectionSummary):
    in_plans: bool = Field(description="Whether your plans prefer its places, and leave out those to avoid.")
    published: uuid.UUID | None = Field(description="Its entry in the library.")
    clippings: tuple[ShownClipping, ...] = Field(description="In the post's order.")
