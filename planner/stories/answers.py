"""Answers to questions about a place, from the graph alone. What it does not hold is said to be unknown."""

import re
from collections.abc import Iterator, Sequence

from planner.base import Language, Value
from planner.messages import capitalised
from planner.places import Place
from planner.stories.graph import Citation, Graph, Link, citations
from planner.stories.wording import Words
from planner.tables import table


class Sentence(Value):
    text: str
    sources: tuple[Citation, ...] = ()


class Answer(Value):
    known: bool
    sentences: tuple[Sentence, ...]


def answer(question: str, place: Place, graph: Graph, language: Language) -> Answer:
    words, name = Words(language), place.name_in(language)
    links = [link for link in graph.links_of(graph.survivor(place.id)) if link.relation != "theme"]
    question = question.casefold().strip()
    for called in sorted({place.name, *place.names.values()}, key=len, reverse=True):
        question = question.replace(called.casefold(), "it")
    if aspects := aspects_in(question):
        found = {aspect: [link for link in links if link.relation in relations_of(aspect)] for aspect in aspects}
        said = [sentence for each in found.values() for sentence in _stated(each, name, words)]
        lacking = (words.say(f"answers.asked.{aspect}", place=name) for aspect in aspects if not found[aspect])
        unknown = [Sentence(text=words.say("answers.unknown", asked=asked)) for asked in lacking]
        return Answer(known=bool(said), sentences=(*said, *unknown))
    if not links:
        return Answer(known=False, sentences=(Sentence(text=words.say("answers.nothing", place=name)),))
    said = list(_stated(links, name, words))
    if not question or re.search(table("stories/asking")["questions"]["anything"], question):
        return Answer(known=True, sentences=tuple(said))
    sorry = words.joined([words.say("answers.unknown", asked=words.say("answers.other")), words.say("answers.known")])
    return Answer(known=False, sentences=(Sentence(text=sorry), *said))


def aspects_in(question: str) -> list[str]:
    return [name for name, row in table("stories/asking")["aspects"].items() if re.search(row["pattern"], question)]


def relations_of(aspect: str) -> list[str]:
    return list(table("stories/asking")["aspects"][aspect]["relations"])


def _stated(links: Sequence[Link], name: str, words: Words) -> Iterator[Sentence]:
    """Sources that agree share a sentence. Those that differ each have their own."""
    by_source: dict[tuple[str, Citation], list[Link]] = {}
    for link in links:
        by_source.setdefault((link.relation, link.source), []).append(link)
    by_claim: dict[tuple[str, frozenset[str]], list[Link]] = {}
    for (relation, _), group in by_source.items():
        by_claim.setdefault((relation, frozenset(map(words.value, group))), []).extend(group)
    for at, group in enumerate(by_claim.values()):
        text = Words(words.language).fact(group, words.say("it") if at else name)
        yield Sentence(text=capitalised(text), sources=citations(group))
