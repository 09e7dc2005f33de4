"""Which of some listed phrases a text has."""

import re
from functools import cache

from planner.reading.atoms import words
from planner.reading.vocabulary import entries


def _spaced(text: str) -> str:
    """With a space around every word and Chinese character, so that a phrase matches whole words only."""
    return f" {' '.join(words(re.sub(r'[-/]', lambda mark: ' per ' if mark[0] == '/' else ' ', text)))} "


@cache
def _phrases(listed: str) -> tuple[tuple[str, str], ...]:
    return tuple((phrase, _spaced(phrase)) for phrase in entries(listed))


def found_in(text: str, listed: str) -> list[str]:
    """Those of a comma-separated list of phrases that a text has."""
    spaced = _spaced(text)
    return [phrase for phrase, form in _phrases(listed) if form in spaced]
