import uuid
from typing import Literal

from pydantic import Field

from backend.api.fields import StartDate
from backend.api.payloads import Input
from backend.trips.naming import TripTitle
from planner.base import MAX_DAYS, Clock, Value
from planner.itinerary import Meal
from planner.places import City, Named

PAGE_SIZE = 24


class LibraryQuery(Input):
    city: str = Field(default="", max_length=80)
    days: int | None = Field(default=None, ge=1, le=MAX_DAYS)
    theme: str = Field(default="", max_length=60)
    q: str = Field(default="", max_length=200)
    page: int = Field(default=1, ge=1, le=100_000)


class PublishRequest(Input):
    title: TripTitle = Field(default="", description="Shown to everyone. The trip's own title is never used.")


class LibraryCopyRequest(Input):
    start: StartDate | None = None


class LibraryStop(Named):
    id: str
    food: bool
    category: str = Field(description="In the reader's language.")
    lat: float
    lon: float
    prominence: float
    start: Clock | None
    minutes: int | None
    meal: Meal | None


class LibraryTheme(Value):
    id: str
    label: str


class LibraryEntry(Value):
    id: uuid.UUID
    kind: Literal["curated", "post", "trip"]
    title: str = Field(description="Empty where its author gave none.")
    summary: str
    credit: str
    city: City
    themes: tuple[LibraryTheme, ...]
    days: tuple[tuple[LibraryStop, ...], ...]
    unlisted: int = Field(description="How many stops are left out because their places are no longer listed.")
    attribution: str = Field(description="For the places' data.")
    mine: bool = Field(description="Whether the reader published it, and so may withdraw it.")


class LibraryPage(Value):
    entries: tuple[LibraryEntry, ...]
    total: int
    next_page: int | None
    cities: tuple[City, ...] = Field(description="All that have routes, whatever was asked for.")
    themes: tuple[LibraryTheme, ...] = Field(description="Of the routes in the city asked for, or in all.")


class Publication(Value):
    entries: tuple[LibraryEntry, ...] = Field(description="One for each city. None where the trip is not published.")
    behind: bool = Field(description="Whether the trip has been edited since.")
    hidden: bool = Field(description="Whether a curator has hidden any of them.")
