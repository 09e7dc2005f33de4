"""Where a district, street or station is, for words that name no place to visit: 国贸, "the railway station".

The data has no districts, but its hotels and restaurants are named after them and have addresses in them.
"""

import math
from collections.abc import Iterator, Sequence
from statistics import median

from planner.places import OWN, City, Place
from planner.reading.atoms import is_han, key
from planner.reading.constraints import digest
from planner.reading.names import NameIndex
from planner.reading.request import Request
from planner.reading.tokens import Token

_GRAMMAR = (
    *("mark", "in", "to", "near", "of_mark", "and", "or", "all", "go", "see", "eat", "stay", "want", "must", "not"),
    *("me", "we", "meeting", "copula", "article", "for", "with", "from", "spending", "soft", "also", "close"),
    *("clock", "window", "date", "on_day", "daypart", "duration", "distance", "place", "spot", "label", "range"),
)
_LONGEST = 8
# Places further apart than this, in kilometres, share a word and not a district.
_WIDEST = 2
_MOST_PLACES = 40


def kilometres(a: Place, b: Place | City) -> float:
    return 111.2 * math.hypot(a.lat - b.lat, (a.lon - b.lon) * math.cos(math.radians(a.lat)))


def locate(request: Request, tokens: Sequence[Token], index: NameIndex) -> Token | None:
    """Makes one `spot` token of the first of these words that are somewhere in the city."""
    for run in _runs(tokens):
        spans = [(at, to) for at in range(min(len(run), 3)) for to in range(len(run), at, -1)]
        for first, end in spans:
            if spot := _spot(request, run[first:end], index):
                # 国贸大厦 is in 国贸, whatever the building.
                last = run[end - 1] if run[-1].has("filler") else run[-1]
                name = request.quote([run[first], last])
                own = spot.id.startswith(OWN)
                meanings = {"spot": spot.replace(name=name[:100]) if own else spot}
                return request.merge(request.tokens.index(run[first]), request.tokens.index(last) + 1, meanings)
    return None


def _runs(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    run: list[Token] = []
    for token in (*tokens, None):
        ends = token is None or token.has(*_GRAMMAR) or (token.used and not token.has("loaded"))
        if token and not ends:
            run.append(token)
        elif run:
            yield run[:_LONGEST]
            run = []


def _spot(request: Request, tokens: Sequence[Token], index: NameIndex) -> Place | None:
    name = "".join(token.key for token in tokens)
    if tokens[-1].has("centre") and all(token.has("centre", "loaded", "filler") for token in tokens):
        return _amid(sorted(index.sights[:30], key=lambda place: kilometres(place, index.city))[:15], name)
    if all(token.has("station", "loaded", "central") for token in tokens) and tokens[-1].has("station"):
        category = tokens[-1].meanings.get("terminal", "railway_station")
        stations = [place for place in index.stations if category in place.categories]
        named = [place for place in stations if name in key(place.name)]
        if category != "metro_station":
            return min(named or stations, key=lambda place: kilometres(place, index.city), default=None)
    strange = any(token.has("unknown", "alias") or token.capital for token in tokens)
    if len(name) < (2 if is_han(name) else 3) or not strange or all(token.has("loaded") for token in tokens):
        return None
    stations = [place for place in index.stations if any(name in key(n) for n in (place.name, *place.names.values()))]
    if stations and (tokens[-1].has("station", "street") or any(key(place.name) == name for place in stations)):
        return min(stations, key=lambda place: len(place.name))
    return _amid(_bearing(tokens, name, index), name)


def _bearing(tokens: Sequence[Token], name: str, index: NameIndex) -> list[Place]:
    """The places that have these words in their names or addresses."""
    spelt = [word for token in tokens for word in token.words]
    if index.city.country == "CN":
        return index.renderings.bearing(spelt)
    named = [place for place, whole in index.by_word.get(spelt[0], ()) if name in "".join(whole)]
    return index.by_street.get(name) or named


def _amid(places: Sequence[Place], name: str) -> Place | None:
    """The middle of the densest cluster, if it holds enough of the places to be the district that they share."""
    places = sorted(places, key=lambda place: place.id)[:_MOST_PLACES]
    clusters = ([other for other in places if kilometres(place, other) <= _WIDEST] for place in places)
    cluster = max(clusters, key=len, default=[])
    if not cluster or (len(cluster) < len(places) and (len(cluster) < 2 or 3 * len(cluster) < len(places))):
        return None
    lat, lon = median(place.lat for place in cluster), median(place.lon for place in cluster)
    spot = Place(id=OWN, name=name, kind="station", lat=lat, lon=lon)
    return spot.replace(id=f"{OWN}district-{digest(spot.replace(name=''))}")
