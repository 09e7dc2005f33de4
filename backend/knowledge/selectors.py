"""What the graph says of a place, and the places that it finds."""

from backend.knowledge.graphs import graph_of
from backend.knowledge.payloads import Knowledge, Related, ShownLink
from geodata.records import Bbox
from planner.base import Language
from planner.messages import capitalised
from planner.places import Place, PlaceKind
from planner.reading.atoms import is_han
from planner.stories.answers import answer
from planner.stories.finding import kin_of, topics_called
from planner.stories.graph import Link, citations
from planner.stories.wording import Words

MOST_GROUPS = 3
MOST_RELATED = 8


def knowledge_of(*, city: str, place: str, question: str, language: Language) -> Knowledge | None:
    """None where the city has no such place. Raises UnknownCity."""
    graph, words = graph_of(city), Words(language)
    if place not in graph.places:
        return None
    id = graph.survivor(place)
    claims: dict[tuple[str, str], list[Link]] = {}
    for link in graph.links_of(id):
        if link.relation != "theme":
            claims.setdefault((link.relation, words.value(link)), []).append(link)
    related, seen = [], set[str]()
    for kin in kin_of(id, graph):
        others = [link.place for link in kin.others if link.place not in seen][:MOST_RELATED]
        if others and (topic := kin.link.topic):
            seen.update(others)
            places = tuple(graph.places[other] for other in others)
            related.append(Related(topic=topic.id, title=capitalised(topic.name_in(language)), places=places))
    return Knowledge(
        links=tuple(
            ShownLink(relation=links[0].relation, label=words.say(f"labels.{name}"), value=x, sources=citations(links))
            for (name, x), links in claims.items()
        ),
        related=tuple(related[:MOST_GROUPS]),
        answer=answer(question, graph.places[place], graph, language) if question.strip() else None,
    )


def with_linked(named: list[Place], *, city: str, text: str, kind: PlaceKind | None, bbox: Bbox | None) -> list[Place]:
    """Those found by name, then the places linked to a topic that the text names. `tags["topic"]` says which."""
    if not text.strip():
        return named
    graph, found = graph_of(city), {place.id: place for place in named}
    language: Language = "zh" if any(map(is_han, text)) else "en"
    for topic in topics_called(text, graph):
        if topic.kind == "theme" and named:  # Its name is then a category's, which the search knows better.
            continue
        for place in (graph.places[link.place] for link in graph.members(topic.id)):
            inside = not bbox or (bbox[0] <= place.lon <= bbox[2] and bbox[1] <= place.lat <= bbox[3])
            if inside and kind in (None, place.kind):
                found[place.id] = place.replace(tags=place.tags | {"topic": topic.name_in(language)})
    return list(found.values())
