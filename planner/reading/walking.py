"""Whether a request is for a city walk, and its hours."""

from collections.abc import Sequence
from functools import cache

from planner.base import DAY, read_clock
from planner.brief import LONGEST_WALK, SHORTEST_WALK, Brief, Origin, Walk
from planner.reading.errors import bad_value
from planner.reading.request import Request
from planner.reading.said import Said
from planner.reading.targets import kind_of
from planner.reading.tokens import Token, tokenise
from planner.reading.vocabulary import Lexicon, entries
from planner.reading.wishing import bound_of, having, having_any
from planner.tables import table

_TIMES = ("duration", "window", "daypart", "clock")
# With these, a time or a length in the same clause is about something else.
_OTHER_BUSINESS = ("not", "refuse", "per", "each", "arrive", "departure", "meeting", "near", "meal_name", "on_day")
# A longer walk than this begins in the morning.
_FITS_AN_AFTERNOON = 4 * 60
_NOON = 12 * 60


@cache
def _lexicon() -> Lexicon:
    found = Lexicon()
    for section in ("words", "minutes", "part"):
        for name, listed in table("words/walks")[section].items():
            for phrase in entries(listed):
                found.add(phrase, *((name, True) if section == "words" else (section, name)))
    return found


def walk_words(request: Request) -> list[Token]:
    """The words of `walks.toml` in a request, apart from those inside a name."""
    names = [token for token in request.tokens if token.has("place", "label")]
    words = (word for word in tokenise(request.text, (_lexicon(),)) if not word.has("unknown", "mark", "num"))
    return [word for word in words if not overlapping(names, word)]


def overlapping(tokens: Sequence[Token], word: Token) -> list[Token]:
    return [token for token in tokens if token.start < word.end and token.end > word.start]


def read_walk(request: Request, said: Said, trip: Brief, so_far: Brief | None) -> Said:
    """`trip` has the facts that were read. A walk is never made of a trip with a night, a home or a second city."""
    days = trip.origins.get("days", Origin()).how != "default"
    lodges = any(token.meanings.get("spending") == "beds" or token.has("room") for token in request.tokens)
    if trip.home or trip.tour or lodges or ((days or so_far) and trip.days > 1):
        return said
    reader, before = _WalkReader(request), so_far.outing if so_far else None
    if not (before or reader.asks_for_one(open_length=not days and not so_far)):
        return said
    taken = reader.take_words()
    times = reader.times()
    if not times and (before or not taken):
        return said
    walk = _hours(request, times, before, whole_day=days and not so_far)
    if walk is None:
        return said
    for token in times:
        token.meanings["walk_word"] = True
    for token in having(request.tokens, "category"):
        if kind_of(token) == "hotel":  # On a walk, old villas are something to look at.
            token.meanings = {"ordinary": True}
    origin = request.use(times or taken)
    return said.replace(
        fields={**said.fields, "days": 1, "walk": walk},
        origins={"days": origin, **said.origins, "walk": origin},
    )


