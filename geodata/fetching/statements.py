"""Wikidata's statements about a place, as links of the knowledge graph."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from geodata.fetching.mediawiki import Json
from planner.stories.dating import period_of, read_date
from planner.stories.graph import Citation, Link, Relation, Topic, rules
from planner.stories.topics import topic_named, vocabulary

PROPERTIES: dict[str, Relation] = {
    "P84": "architect",
    "P170": "artist",  # creator
    "P112": "founder",  # founded by
    "P547": "commemorates",
    "P138": "named_after",
    "P149": "style",  # architectural style
    "P571": "date",  # inception
    "P1435": "heritage",  # heritage designation
}
MOST_VALUES = 4
_CENTURY, _DECADE = 7, 8  # A time's precision. Higher is to the year or better.
_RANKS = ("preferred", "normal")
_CIRCA = "Q5727902"


@dataclass(frozen=True)
class Statement:
    code: str
    value: str
    """An item's id, or a date."""

    @property
    def needs_name(self) -> bool:
        return PROPERTIES[self.code] not in ("date", "heritage")


@dataclass(frozen=True)
class Label:
    names: dict[str, str]
    about: dict[str, str]


def statements_in(claims: Json) -> Iterator[Statement]:
    """Those of the best rank, as Wikidata itself reads them. "Unknown" and "none" have no value."""
    for code, relation in PROPERTIES.items():
        ranked = {rank: [each for each in claims.get(code, ()) if each["rank"] == rank] for rank in _RANKS}
        for claim in (ranked["preferred"] or ranked["normal"])[:MOST_VALUES]:
            value = claim["mainsnak"].get("datavalue", {}).get("value", {})
            stated = _date(value, claim) if relation == "date" else value.get("id", "")
            if stated and (relation == "date" or re.fullmatch(r"Q\d{1,10}", stated)):
                yield Statement(code, stated)


def links_from(place: str, item: str, statements: list[Statement], labels: Mapping[str, Label]) -> list[Link]:
    source, links = Citation(name="Wikidata", url=f"https://www.wikidata.org/wiki/{item}"), []
    for statement in statements:
        relation = PROPERTIES[statement.code]
        if relation == "date":
            links.append(Link(place, relation, period_of(statement.value), source, statement.value))
        elif relation == "heritage":
            links.append(Link(place, relation, vocabulary()["theme/heritage"], source))
        elif topic := _topic(relation, labels.get(statement.value)):
            links.append(Link(place, relation, topic, source))
    return links


def _topic(relation: Relation, label: Label | None) -> Topic | None:
    if not (label and label.names):
        return None
    kind = rules()["relations"][relation]["kind"]
    names = {code: re.sub(rules()["style_ending"], "", name) for code, name in label.names.items()}
    names = names if kind == "style" else label.names
    topic = topic_named(kind, names.get("en") or names["zh"], names)
    return topic.replace(about=label.about) if topic and kind == "person" else topic


def _date(value: Json, claim: Json) -> str | None:
    match = re.match(r"\+0*(\d{1,4})-", value.get("time", ""))
    if not match or value["precision"] < _CENTURY:
        return None
    year = int(match[1])
    doubts = claim.get("qualifiers", {}).get("P1480", ())  # sourcing circumstances
    circa = any(each.get("datavalue", {}).get("value", {}).get("id") == _CIRCA for each in doubts)
    forms = {_CENTURY: f"C{(year - 1) // 100 + 1}", _DECADE: f"{year // 10 * 10}s"}
    return read_date(forms.get(value["precision"], f"{'~' * circa}{year}"))
