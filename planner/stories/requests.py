"""A themed tour asked for in words: "a baroque tour", "in the footsteps of Nasoni", 名人故居主题游."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from planner.stories.finding import topics_called
from planner.stories.graph import Graph, Topic
from planner.stories.themes import can_carry
from planner.tables import table

Span = tuple[int, int]
_MOST_WORDS = 12
_TOKEN = re.compile(r"[一-鿿]|[^\W_一-鿿]+")
_BREAK = re.compile(r"[,;!?，。；！？\n]")


@dataclass(frozen=True)
class Asked:
    topic: Topic | None
    """None where no theme is named, or none that the graph can carry."""
    span: Span
    """The words that say it, which the reader need not see."""
    unknown: str = ""
    """The words that name a theme that the graph cannot carry."""


def may_ask(text: str) -> bool:
    tours = table("stories/asking")["tours"]
    return any(
        re.search(pattern, text, re.IGNORECASE) for pattern in (*tours["named"], tours["marked"], tours["plain"])
    )


def asked_in(text: str, graph: Graph) -> Asked | None:
    tours = table("stories/asking")["tours"]
    topics = [topic for topic in graph.topics.values() if can_carry(topic, graph)]

    def first(spans: Iterator[Span], among: list[Topic]) -> tuple[Topic, Span] | None:
        named = ((topics_called(text[slice(*span)], graph, among=among), span) for span in spans)
        found = [(each[0], span) for each, span in named if each]
        if not found:
            return None
        # The longest name wins, but without the "the" or "in" that a search would let pass.
        same = [span for topic, span in found if topic == found[0][0]]
        return found[0][0], next((span for span in same if not _is_padded(text, span)), same[-1])

    def matches(pattern: str) -> Iterator[re.Match[str]]:
        return (match for match in re.finditer(pattern, text, re.IGNORECASE) if not _is_refused(text, match.start()))

    for match in (match for pattern in tours["named"] for match in matches(pattern)):
        if found := first(_starting(text, *match.span("about")), topics):
            return Asked(found[0], (match.start(), match.end() if match.end() > match.end("about") else found[1][1]))
        return Asked(None, (match.start(), match.start("about")), match["about"].strip())
    for match in matches(tours["marked"]):
        found = first(_ending(text, match.start()), topics)
        return Asked(found[0], (found[1][0], match.end())) if found else Asked(None, match.span())
    particular = [topic for topic in topics if topic.kind in ("person", "style", "period")]
    for match in matches(tours["plain"]):
        after = _starting(text, match.end(), len(text)) if match[0].endswith(("of", "through")) else iter(())
        if found := first(_ending(text, match.start()), particular) or first(after, particular):
            return Asked(*found)
    return None


def blanked(text: str, span: Span) -> str:
    """With as many spaces in their place, so that the reader's spans hold."""
    return text[: span[0]] + " " * (span[1] - span[0]) + text[span[1] :]


def _starting(text: str, start: int, end: int) -> Iterator[Span]:
    """The longest first."""
    tokens = list(_TOKEN.finditer(_BREAK.split(text[start:end])[0]))[:_MOST_WORDS]
    return ((start + tokens[0].start(), start + token.end()) for token in reversed(tokens))


def _ending(text: str, end: int) -> Iterator[Span]:
    clause = _BREAK.split(text[:end])[-1]
    return ((end - len(clause) + token.start(), end) for token in list(_TOKEN.finditer(clause))[-_MOST_WORDS:])


def _is_padded(text: str, span: Span) -> bool:
    return bool(re.search(table("stories/asking")["tours"]["padding"], text[slice(*span)].strip(), re.IGNORECASE))


def _is_refused(text: str, at: int) -> bool:
    return bool(re.search(table("stories/asking")["tours"]["refusal"], _BREAK.split(text[:at])[-1], re.IGNORECASE))
