"""The names of a mapped thing, and whether two names are one."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from geodata.osm.selectors import Tags
from geodata.tables import table

OTHER_NAMES = ("alt_name", "short_name", "official_name", "loc_name", "int_name", "old_name")
NEAR = 0.88
SHORT_WORD = 2

_LANGUAGE = re.compile(r"name:([a-z]{2,3})")
# Simplified script first, since the product's Chinese is written in it.
_CHINESE = ("name:zh-Hans", "name:zh-CN", "name:zh", "name:zh-Hant", "name:zh-TW", "name:zh-HK")
_BRACKETS = re.compile(r"[(（][^()（）]*[)）]")
_NUMBER = re.compile(r"\b(?:\d+|[ivx]+|[a-z])\b|\d+|[一二三四五六七八九十东西南北]")


def own_name(tags: Tags) -> str:
    """The local name, or a translation where that is all there is. Empty for an unnamed thing."""
    name = tags.get("name") or tags.get("name:en") or next(iter(names_by_language(tags).values()), "")
    return name if any(char.isalnum() for char in name) else ""


def names_by_language(tags: Tags) -> dict[str, str]:
    names = {match[1]: value for key, value in tags.items() if (match := _LANGUAGE.fullmatch(key))}
    if chinese := next((tags[key] for key in _CHINESE if key in tags), None):
        names["zh"] = chinese
    return {language: name.split(";")[0].strip() or name for language, name in sorted(names.items())}


def current_names(tags: Tags) -> frozenset[str]:
    """All that it is called today, folded for comparison."""
    values = [tags.get(key, "") for key in ("name", "name:en", "alt_name", "official_name")]
    return frozenset(filter(None, (fold(name) for value in (own_name(tags), *values) for name in value.split(";"))))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Without case, accents, punctuation or a bracketed aside."""
    letters = unicodedata.normalize("NFKD", _BRACKETS.sub(" ", name).strip() or name).casefold()
    return " ".join(re.findall(r"\w+", "".join(char for char in letters if not unicodedata.combining(char))))


def near(first: str, second: str, *, any_words: bool) -> bool:
    """Whether two folded names differ by a slip of spelling, or by added words: fillers only, unless `any_words`."""
    if _NUMBER.findall(first) != _NUMBER.findall(second):  # Pier 1 is not Pier 2
        return False
    fewer, more = sorted((set(first.split()), set(second.split())), key=len)
    if fewer < more:
        fillers = all(len(word) <= SHORT_WORD or word in table("osm_places")["filler_words"] for word in more - fewer)
        return fillers or (any_words and 2 * len(fewer) >= len(more))
    return SequenceMatcher(None, first.replace(" ", ""), second.replace(" ", "")).ratio() >= NEAR
