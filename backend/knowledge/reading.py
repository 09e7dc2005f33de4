"""Reading a request that may ask for a themed tour. Only the city's graph can say whether words name a theme."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from backend.knowledge.graphs import graph_of
from backend.places.selectors import Gazetteer
from backend.places.spelling import fold, spellings
from planner import reading
from planner.brief import Brief, Origin
from planner.stories.requests import Asked, asked_in, blanked, may_ask
from planner.stories.themes import theme_about


def with_theme(text: str, read: Callable[[str], Brief]) -> Brief:
    """`read` is given the text without the words that name the theme. A themed tour is a day unless it says more."""
    city, asked = _asked(text) if may_ask(text) else ("", None)
    if asked is None:
        return read(text)
    brief = read(blanked(text, asked.span)).replace(text=text)
    origin = Origin(how="stated", span=asked.span)
    topic = asked.topic if city in brief.city_ids else None
    unread = tuple(" ".join(words.split()) for words in brief.unread)
    brief = brief.replace(theme=theme_about(topic, brief.language, origin), unread=unread)
    if brief.origins.get("days", Origin()).how == "default" and not (brief.tour or brief.home):
        brief = brief.replace(days=1, origins=brief.origins | {"days": origin.replace(how="inferred")})
    return brief


def _asked(text: str) -> tuple[str, Asked | None]:
    folded = fold(text)
    cities = [city.id for city in Gazetteer().cities() if any(name in folded for name in spellings(city))]
    if not cities:
        with suppress(reading.Unreadable):
            cities = [reading.read(text, gazetteer=Gazetteer(), today=date.today()).city]
    found = [(city, asked) for city in cities if (asked := asked_in(text, graph_of(city)))]
    return max(found, key=lambda each: each[1].topic is not None, default=("", None))
