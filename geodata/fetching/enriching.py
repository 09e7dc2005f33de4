"""Which of a city's places are kept and looked up, and what their articles add to them."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from geodata.fetching.articles import Article, Findings
from geodata.fetching.statements import links_from
from geodata.tables import table
from planner.places import Place
from planner.stories.graph import Link

MOST_ITEMS = 400
# What the most written-about sight gains on one that no Wikipedia has, on the scale of prominence.
FAME = 0.5


def most_prominent(places: Sequence[Place]) -> list[Place]:
    """They come most prominent first."""
    taken, kept = Counter[str](), []
    for place in places:
        taken[place.kind] += 1
        if taken[place.kind] <= table("overpass")["kept"][place.kind]:
            kept.append(place)
    return kept


def items_of(places: Sequence[Place]) -> list[str]:
    sights_first = sorted(places, key=lambda place: place.kind != "sight")
    return list(dict.fromkeys(filter(None, map(_item, sights_first))))[:MOST_ITEMS]


def enriched(places: Sequence[Place], articles: Mapping[str, Article]) -> list[Place]:
    prominence = _reranked([place for place in places if place.kind == "sight" and _item(place) in articles], articles)

    def with_article(place: Place) -> Place:
        if (article := articles.get(_item(place))) is None:
            return place
        return place.replace(
            names=article.names | place.names,
            prominence=prominence.get(place.id, place.prominence),
            tags=place.tags | ({"article": _item(place)} if article.summaries or article.picture else {}),
        )

    return sorted(map(with_article, places), key=lambda place: (-place.prominence, place.id))


def linked(places: Sequence[Place], found: Findings) -> dict[str, list[Link]]:
    """For each place that Wikidata answered for in full."""
    return {
        place.id: links_from(place.id, _item(place), article.statements, found.labels)
        for place in places
        if place.kind != "station" and (article := found.articles.get(_item(place))) and found.labels is not None
    }


def _reranked(sights: Sequence[Place], articles: Mapping[str, Article]) -> dict[str, float]:
    """The sights swap prominences, so that the city keeps the scale that all cities share."""
    fame = {place.id: math.log1p(articles[_item(place)].wikipedias) for place in sights}
    most = max(fame.values(), default=0) or 1
    order = sorted(sights, key=lambda place: -(place.prominence + FAME * fame[place.id] / most))
    values = sorted((place.prominence for place in sights), reverse=True)
    return {place.id: value for place, value in zip(order, values, strict=True)}


def _item(place: Place) -> str:
    """A chain's item describes the chain, and not this branch."""
    item = re.fullmatch(r"(Q[1-9][0-9]{0,9})(;.*)?", place.tags.get("wikidata", ""))
    return item[1] if item and "brand" not in place.tags else ""
