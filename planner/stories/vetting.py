"""Whether a passage has a name, date or number that its facts lack. In doubt it has: the plain one is always there."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from planner.base import Language
from planner.narration.vetting import MARKUP, NAME, is_in_language, masked, names_beyond
from planner.reading.request import Request
from planner.reading.tokens import tokenise
from planner.reading.vocabulary import lexicon
from planner.stories.passages import Fact, Script
from planner.stories.topics import spellings, vocabulary
from planner.tables import table

_MOST_ADDED = {"en": 450, "zh": 180}
_WORD = re.compile(r"[^\W\d_一-鿿]+")
# A small number goes with its unit: 8 minutes are not 8 storeys.
_NUMBER = re.compile(r"(\d+(?:[.,:]\d+)*)[ -]?([^\W\d]{0,2})")
_YEAR_DIGITS = 4


def fault(passage: str, script: Script) -> str | None:
    """What is wrong with a model's passage, or None."""
    if not 0 < len(passage) <= len(script.draft) + _MOST_ADDED[script.language]:
        return "is empty or too long"
    text = masked(passage, _given(script.facts))
    if MARKUP.search(text) or NAME in passage or any(unicodedata.category(char) == "Cf" for char in text):
        return "has markup or a link"
    if not re.search(r"[.!?。！？][\"”’)]?$", passage):
        return "is cut off"
    if script.kind != "closing" and not any(fact.about.casefold() in passage.casefold() for fact in script.facts):
        return "is about something else"
    request = Request(text, tokenise(text, (lexicon(),)))
    if not is_in_language(request, script.language):
        return "is in another language"
    if found := unsourced(passage, script.facts, script.language):
        return f"has {found[0]!r}, which is not in its facts"
    return next(names_beyond(request, _given(script.facts), "zh"), None) if script.language == "zh" else None


def unsourced(passage: str, facts: Sequence[Fact], language: Language) -> list[str]:
    """The names, dates and numbers in a passage that are in none of its facts."""
    given = [unicodedata.normalize("NFKC", text) for text in _given(facts)]
    passage = unicodedata.normalize("NFKC", passage)
    source = " ".join(given).casefold()
    text = masked(passage, [name for name in given if not name[0].isdigit()])
    return [*_numbers(text, source), *_names(text, source, language), *_figures(text, source, language)]


def _given(facts: Sequence[Fact]) -> list[str]:
    names = {text for fact in facts for text in (fact.about, fact.value) if text}
    return sorted(names, key=lambda name: (-len(name), name))


def _numbers(text: str, source: str) -> Iterator[str]:
    known = set(_NUMBER.findall(source))
    years = {number for number, _ in known if len(number) == _YEAR_DIGITS}
    for number, unit in _NUMBER.findall(text.casefold()):
        if number not in years and not any(number == ours and unit.startswith(its) for ours, its in known):
            yield number


def _names(text: str, source: str, language: Language) -> Iterator[str]:
    known = set(_WORD.findall(source))
    openers = table("stories/en")["vetting"]["openers"].split() if language == "en" else ()
    for match in _WORD.finditer(text):
        word, before = match[0], text[: match.start()].rstrip(' "“‘(')
        opens = not before or before[-1] in '.!?:”"' or word == "I"
        ordinary = language == "en" and word.isascii() and (word.islower() or (opens and word.lower() in openers))
        if not ordinary and word.casefold() not in known:
            yield word
    if language == "en":
        yield from re.findall(r"[一-鿿]+", text)
    else:
        yield from re.findall(table("stories/zh")["vetting"]["roles"], text)


def _figures(text: str, source: str, language: Language) -> Iterator[str]:
    rules = table(f"stories/{language}")["vetting"]
    yield from (word for word in _styles(language).findall(text) if word.casefold() not in source)
    if language == "zh":
        text = re.sub("|".join(rules["ordinary"].split()), " ", text)
    for match in re.finditer(rules["figures"], text, re.IGNORECASE):
        # A part of a Chinese name that is in the facts has a neighbour from that name.
        start, end = match.span()
        parts = [match[0]] if end - start > 1 else [text[max(start - 1, 0) : end], text[start : end + 1]]
        if not any(len(part) > 1 and part.casefold() in source for part in parts):
            yield match[0]


@cache
def _styles(language: Language) -> re.Pattern[str]:
    """They need no capital, and each dates a building."""
    names = {name for topic in vocabulary().values() if topic.kind == "style" for name in spellings(topic)}
    spelt = sorted(map(re.escape, names), key=len, reverse=True)
    return re.compile(rf"(?<![a-z])(?:{'|'.join(spelt)})(?![a-z])", re.IGNORECASE)
