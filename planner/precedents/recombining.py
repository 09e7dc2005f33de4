"""Starting solutions, made of whole days from several routes."""

from collections.abc import Mapping, Sequence

from planner.precedents.retrieving import Vote

Start = tuple[tuple[str, ...], ...]


def recombined(votes: Sequence[Vote], support: Mapping[str, float], *, days: int, most: int) -> tuple[Start, ...]:
    """Each opens with the best day of another route, and adds the days that bring most support not yet visited."""
    by_route = [[tuple(call.place for call in day) for day in vote.route.days] for vote in votes]
    every_day = [day for route in by_route for day in route]
    starts: dict[frozenset[tuple[str, ...]], Start] = {}
    for route in by_route:
        start: list[tuple[str, ...]] = []
        while len(start) < days:
            seen = {id for day in start for id in day}
            fresh = [
                tuple(id for id in dict.fromkeys(day) if id not in seen) for day in (every_day if start else route)
            ]
            if not (best := max(fresh, key=lambda day: sum(support[id] for id in day))):
                break
            start.append(best)
        starts.setdefault(frozenset(start), tuple(start))
    return tuple(starts.values())[:most]
