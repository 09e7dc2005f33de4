"""The links that a place's own tags, categories and name state."""

import re
from collections.abc import Iterator

from planner.places import Place
from planner.stories.dating import period_of, read_date
from planner.stories.graph import Citation, Link, Relation, Topic, rules
from planner.stories.topics import topic_named, vocabulary

MOST_VALUES = 6
MAX_DETAIL = 300
_BETWEEN = re.compile(r"[;；、]|,\s+(?=[^\s,;]+\s+[^\s,;])| (?:and|und|ja|&) (?=\S+ \S)")
_Stated = tuple[Relation, Topic | None, str]


def links_in(place: Place) -> list[Link]:
    if place.kind == "station":
        return []
    stated = list(_from_tags(place))
    if place.kind == "sight":
        stated += [*_from_categories(place), *_from_name(place)]
    name = place.source.name if place.source else ""
    mapped = name == "OpenStreetMap" and re.fullmatch(r"(node|way|relation)/\d+", place.id)
    source = Citation(name=name, url=f"https://www.openstreetmap.org/{place.id}" if mapped else None)
    links = (Link(place.id, relation, topic, source, detail) for relation, topic, detail in stated if topic or detail)
    return list({(link.relation, link.topic and link.topic.id, link.detail): link for link in links}.values())


def _from_tags(place: Place) -> Iterator[_Stated]:
    for relation, row in rules()["relations"].items():
        key = next((key for key in row.get("tags", ()) if place.tags.get(key, "no") != "no"), None)
        if key is None:
            continue
        value = place.tags[key]
        if relation == "date":
            if date := read_date(value):
                yield relation, period_of(date), date
        elif relation == "heritage":
            yield relation, vocabulary()["theme/heritage"], ""
        elif relation == "faith":
            faith = topic_named("theme", value)
            yield relation, vocabulary().get(faith.id) if faith else None, ""
        elif "kind" not in row:
            text = value.split(";")[0].strip() if relation == "former_name" else value
            yield relation, None, text if len(text) <= MAX_DETAIL and text != place.name else ""
        else:
            parts = [value] if row["kind"] == "district" else _BETWEEN.split(value)[:MOST_VALUES]
            names = {code: name for code in ("en", "zh") if (name := place.tags.get(f"{key}:{code}"))}
            for part in parts:
                yield relation, topic_named(row["kind"], part, names if len(parts) == 1 else {}), ""


def _from_categories(place: Place) -> Iterator[_Stated]:
    for slug, row in rules()["topics"]["theme"].items():
        if not set(row.get("categories", ())).isdisjoint(place.categories):
            yield "theme", vocabulary()[f"theme/{slug}"], ""


def _from_name(place: Place) -> Iterator[_Stated]:
    for row in rules()["names"]:
        if match := re.search(row["pattern"], place.name):
            yield row["relation"], vocabulary()[row["topic"]] if "topic" in row else topic_named("person", match[1]), ""
