"""The themes that a city's graph can carry, and what a theme makes the solver lean towards."""

from collections.abc import Iterable, Mapping
from itertools import permutations

from planner.base import Language
from planner.brief import Origin, Theme
from planner.leanings import Leanings, Reason
from planner.places import Place
from planner.stories.graph import Graph, Link, Topic, rules
from planner.stories.wording import Words

ANY = "any"
MOST_THEMES = 12
_A_DAY = 6
_MOST_OF_A_KIND = {"district": 2, "period": 3, "person": 4, "style": 3, "theme": 6}
# The search keeps far fewer sights than this.
_MOST_PAIRED = 90
_TELLING = 0.5


def sights_of(topic: str, graph: Graph) -> list[Link]:
    return [link for link in graph.members(topic) if graph.places[link.place].kind == "sight"]


def can_carry(topic: Topic, graph: Graph) -> bool:
    """Two works make a person's trail. Anything broader needs more."""
    return bool(len(sights_of(topic.id, graph)) >= rules()["worth"]["least_sights"] - (topic.kind == "person"))


def themes_in(graph: Graph) -> list[Topic]:
    """The most promising first: by how much the link means, and how good a day of its sights would be."""

    def promise(topic: Topic) -> float:
        return sum(link.strength * graph.places[link.place].prominence for link in sights_of(topic.id, graph)[:_A_DAY])

    chosen: list[Topic] = []
    for topic in sorted((each for each in graph.topics.values() if can_carry(each, graph)), key=promise, reverse=True):
        if sum(other.kind == topic.kind for other in chosen) < _MOST_OF_A_KIND[topic.kind]:
            chosen.append(topic)
    return chosen[:MOST_THEMES]


def theme_about(topic: Topic | None, language: Language, origin: Origin) -> Theme:
    label = topic.name_in(language) if topic else Words(language).say("answers.any_theme")
    return Theme(topic=topic.id if topic else ANY, label=label, origin=origin)


def leanings_of(theme: Theme, graph: Graph, offered: Mapping[str, Place]) -> Leanings:
    """The theme's sights are worth more, and so is going from one sight straight to another that it is linked to."""
    sights = [id for id, place in offered.items() if place.kind == "sight" and graph.ties_of(id)]
    weights, reasons = rules()["worth"], {}
    if topic := graph.topics.get(theme.topic):
        chosen = [id for id in sights if topic.id in graph.ties_of(id)]
        # The more a link means, the more a modest sight that has it is worth seeing.
        worth = {
            id: weights["on_theme"] * (offered[id].prominence + max(graph.ties_of(id)[topic.id].strength, _TELLING))
            for id in chosen
        }
        others = (place for place in offered.values() if place.kind == "sight" and place.id not in worth)
        worth |= {place.id: -weights["off_theme"] * place.prominence**3 for place in others}
        en, zh = (Words(code).say("reason", topic=topic.name_in(code)) for code in ("en", "zh"))
        reasons = dict.fromkeys(chosen, (Reason(source="story", en=en, zh=zh),))
    else:
        telling = {id: sum(link.strength >= _TELLING for link in graph.ties_of(id).values()) for id in sights}
        worth = {id: weights["known"] * min(count, 3) for id, count in telling.items() if count}
    best = sorted(sights, key=lambda id: -(offered[id].prominence + worth.get(id, 0) / weights["on_theme"]))
    return Leanings(worth=worth, reasons=reasons, pairs=pair_worth(best[:_MOST_PAIRED], graph))


def pair_worth(sights: Iterable[str], graph: Graph) -> dict[tuple[str, str], float]:
    members: dict[str, list[tuple[str, float]]] = {}
    for id in sights:
        for topic, link in graph.ties_of(id).items():
            members.setdefault(topic, []).append((id, link.strength * rules()["worth"]["bond"]))
    pairs: dict[tuple[str, str], float] = {}
    for sharing in members.values():
        for (first, ours), (second, theirs) in permutations(sharing, 2):
            pairs[first, second] = max(pairs.get((first, second), 0), min(ours, theirs))
    return {pair: worth for pair, worth in pairs.items() if worth}
