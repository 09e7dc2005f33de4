"""Reading the graph. Each process keeps a city's for as long as it keeps that version of the city."""

from functools import lru_cache
from typing import cast
from weakref import WeakKeyDictionary

from backend.knowledge import models
from backend.places.snapshots import Snapshot, snapshot_of
from planner.brief import Brief
from planner.places import SURVIVOR
from planner.stories.graph import Citation, Graph, Link, Relation, Topic

_graphs: WeakKeyDictionary[Snapshot, Graph] = WeakKeyDictionary()


def graph_of(city_id: str) -> Graph:
    """Raises UnknownCity."""
    snapshot = snapshot_of(city_id)
    if snapshot not in _graphs:
        _graphs[snapshot] = _loaded(snapshot)
    return _graphs[snapshot]


def graph_for(brief: Brief) -> Graph:
    """Of every city that a trip may visit, under the ids that its places have in that trip."""
    if not brief.tour:
        return graph_of(brief.city)
    return _joined(brief.city, tuple((city, graph_of(city)) for city in brief.city_ids))


@lru_cache(maxsize=2)
def _joined(main: str, graphs: tuple[tuple[str, Graph], ...]) -> Graph:
    known = [each for city, graph in graphs for each in graph.as_in_trip(city, main)]
    return Graph({place.id: place for place, _ in known}, (link for _, links in known for link in links))


def _loaded(snapshot: Snapshot) -> Graph:
    """The links of a place that was merged away count for its survivor."""
    topics = {
        row.pk: Topic(id=row.key, kind=row.kind, name=row.name, names=row.names, about=row.about)
        for row in models.Topic.objects.filter(city=snapshot.row)
    }
    rows = models.Link.objects.filter(place__city=snapshot.row, removed=False).order_by("pk")
    stated = rows.values_list("feed", "place__source_id", "relation", "topic_id", "detail", "source_name", "source_url")
    links = [
        Link(
            place.tags.get(SURVIVOR, id),
            cast(Relation, relation),
            topics.get(topic),
            Citation(name=name, url=url or None),
            detail,
        )
        for _, id, relation, topic, detail, name, url in sorted(stated, key=_belief)
        if (place := snapshot.by_id.get(id))
    ]
    return Graph(snapshot.by_id, (link for link in links if link.topic or link.detail))


def _belief(row: tuple[object, ...]) -> int:
    return models.Link.Feed.values.index(str(row[0]))
