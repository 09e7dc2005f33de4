"""What a ticket is likely to cost."""

import numpy as np

from geodata.arrays import Whole
from geodata.prices import estimate
from geodata.tables import table
from planner.money import Money
from planner.places import City

USUAL_TICKET_EUROS = 2


def ticket_fares(city: City, stated: Money | None, metres: Whole) -> Whole | None:
    """For rides of these lengths: the feed's fare, the country's bands, or a usual ticket at its price level."""
    fare = stated and stated.converted(city.currency)
    if fare is None and (banded := banded_fares(city, metres)) is not None:
        return banded
    fare = fare or estimate(USUAL_TICKET_EUROS, city)
    return None if fare is None else np.full_like(metres, fare.amount)


def banded_fares(city: City, metres: Whole) -> Whole | None:
    """In minor units, or None where we have no bands for the country."""
    bands = table("metro_fares").get(city.country or "")
    if not bands or bands["currency"] != city.currency:
        return None
    km = metres / 1000
    beyond = np.ceil(np.maximum(km - bands["km"][-1], 0) / bands["then_km"]) * bands["then_fare"]
    major = np.take(bands["fares"], np.searchsorted(bands["km"], km), mode="clip") + beyond
    return np.rint(major * Money.of(1, city.currency).amount).astype(np.int64)
