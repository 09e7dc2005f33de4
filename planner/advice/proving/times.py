"""When a stop could take place, as widely as the checker allows."""

import datetime as dt
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from planner.hours import open_spans, sample_spans
from planner.places import City
from planner.solving.conditions import Limit

Range = tuple[float, float]
ANY_TIME: Range = (0, math.inf)


class Window(NamedTuple):
    start: Range
    end: Range
    minutes: Range

    def within(self, opens: float, closes: float) -> "Window | None":
        """The part that lies between two times, with each range narrowed by the other two."""
        first_start, last_start = max(self.start[0], opens), self.start[1]
        (first_end, last_end), (shortest, longest) = (self.end[0], min(self.end[1], closes)), self.minutes
        narrowed = Window(
            (max(first_start, first_end - longest), min(last_start, last_end - shortest)),
            (max(first_end, first_start + shortest), min(last_end, last_start + longest)),
            (max(shortest, first_end - last_start), min(longest, last_end - first_start)),
        )
        return narrowed if all(low <= high for low, high in narrowed) else None

    def counts(self, limit: Limit) -> bool:
        """Whether a stop in this window adds to a limit on times. The window must be one of that limit's cells."""
        low, high = getattr(self, limit.rule.measure)
        bound, op = limit.rule.bound, limit.rule.op
        return bool((high > bound and op != ">=") or (low < bound and op != "<=")) != limit.some


def cells(limits: Sequence[Limit]) -> Iterator[Window]:
    """Windows that cover all times, inside each of which every limit either holds or does not."""
    cuts: dict[str, set[float]] = {"start": {0}, "end": {1}, "minutes": {1}}
    for limit in limits:
        rule = limit.rule
        cuts[rule.measure] |= {max(rule.bound + by, 0) for by, op in ((0, "<="), (1, ">=")) if rule.op != op}
    ranges = [[(a, b - 1) for a, b in pairwise([*sorted(each), math.inf])] for each in cuts.values()]
    for start, end, minutes in product(*ranges):
        if minutes[0] > 0 and (window := Window(start, end, minutes).within(*ANY_TIME)):
            yield window


def hull(windows: Iterable[Window]) -> Window:
    return Window(*((min(a for a, _ in each), max(b for _, b in each)) for each in zip(*windows, strict=True)))


def possible_spans(hours: str | None, date: dt.date | None, city: City) -> tuple[Range, ...]:
    """Outside these a visit is an error. With no date, that takes being closed on every sample day."""
    days = {open_spans(hours, date, city)} if date else set(sample_spans(hours, city))
    return (ANY_TIME,) if None in days else tuple(sorted({span for spans in days for span in spans or ()}))
