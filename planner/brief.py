"""What a traveller asked for."""

import datetime as dt
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from planner.algebra import MAX_DEPTH, MAX_RULES, Compare, Rule, comparisons, depth, places_named
from planner.base import DAY, MAX_DAYS, MAX_PEOPLE, Clock, Language, Value
from planner.places import Place
from planner.questions import Question

MAX_CITIES = 12
SHORTEST_WALK, LONGEST_WALK = 30, 12 * 60

Pace = Literal["relaxed", "moderate", "full"]
BriefField = Literal["city", "tour", "home", "days", "start", "party", "pace", "walk"]


class Origin(Value):
    """Where an item of the brief came from."""

    how: Literal["stated", "inferred", "profile", "default", "edited", "confirmed"] = "default"
    span: tuple[int, int] | None = Field(default=None, description="Code points of `Brief.text`, end excluded.")
    turn: int | None = Field(default=None, description="The number of the chat message that the span is in instead.")
    hint: str | None = Field(default=None, max_length=200, description="What a picture was taken to say.")


class Party(Value):
    adults: int = Field(default=1, ge=1, le=MAX_PEOPLE)
    children: int = Field(default=0, ge=0, le=MAX_PEOPLE)

    @property
    def size(self) -> int:
        return self.adults + self.children


class Interest(Value):
    category: str = Field(max_length=60)
    origin: Origin = Origin()


class Worded(Value):
    """An open-ended wish in the traveller's words. Its constraint selects the places that fit them, the best first."""

    words: str = Field(max_length=200)
    scope: Literal["stop", "whole", "start", "end"] = Field(default="stop", description="`whole` is the trip's mood.")
    liked: bool = True


class Constraint(Value):
    id: str = Field(max_length=200, description="Unique in its brief.")
    rule: Rule
    priority: int | None = Field(default=None, ge=1, le=9, description="None is hard. Higher gives way last.")
    origin: Origin = Origin()
    worded: Worded | None = Field(default=None, description="Set where its places were matched to a description.")

    @field_validator("rule")
    @classmethod
    def _is_shallow(cls, rule: Rule) -> Rule:
        if depth(rule) > MAX_DEPTH:
            raise ValueError(f"a wish may nest at most {MAX_DEPTH} deep")
        return rule

    @property
    def hard(self) -> bool:
        return self.priority is None


class TourCity(Value):
    city: str = Field(max_length=200)
    nights: int | None = Field(default=None, ge=1, lt=MAX_DAYS, description="None leaves it to the planner.")
    day_trip: bool = Field(default=False, description="Seen in a day, from whichever city slept in is nearest.")
    optional: bool = Field(default=False, description="A candidate, which `Tour.count` may leave out.")


class Tour(Value):
    """The cities of a trip that has more than one."""

    cities: tuple[TourCity, ...] = Field(min_length=1, max_length=MAX_CITIES)
    count: int | None = Field(default=None, ge=1, le=MAX_CITIES, description="How many to visit. None is what fits.")
    ordered: bool = Field(default=False, description="They are slept in in the order given.")
    region: str = Field(default="", max_length=200, description="What the candidates were chosen from, if a region.")
    origin: Origin = Origin()

    @model_validator(mode="after")
    def _names_each_once(self) -> Self:
        if len({each.city for each in self.cities}) < len(self.cities):
            raise ValueError("a tour names each city once")
        return self


class Theme(Value):
    """What a themed tour is about."""

    topic: str = Field(max_length=200, description="The id of a topic in the city's graph, or `any`.")
    label: str = Field(default="", max_length=200, description="Its name in the brief's language.")
    origin: Origin = Origin()


class Walk(Value):
    """The hours of a trip that is one outing on foot, with no hotel."""

    start: Clock = Field(lt=DAY)
    minutes: int = Field(ge=SHORTEST_WALK, le=LONGEST_WALK)

    @property
    def end(self) -> int:
        return self.start + self.minutes


class Brief(Value):
    text: str = Field(default="", description="The request as it was typed.")
    language: Language = "en"
    city: str = Field(description="The id of the city to visit. Of a tour, the one whose currency is counted in.")
    tour: Tour | None = Field(default=None, description="It lists `city` too. None for a trip to one city.")
    home: str | None = Field(default=None, description="The id of the city that the trip leaves from.")
    days: int = Field(default=2, ge=1, le=MAX_DAYS)
    start: dt.date | None = Field(default=None, ge=dt.date(1970, 1, 1), le=dt.date(2200, 1, 1))
    party: Party = Party()
    pace: Pace = "moderate"
    walk: Walk | None = Field(default=None, description="Set for a city walk, which has one day and one city.")
    theme: Theme | None = Field(default=None, description="Set for a themed tour.")
    interests: tuple[Interest, ...] = Field(default=(), max_length=MAX_RULES)
    constraints: tuple[Constraint, ...] = Field(default=(), max_length=MAX_RULES)
    places: tuple[Place, ...] = Field(
        default=(),
        max_length=MAX_RULES,
        description="Those that wishes name and the city's data lacks: a meeting's venue, or a district to stay in.",
    )
    origins: dict[BriefField, Origin] = Field(default_factory=dict, description="A field left out is a default.")
    unread: tuple[str, ...] = Field(default=(), description="Wishes in the text that could not be used.")
    questions: tuple[Question, ...] = Field(default=(), description="Unanswered. The plan stands on an assumption.")

    def date(self, day: int) -> dt.date | None:
        """The date of a day, counted from 0."""
        return self.start + dt.timedelta(days=day) if self.start else None

    @property
    def outing(self) -> Walk | None:
        """The walk, unless the trip has since been given a night, a home or a second city."""
        return self.walk if self.days == 1 and not (self.tour or self.home) else None

    @property
    def city_ids(self) -> list[str]:
        """Every city that the trip may visit, `city` first."""
        return list(dict.fromkeys([self.city, *(each.city for each in (self.tour.cities if self.tour else ()))]))

    @property
    def comparisons(self) -> list[Compare]:
        """Those of every wish, however they are combined or negated."""
        return [leaf for constraint in self.constraints for leaf in comparisons(constraint.rule)]

    @property
    def places_named(self) -> set[str]:
        return {place for constraint in self.constraints for place in places_named(constraint.rule)}
