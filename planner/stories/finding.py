"""Topics by what people call them, and places by the topics that they share."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from planner.reading.atoms import is_han, one_slip_apart, words
from planner.stories.graph import Graph, Link, Topic
from planner.stories.topics import spellings
from planner.tables import table

_SHORTEST_PART = 4
_SHORTEST_MISSPELT = 6


@dataclass(frozen=True)
class Kin:
    """The other places that share one of a place's links."""

    link: Link
    others: tuple[Link, ...]


def topics_called(text: str, graph: Graph, *, among: Iterable[Topic] | None = None) -> list[Topic]:
    """By a whole name, or else by a person's surname. Those with the most places come first."""
    topics = list(graph.topics.values() if among is None else among)
    bare = re.sub(table("stories/asking")["search"]["filler"], " ", text.casefold())
    found: list[Topic] = []
    for said in filter(None, (words(text), words(re.sub(r"['’]s\b", "", bare)))):
        found = found or [topic for topic in topics if "".join(said) in map(_joined, spellings(topic))]
        found = found or [topic for topic in topics if topic.kind == "person" and _is_short_for(said, topic)]
    return sorted(found, key=lambda topic: (-len(graph.members(topic.id)), topic.id))


def kin_of(place: str, graph: Graph) -> list[Kin]:
    """The strongest link first. Places that share more with it, and then the prominent ones, come first."""
    ties, found = graph.ties_of(place), []
    for topic, link in sorted(ties.items(), key=lambda tie: -tie[1].strength):
        others = [other for other in graph.members(topic) if other.place != place]
        others.sort(key=lambda other: -_likeness(other.place, ties.keys(), graph))
        if others:
            found.append(Kin(link, tuple(others)))
    return found


def _likeness(place: str, topics: Iterable[str], graph: Graph) -> float:
    ties = graph.ties_of(place)
    return graph.places[place].prominence + sum(ties[topic].strength for topic in topics if topic in ties) / 2


@lru_cache(maxsize=16384)
def _joined(name: str) -> str:
    return "".join(words(name))


def _is_short_for(said: tuple[str, ...], person: Topic) -> bool:
    if is_han(said[0]):
        return any("".join(said) == _joined(part) for name in spellings(person) for part in re.split("[·•・]", name))
    return len("".join(said)) >= _SHORTEST_PART and any(
        _same(said[-1], parts[-1]) and all(any(_same(word, part) or word == part[0] for part in parts) for word in said)
        for parts in filter(None, map(words, spellings(person)))
    )


def _same(word: str, part: str) -> bool:
    return word == part or (len(part) >= _SHORTEST_MISSPELT and one_slip_apart(word, part))
