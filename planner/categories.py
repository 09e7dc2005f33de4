"""What kinds of place there are, and what is typical of each. The facts are in `data/categories.toml`."""

from dataclasses import dataclass
from functools import cache, lru_cache

from planner.base import Language
from planner.tables import table


@dataclass(frozen=True)
class Category:
    id: str
    kind: str
    en: str
    zh: str
    broader: tuple[str, ...] = ()
    minutes: int | None = None
    usual_hours: str | None = None
    open_air: bool = False
    interest: bool = False
    snack: bool = False
    local_to: tuple[str, ...] = ()


@cache
def known() -> dict[str, Category]:
    """Every category with a row in the table. Places may carry others, such as rare cuisines."""
    return {
        name: Category(id=name, kind=kind, **{k: tuple(v) if isinstance(v, list) else v for k, v in row.items()})  # type: ignore[arg-type]
        for kind, rows in table("categories").items()
        for name, row in rows.items()
    }


@lru_cache(maxsize=4096)
def with_broader(categories: tuple[str, ...]) -> tuple[str, ...]:
    """The categories followed by all that they imply: an art museum is also a museum, and art."""
    found = list(dict.fromkeys(categories))
    for name in found:
        found += [other for other in (known()[name].broader if name in known() else ()) if other not in found]
    return tuple(found)


@lru_cache(maxsize=4096)
def rows(categories: tuple[str, ...]) -> tuple[Category, ...]:
    """The table's rows for those of the categories that it has, in the same order."""
    return tuple(known()[name] for name in categories if name in known())


@lru_cache(maxsize=4096)
def is_open_air(categories: tuple[str, ...]) -> bool:
    """By its most telling category that says either way."""
    return next((row.open_air for row in rows(categories) if row.open_air or row.usual_hours), False)


@lru_cache(maxsize=4096)
def is_snack(categories: tuple[str, ...]) -> bool:
    return any(row.snack for row in rows(categories[:1])) or (
        any(row.snack for row in rows(categories)) and not {"restaurant", "fast_food", "pub"} & set(categories)
    )


@lru_cache(maxsize=4096)
def is_local(categories: tuple[str, ...], city: str, country: str | None) -> bool:
    return "local_food" in categories or any(
        city in row.local_to or country in row.local_to for row in rows(categories)
    )


def label(category: str, language: Language) -> str:
    """A category's name in the singular."""
    row = known().get(category)
    return getattr(row, language) if row else category.replace("_", " ")
