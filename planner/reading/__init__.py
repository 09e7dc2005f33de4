"""From a traveller's words, in Chinese or English, to a brief. It needs no language model."""

from planner.reading.errors import Unreadable
from planner.reading.gazetteer import Gazetteer
from planner.reading.reader import MAX_TEXT, read
from planner.reading.vocabulary import known_city

__all__ = ["MAX_TEXT", "Gazetteer", "Unreadable", "known_city", "read"]
