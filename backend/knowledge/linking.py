"""Writing the graph. Each feed replaces only its own links, so a curator's links and removals outlast every import."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher

from django.db import transaction
from django.db.models import QuerySet

from backend.knowledge import models
from backend.places.models import City, Place
from backend.places.rows import place_value
from planner.stories.graph import Link, Topic
from planner.stories.tagged import links_in

BATCH = 2000
# Two spellings of a person's name on one place, as in Ludvig and Ludwig, are one person.
SAME_PERSON = 0.85


def relink(*, city: City, rows: Sequence[Place] | None = None) -> bool:
    """From the tags, categories and names of these places, or of all. Whether anything changed."""
    rows = list(city.places.exclude(kind="station").defer("as_imported", "search_text")) if rows is None else rows
    links = [link for row in rows for link in links_in(place_value(row))]
    return _replace(city, models.Link.Feed.IMPORT, {row.source_id: row.pk for row in rows}, links)


@transaction.atomic
def store_from_wikidata(*, city: City, stated: Mapping[str, Sequence[Link]]) -> None:
    """By the ids of the places that Wikidata answered for."""
    pks = dict(city.places.filter(source_id__in=stated).values_list("source_id", "pk"))
    people: dict[str, list[models.Topic]] = {}
    known = models.Link.objects.filter(place_id__in=pks.values(), topic__kind="person")
    for row in known.exclude(feed=models.Link.Feed.WIKIDATA).select_related("topic", "place"):
        people.setdefault(row.place.source_id, []).extend(filter(None, [row.topic]))
    links = [link for id in pks for link in stated[id]]
    same = {
        link.topic.id: other.key
        for link in links
        for other in people.get(link.place, ())
        if link.topic and SequenceMatcher(None, link.topic.id, other.key).ratio() >= SAME_PERSON
        if SequenceMatcher(None, link.topic.name, other.name).ratio() >= SAME_PERSON or link.topic.id == other.key
    }
    if _replace(city, models.Link.Feed.WIKIDATA, pks, [_renamed(link, same) for link in links]):
        city.mark_changed()


@transaction.atomic
def curate(*, row: models.Link, link: Link) -> None:
    """Save a curator's statement in a new row, or in one of their own."""
    city = row.place.city
    topics, _ = _stored(city, filter(None, [link.topic]), overrule=True)
    row.relation, row.detail, row.feed = link.relation, link.detail, models.Link.Feed.CURATOR
    row.topic_id = topics[link.topic.id] if link.topic else None
    row.source_name, row.source_url = link.source.name, link.source.url or ""
    row.save()
    set_removed(rows=models.Link.objects.filter(pk=row.pk), removed=row.removed)


@transaction.atomic
def set_removed(*, rows: QuerySet[models.Link], removed: bool) -> int:
    """It holds for the statement, whichever sources make it."""
    chosen = list(rows.select_related("place__city"))
    for row in chosen:
        same = models.Link.objects.filter(place=row.place, relation=row.relation, topic=row.topic_id, detail=row.detail)
        same.update(removed=removed)
    for city in {row.place.city for row in chosen}:
        city.mark_changed()
    return len(chosen)


def _renamed(link: Link, same: Mapping[str, str]) -> Link:
    topic = link.topic and link.topic.replace(id=same.get(link.topic.id, link.topic.id))
    return Link(link.place, link.relation, topic, link.source, link.detail)


def _replace(city: City, feed: str, pks: Mapping[str, int], links: Sequence[Link]) -> bool:
    topics, renamed = _stored(city, (link.topic for link in links if link.topic))
    columns = ("place_id", "relation", "topic_id", "detail", "source_name", "source_url")
    wanted = dict.fromkeys(
        (pks[each.place], each.relation, each.topic and topics[each.topic.id], each.detail, each.source.name,
         each.source.url or "")
        for each in links
    )  # fmt: skip
    rows = models.Link.objects.filter(place__city=city)
    removed = set(rows.filter(removed=True).values_list(*columns[:4]))
    mine, stored = set(pks.values()), rows.filter(feed=feed).values_list("pk", "removed", *columns)
    have = {row[2:]: row[:2] for row in stored if row[2] in mine}
    gone = [pk for key, (pk, is_removed) in have.items() if key not in wanted and not is_removed]
    new = [
        models.Link(feed=feed, removed=key[:4] in removed, **dict(zip(columns, key, strict=True)))
        for key in wanted
        if key not in have
    ]
    models.Link.objects.filter(pk__in=gone).delete()
    models.Link.objects.bulk_create(new, BATCH)
    return bool(gone or new or renamed)


def _stored(city: City, topics: Iterable[Topic], *, overrule: bool = False) -> tuple[dict[str, int], bool]:
    """The rows' ids by key, and whether any changed. A source adds the names that a topic lacks."""
    rows = {row.key: row for row in city.topics.all()}
    changed = {}
    for topic in topics:
        if (row := rows.get(topic.id)) is None:
            row = rows[topic.id] = models.Topic(city=city, key=topic.id, kind=topic.kind, name=topic.name)
        names = row.names | topic.names if overrule else topic.names | row.names
        if (names, row.about | topic.about) != (row.names, row.about):
            row.names, row.about = names, row.about | topic.about
            changed[row.key] = row
    models.Topic.objects.bulk_update([row for row in changed.values() if row.pk], ["names", "about"], BATCH)
    models.Topic.objects.bulk_create([row for row in rows.values() if row.pk is None], BATCH)
    return {key: row.pk for key, row in rows.items()}, bool(changed)
