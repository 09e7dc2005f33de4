"""When a place is open, from hours in OpenStreetMap's syntax."""

import datetime as dt
from functools import lru_cache

import opening_hours

from planner.base import DAY
from planner.places import City

Span = tuple[int, int]
Spans = tuple[Span, ...]
MAX_LENGTH = 1000

# A trip with no dates is judged on one ordinary week of each season.
SAMPLE_DATES = tuple(
    monday + dt.timedelta(days=day)
    for monday in (dt.date(2027, 1, 18), dt.date(2027, 4, 12), dt.date(2027, 7, 19), dt.date(2027, 10, 18))
    for day in range(7)
)
