"""The inverse of any change: the old values of the parts that it touched."""

from typing import Self

from pydantic import Field

from planner.base import Value
from planner.brief import Brief
from planner.itinerary import Day, Itinerary, Trip
from planner.leanings import Reason
from planner.places import City, Place


class Restore(Value):
    """What is left out stays as it is."""

    city: City | None = None
    cities: tuple[City, ...] | None = None
    brief: Brief | None = None
    itinerary: Itinerary | None = Field(default=None, description="Only where more than the days' contents differ.")
    days: dict[int, Day] = Field(default_factory=dict)
    places: dict[str, Place | None] = Field(default_factory=dict, description="None drops the place.")
    reasons: dict[str, tuple[Reason, ...]] | None = None

    @classmethod
    def between(cls, now: Trip, wanted: Trip) -> Self:
        """The change that turns `now` into `wanted`."""
        old, new = now.itinerary, wanted.itinerary
        alike = len(old.days) == len(new.days) and old.replace(days=new.days) == new
        return cls(
            city=None if now.city == wanted.city else wanted.city,
            cities=None if now.cities == wanted.cities else wanted.cities,
            brief=None if now.brief == wanted.brief else wanted.brief,
            itinerary=None if alike else new,
            days={index: day for index, day in enumerate(new.days) if day != old.days[index]} if alike else {},
            places={
                id: wanted.places.get(id)
                for id in now.places | wanted.places
                if now.places.get(id) != wanted.places.get(id)
            },
            reasons=None if now.reasons == wanted.reasons else wanted.reasons,
        )

    def onto(self, trip: Trip) -> Trip:
        days = tuple(self.days.get(index, day) for index, day in enumerate(trip.itinerary.days))
        return Trip(
            city=self.city or trip.city,
            cities=trip.cities if self.cities is None else self.cities,
            brief=self.brief or trip.brief,
            itinerary=self.itinerary or trip.itinerary.replace(days=days),
            places={id: place for id, place in {**trip.places, **self.places}.items() if place},
            reasons=trip.reasons if self.reasons is None else self.reasons,
        )