def walk_of(start: int, minutes: int, brief: Brief) -> Walk:
    """Raises `Unreadable` where these cannot be the hours of this trip."""
    if brief.tour or brief.home:
        raise bad_value("walk_far", brief.language)
    if not (start < DAY and SHORTEST_WALK <= minutes <= LONGEST_WALK):
        raise bad_value("walk_hours", brief.language, least=SHORTEST_WALK, most=LONGEST_WALK // 60)
    return Walk(start=start, minutes=minutes)


class _WalkReader:
    def __init__(self, request: Request) -> None:
        self.request, self.words = request, walk_words(request)

    def _clause(self, word: Token) -> list[Token]:
        under = overlapping(self.request.tokens, word)
        return self.request.clause(under[0]) if under else []

    def _is_about_the_walk(self, clause: Sequence[Token]) -> bool:
        return not having_any(clause, *_OTHER_BUSINESS, "limit")

    def asks_for_one(self, *, open_length: bool) -> bool:
        for word in self.words:
            clause = self._clause(word)
            if not self._is_about_the_walk(clause):
                continue
            timed = having_any(clause, "duration", "window", "daypart") or word.has("minutes", "part")
            if word.has("outing") or (word.has("minutes") and not having_any(clause, "place")):
                return True
            if word.has("stroll") and open_length and (timed or self._is_by_the_city(word)):
                return True
            if word.has("part") and open_length and having_any(clause, "loaded"):
                return True
        return open_length and any(map(self._is_the_whole_stay, having(self.request.tokens, *_TIMES[:3])))

    def _is_by_the_city(self, word: Token) -> bool:
        """ "A walk in Porto", "Porto on foot" and 漫步上海."""
        joints = [other for other in having_any(self.words, "through") if 0 <= other.start - word.end <= 1]
        end = joints[0].end if joints else word.end
        cities = having_any(self.request.tokens, "loaded")
        return any(0 <= city.start - end <= 1 or 0 <= word.start - city.end <= 1 for city in cities)

    def _is_the_whole_stay(self, time: Token) -> bool:
        """ "Three hours in Porto" and "a quiet afternoon", but not "the Ateneum in the afternoon"."""
        clause = self.request.clause(time)
        before = [token for token in clause if token.start < time.start]
        if not self._is_about_the_walk(clause) or having_any(before, "place", "category") or time.has("plural"):
            return False
        if having_any(clause, "leaving", "return", "finish") or (time.han and having_any(clause, "place")):
            return False
        counted = any(token.has("one") or token.meanings.get("num") == 1 for token in before[-5:])
        return bool(having_any(clause, "loaded")) or (counted and time.has("daypart"))

    def take_words(self) -> list[Token]:
        """Vague lengths and times become the reader's own tokens, and words for walking are used up."""
        taken = []
        for word in self.words:
            if not self._is_about_the_walk(self._clause(word)):
                continue
            if word.has("minutes"):
                self.request.carve(word.start, word.end, {"duration": int(word["minutes"])})
            elif word.has("part"):
                self.request.carve(word.start, word.end, {"daypart": word["part"]})
            elif word.has("outing", "stroll"):
                self.request.carve(word.start, word.end, {"walk_word": True})
                taken += overlapping(self.request.tokens, word)
        for token in taken:
            token.used = True
        return taken

    def times(self) -> list[Token]:
        """Those of the walk itself. One that follows a place, or in Chinese leads to one, is the visit's."""
        found = []
        for time in having(self.request.tokens, *_TIMES):
            clause = self.request.clause(time)
            stops = [t for t in having_any(clause, "place", "category") if time.han or t.start < time.start]
            own = having_any(clause, "walk_word", "loaded", "set_off", "leaving") or not stops
            if own and not having_any(clause, "not", "refuse", "per", "each", "meeting", "near", "meal_name"):
                found.append(time)
        for time in found:
            self._use_what_leads_to(time)
        return found

    def _use_what_leads_to(self, time: Token) -> None:
        """The "this" of "this afternoon", and the "to spare" of "two hours to spare"."""
        clause, loose = self.request.clause(time), having_any(self.words, "loose")
        for token in clause:
            spare = overlapping(loose, token) and (token.start < time.start or token.start - time.end <= 4)
            token.used |= bool(spare) and not token.has("place", "category")
        if time.has("clock"):
            for token in (*bound_of(self.request, time)[1], *having(clause, "finish", "set_off")):
                token.meanings["bounds_the_walk"] = True


def _hours(request: Request, times: Sequence[Token], before: Walk | None, *, whole_day: bool) -> Walk | None:
    """None where they are too short or too long for a walk."""
    start = end = minutes = part = None
    for time in times:
        if time.has("window"):
            start, end = time["window"]
        elif time.has("duration"):
            minutes = minutes or time["duration"]
        elif time.has("daypart"):
            part = part or time["daypart"]
        elif _is_a_deadline(request, time):
            end = time["clock"]
        else:
            start = time["clock"]
            start += _NOON * (part in ("afternoon", "evening") and start < _NOON)
    long = whole_day if minutes is None else minutes > _FITS_AN_AFTERNOON
    usual = table("words/walks")["usual"][part or ("whole_day" if long else "short")]
    if start is None and not (end and minutes):
        start = before.start if before and not part else read_clock(usual["start"])
        start = start if end is None or end > start or end + _NOON < DAY else end - usual["minutes"]
    if end is not None:
        end += _NOON * (end <= (start or 0) and end < _NOON)
        start = end - (minutes or 0) if start is None else start
        minutes = end - start
    assert start is not None
    minutes = minutes or (before.minutes if before else min(usual["minutes"], DAY - start))
    if not (SHORTEST_WALK <= minutes <= LONGEST_WALK and 0 <= start < DAY):
        return None
    for token in having(request.tokens, "bounds_the_walk"):
        token.used = True
    return Walk(start=start, minutes=minutes)


def _is_a_deadline(request: Request, clock: Token) -> bool:
    at = request.tokens.index(clock)
    lead, after = request[at - 1 - request[at - 1].has("in")], request[at + 1]
    return bound_of(request, clock)[0] == "<=" or lead.has("finish", "return") or (after.han and after.has("finish"))
