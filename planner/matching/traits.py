"""What a description can ask of a place. The vocabulary is in `data/traits.toml`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from planner.tables import table


@dataclass(frozen=True, eq=False)
class Trait:
    id: str
    phrases: tuple[str, ...]
    categories: Mapping[str, float]
    names: re.Pattern[str] | None = None
    tags: re.Pattern[str] | None = None
    of: str = "sight"
    fame: float = 0
    mood: bool = False
    modifier: bool = False
    broad: bool = False


def folded(text: str) -> str:
    """In lower case and without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if not unicodedata.combining(char))


def phrases_in(listed: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in listed.split(",") if phrase.strip())


@cache
def traits() -> tuple[Trait, ...]:
    return tuple(
        Trait(
            id,
            phrases_in(f"{row['en']},{row['zh']}"),
            row.get("is", {}),
            re.compile(row["names"], re.MULTILINE) if "names" in row else None,
            re.compile(row["tags"], re.MULTILINE) if "tags" in row else None,
            **{key: row[key] for key in ("of", "fame", "mood", "modifier", "broad") if key in row},
        )
        for id, row in table("traits").items()
    )


@cache
def _finder() -> tuple[re.Pattern[str], dict[str, Trait]]:
    by_form = {form: trait for trait in traits()[::-1] for phrase in trait.phrases for form in _forms(phrase)}
    forms = sorted(by_form, key=len, reverse=True)
    latin, han = ("|".join(re.escape(f) for f in forms if f.isascii() == ascii) for ascii in (True, False))
    return re.compile(rf"(?<![a-z0-9])(?:{latin})(?![a-z0-9])|{han}"), by_form


def _forms(phrase: str) -> tuple[str, ...]:
    stem = phrase.removesuffix("e")
    plural = f"{phrase[:-1]}ies" if phrase.endswith("y") else f"{stem}es"
    return (phrase, f"{phrase}s", plural, f"{stem}ed", f"{stem}ing") if phrase.isascii() else (phrase,)


def traits_at(text: str) -> list[tuple[Trait, tuple[int, int]]]:
    """The phrases of traits in a folded text, and where they stand."""
    pattern, by_form = _finder()
    return [(by_form[match[0]], match.span()) for match in pattern.finditer(text)]


def tells_of_a_trait(text: str) -> bool:
    """Whether a folded text has one that stands by itself, as "old" does not."""
    return any(not trait.modifier for trait, _ in traits_at(text))


def traits_in(text: str) -> dict[Trait, list[str]]:
    """The traits that a folded text has words for, each with those words."""
    found: dict[Trait, list[str]] = {}
    for trait, (start, end) in traits_at(text):
        found.setdefault(trait, []).append(text[start:end])
    return found
