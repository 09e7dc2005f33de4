"""What is known of a city's places: links to people, styles, periods, districts and themes, each with its source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from planner import placeids
from planner.base import Value
from planner.places import SURVIVOR, Named, Place
from planner.tables import table

TopicKind = Literal["person", "style", "period", "district", "theme"]
Relation = Literal[
    "architect", "part_architect", "artist", "founder", "commemorates", "named_after", "style", "date", "heritage",
    "faith", "theme", "district", "near", "former_name", "inscription", "note",
]  # fmt: skip


def rules() -> dict[str, Any]:
    return table("stories/graph")


class Topic(Named):
    id: str = Field(description="Its kind and a slug, such as `person/alvar-aalto`. Unique in its city.")
    kind: TopicKind
    about: dict[str, str] = Field(default_factory=dict, description="Wikidata's description, by language.")


class Citation(Value):
    name: str
    url: str | None = None


@dataclass(frozen=True)
class Link:
    place: str
    relation: Relation
    topic: Topic | None
    source: Citation
    detail: str = ""
    """A date as `dating` writes it, or the words of a former name, an inscription or a note."""

    @property
    def strength(self) -> float:
        """How much it means that two places share this, from 0 to 1."""
        return float(rules()["relations"][self.relation].get("strength", 0)) if self.topic else 0


@dataclass(frozen=True)
class Bond:
    """Two places' links to one topic."""

    topic: Topic
    first: Link
    second: Link

    @property
    def strength(self) -> float:
        return min(self.first.strength, self.second.strength)


class Graph:
    """Where sources agree or clash, the link that is given first leads."""

    def __init__(self, places: Mapping[str, Place], links: Iterable[Link]) -> None:
        self.places = places
        self._links: dict[str, list[Link]] = defaultdict(list)
        order = list(rules()["relations"])
        for link in sorted(links, key=lambda link: order.index(link.relation)):
            if link.place in places:
                self._links[link.place].append(link)

    def survivor(self, id: str) -> str:
        """The id that a place's links are under, which is another's once it has been merged away."""
        survivor = self.places[id].tags.get(SURVIVOR) if id in self.places else None
        return placeids.qualified(survivor, placeids.split(id, "")[0], "") if survivor else id

    def links_of(self, place: str) -> Sequence[Link]:
        """All that any source says, the most telling first."""
        return self._links.get(place, ())

    def ties_of(self, place: str) -> Mapping[str, Link]:
        """By topic. A place has one period, that of its leading date."""
        return self._ties.get(place, {})

    def members(self, topic: str) -> Sequence[Link]:
        """One link for each place, the most prominent first."""
        return self._members.get(topic, ())

    def bonds(self, first: str, second: str) -> list[Bond]:
        """The strongest first."""
        theirs = self.ties_of(second)
        shared = ((link, theirs[id]) for id, link in self.ties_of(first).items() if id in theirs and first != second)
        found = [Bond(ours.topic, ours, other) for ours, other in shared if ours.topic]
        return sorted(found, key=lambda bond: -bond.strength)

    @cached_property
    def topics(self) -> Mapping[str, Topic]:
        return {id: topic for id, links in self._members.items() if (topic := links[0].topic)}

    @cached_property
    def _ties(self) -> dict[str, dict[str, Link]]:
        ties: dict[str, dict[str, Link]] = defaultdict(dict)
        for place, links in self._links.items():
            leading = next((link for link in links if link.relation == "date"), None)
            for link in links:
                if link.topic and (link.relation != "date" or link is leading):
                    ties[place].setdefault(link.topic.id, link)
        return ties

    @cached_property
    def _members(self) -> dict[str, list[Link]]:
        members = defaultdict(list)
        for place in sorted(self._ties, key=lambda id: (-self.places[id].prominence, id)):
            for topic, link in self._ties[place].items():
                members[topic].append(link)
        return members

    def as_in_trip(self, city: str, main: str) -> Iterator[tuple[Place, list[Link]]]:
        """Its places and their links, under the ids that they have in a trip whose `Brief.city` is `main`."""
        for id, own in self.places.items():
            place, links = placeids.as_in_trip(own, city, main), self.links_of(id)
            yield place, [Link(place.id, each.relation, each.topic, each.source, each.detail) for each in links]


def citations(links: Iterable[Link]) -> tuple[Citation, ...]:
    return tuple(dict.fromkeys(link.source for link in links))
