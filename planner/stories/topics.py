"""Topics from their names, so that every source arrives at the same one."""

import re
from collections.abc import Mapping
from functools import cache
from typing import cast

from planner.reading.atoms import words
from planner.stories.graph import Topic, TopicKind, rules

MAX_NAME = 120


def topic_named(kind: TopicKind, name: str, names: Mapping[str, str] | None = None) -> Topic | None:
    """The vocabulary's topic of that name, or a new one. None where the text is no name."""
    name = " ".join(name.replace("_", " ").split())
    spelt = words(re.sub(rules()["style_ending"], "", name) if kind == "style" else name)
    if not spelt or len(name) > MAX_NAME or name.casefold() in rules()["no_names"]:
        return None
    if listed := _by_spelling().get((kind, "".join(words(name)))) or _by_spelling().get((kind, "".join(spelt))):
        return listed
    return Topic(id=f"{kind}/{'-'.join(spelt)}"[:200], kind=kind, name=name, names=dict(names or {}))


@cache
def vocabulary() -> Mapping[str, Topic]:
    return {
        f"{kind}/{slug}": Topic(
            id=f"{kind}/{slug}", kind=cast(TopicKind, kind), name=row["en"], names={"en": row["en"], "zh": row["zh"]}
        )
        for kind, rows in rules()["topics"].items()
        for slug, row in rows.items()
    }


def spellings(topic: Topic) -> list[str]:
    """All that it is called in full."""
    row = rules()["topics"].get(topic.kind, {}).get(topic.id.partition("/")[2], {})
    return list(dict.fromkeys([topic.name, *topic.names.values(), *filter(None, row.get("also", "").split(", "))]))


@cache
def _by_spelling() -> dict[tuple[str, str], Topic]:
    return {(topic.kind, "".join(words(name))): topic for topic in vocabulary().values() for name in spellings(topic)}
