"""What a place or category token stands for."""

from planner import categories
from planner.algebra import Select
from planner.reading.tokens import Token


def kind_of(token: Token) -> str:
    """Whether it is about sights, food or hotels."""
    if token.has("place"):
        return str(token["place"].best.kind)
    if token.has("label"):
        return str(token["label"].kind)
    row = categories.known().get(token["category"])
    return row.kind if row else "sight"


def is_stop(token: Token) -> bool:
    """Whether it names something that takes up a part of a day."""
    if token.used or not token.has("place", "category") or token.meanings.get("category") == "local_food":
        return False
    return kind_of(token) != "hotel"


def selection(token: Token) -> Select:
    if token.has("place"):
        return Select(places=tuple(dict.fromkeys(place.id for place in token["place"].meant)))
    if token.has("label") and not token.has("plain"):
        return Select(tags=(token["label"].tag,))
    return Select(categories=(token["category"],))
