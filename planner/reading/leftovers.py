"""The words that no rule could use, so that no wish is dropped in silence."""

from collections.abc import Iterator

from planner.reading.request import BREAKS, Request
from planner.reading.stance import CUES
from planner.reading.tokens import Token

_WISHES = (
    *("ordinary", "place", "category", "nationality", "alias", "city", "loaded", "vehicle", "near", "pace"),
    *("num", "ordinal", "date", "month", "holiday", "written_clock", "budget", "room", "measure"),
    *("day", "night", "week", "weekend", "month_mark", "year", "hour", "station", "country", "region"),
    *("clock", "window", "duration", "distance", "on_day", "daypart", "mode", "beds", "feature", "count", "gratis"),
    *("same_day", "meeting", "need", "burden", "metres", "minutes", "moving_holiday", "any_of", "paid", "fares"),
    *("spot", "centre", "theme", "dish", "quality", "stars", "room_sort"),
)
_LOOSE_ENDS = ("mark", "and", "or", "filler", "we", "me", "copula", "also", "afresh", "all", "trip", "with", "of_mark")
_MOST = 20


def read_leftovers(request: Request) -> tuple[str, ...]:
    found = []
    for stretch in _stretches(request):
        # The "good" of "a hotel with a good view" belongs to the view.
        after = request[request.tokens.index(stretch[-1]) + 1] if stretch else request[-1]
        if not _says_something(stretch, praises_the_next=after.used and after.has("category")):
            continue
        while len(stretch) > 1 and _is_loose(stretch[0]):
            stretch = stretch[1:]
        while len(stretch) > 1 and (_is_loose(stretch[-1]) or _leads_on(stretch[-1])) and not _ends_a_word(stretch):
            stretch = stretch[:-1]
        found.append((stretch[0].start, stretch[-1].end))
    # Past a screenful, the rest is shown as one passage.
    if len(found) > _MOST:
        found[_MOST - 1 :] = [(found[_MOST - 1][0], found[-1][1])]
    return tuple(dict.fromkeys(request.text[start:end] for start, end in found))


def is_unread(tokens: list[Token]) -> bool:
    """Whether these unused tokens would be shown as words that could not be used."""
    return _says_something(tokens, praises_the_next=False)


def _stretches(request: Request) -> Iterator[list[Token]]:
    stretch: list[Token] = []
    for token in request.tokens:
        if token.used or token.has(*BREAKS):
            yield stretch
            stretch = []
        else:
            stretch.append(token)
    yield stretch


def _says_something(stretch: list[Token], *, praises_the_next: bool) -> bool:
    for before, token in zip([None, *stretch], stretch, strict=False):
        # 一个 is only an article, and "may" is a month only in "in May".
        idle = token.has("filler", "only_negated", "spent", "copula") or token.meanings.get("num") == 1
        if (token.has(*_WISHES) and not idle) or (token.has("month") and before and before.has("in")):
            return True
    strange = [token for token in stretch if token.has("unknown")]
    cued = any(token.has(*CUES) and not token.has("spent") for token in stretch)
    refuses = any(token.has("not", "refuse") and not token.has("spent") for token in stretch)
    # One stray character is a particle, unless something is asked of it: 不吃辣.
    enough = sum(len(token.key) for token in strange) > 1 or (cued and any(token.han for token in strange))
    judges = refuses or (any(token.has("praise") for token in stretch) and not praises_the_next)
    return enough or (judges and any(token.has("spending", "stay") for token in stretch))


def _is_loose(token: Token) -> bool:
    return token.has(*_LOOSE_ENDS) and not token.has("currency", "month", "praise")


def _ends_a_word(stretch: list[Token]) -> bool:
    """The 地 of 基地 is no particle."""
    before, last = stretch[-2:]
    return last.han and len(last.key) == 1 and last.has("filler") and before.han and before.has("unknown")


def _leads_on(token: Token) -> bool:
    return token.has("spent", "in", "to", "for", "of", "article", "one", "my", "from")
