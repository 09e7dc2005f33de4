"""A plan as JSON, for programs."""

import datetime as dt
from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator

from planner.base import DAY, MAX_DAYS, MAX_STOPS_A_DAY, Clock, Value, clock
from planner.itinerary import Meal
from planner.judging.stated import Claim, HoursClaim, PriceClaim, StatedDay, StatedPlan, StatedStop, TravelClaim
from planner.money import Money
from planner.reading.names import NameIndex
from planner.spotting import link
from planner.travel import Mode

MAX_TEXT = 16_000
Time = Annotated[Clock, Field(le=DAY + 6 * 60)]


class _Strict(Value):
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=False)


class FormStop(_Strict):
    """`price`, `opens`, `closes` and `travel_minutes` are claims, which are compared with our facts."""

    place: str = Field(min_length=1, max_length=200, description="Its name, or its id from a search.")
    start: Time | None = None
    end: Time | None = None
    meal: Meal | None = None
    mode: Mode | None = Field(default=None, description="How to get here from the stop before.")
    travel_minutes: int | None = Field(default=None, ge=0, le=DAY, description="How long that takes.")
    price: float | None = Field(default=None, ge=0, le=10**9, description="For one adult, in the city's currency.")
    opens: Time | None = None
    closes: Time | None = None

    @model_validator(mode="after")
    def _ends_after_it_starts(self) -> Self:
        if self.end is not None and (self.start is None or not 0 < self.end - self.start <= DAY):
            raise ValueError("`end` needs an earlier `start`; write 01:00 the next morning as 25:00")
        return self


class FormDay(_Strict):
    stops: tuple[FormStop, ...] = Field(max_length=MAX_STOPS_A_DAY)


class PlanForm(_Strict):
    city: str | None = Field(default=None, max_length=200, description="Its name or id.")
    start: Annotated[dt.date, Field(ge=dt.date(1970, 1, 1), le=dt.date(2199, 1, 1))] | None = None
    days: tuple[FormDay, ...] = Field(max_length=MAX_DAYS)


def stated_in_form(form: PlanForm, index: NameIndex) -> StatedPlan:
    by_id = {place.id: place for place in index.places}

    def stated(stop: FormStop) -> StatedStop:
        known = by_id.get(stop.place)
        return StatedStop(
            name=stop.place,
            places=(known,) if known else link(stop.place, index, "food" if stop.meal else None),
            start=stop.start,
            minutes=None if stop.start is None or stop.end is None else stop.end - stop.start,
            timed=stop.start is not None,
            meal=stop.meal,
            mode=stop.mode,
            claims=[(None, claim) for claim in _claims(stop, index.city.currency)],
        )

    days = [StatedDay(list(map(stated, day.stops)), {s.meal for s in day.stops if s.meal}) for day in form.days]
    return StatedPlan(days or [StatedDay()], form.start)


def _claims(stop: FormStop, currency: str) -> list[Claim]:
    claims: list[Claim] = []
    if stop.opens is not None or stop.closes is not None:
        text = "–".join("" if time is None else clock(time) for time in (stop.opens, stop.closes))
        claims.append(HoursClaim(text, stop.opens, stop.closes))
    if stop.price is not None:
        price = Money.of(stop.price, currency)
        claims.append(PriceClaim(price.text("en"), price, price))
    if (minutes := stop.travel_minutes) is not None:
        claims.append(TravelClaim(f"{minutes} min", minutes, minutes, stop.mode))
    return claims
