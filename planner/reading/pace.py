"""How full the days should be."""

from planner.brief import Origin, Pace
from planner.reading.request import Request

_OPPOSITE: dict[Pace, Pace] = {"full": "relaxed", "relaxed": "moderate", "moderate": "moderate"}
_BETWEEN = ("filler", "want", "like", "must", "to", "copula", "article", "one", "too", "too_many", "of_mark", "trip")


def read_pace(request: Request) -> tuple[Pace, Origin] | None:
    said: list[tuple[Pace, Origin]] = []
    for match in request.find("pace day?"):
        # A "relaxed café" and a "busy market" are no pace.
        if request[match.end].has("category") and not match["pace"].han:
            continue
        if match["pace"].has("only_of_days") and "day" not in match:
            continue
        pace, tokens = match["pace"]["pace"], match.tokens
        lead = match.at - 1
        while request[lead].has(*_BETWEEN) and not request[lead].has("not", "refuse"):
            lead -= 1
        if request[lead].has("not", "refuse") and not request[lead].used:
            pace, tokens = _OPPOSITE[pace], request.tokens[lead : match.end]
        elif match["pace"].has("only_negated"):
            continue
        said.append((pace, request.use(tokens)))
    if not said:
        return None
    # "Not too slow, not too rushed" asks for the middle.
    return (said[0][0] if len({pace for pace, _ in said}) == 1 else "moderate"), said[0][1]
