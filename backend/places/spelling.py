"""Names as they are compared: without case, accents or punctuation."""

import re
import unicodedata

from anyascii import anyascii

from planner.places import Named, Place

# `includes` names what lies inside a place and is no stop of its own.
_NAME_TAGS = {"alt_name", "short_name", "official_name", "loc_name", "old_name", "includes"}
_LAST_LATIN = "\u024f"


def fold(text: str) -> str:
    """ "Café Ørsted" as "cafe orsted". Other scripts keep their letters."""
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    plain = "".join(anyascii(char) if char.isalpha() and char <= _LAST_LATIN else char for char in letters)
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain).casefold()))


def spellings(named: Named) -> list[str]:
    """Each of the names, folded."""
    return list(dict.fromkeys(fold(name) for name in (named.name, *named.names.values())))


def search_text(place: Place) -> str:
    """A line for each spelling, and one in Latin letters, so that "lingyin" finds 灵隐寺."""
    tagged = [value for key, value in sorted(place.tags.items()) if key.partition(":")[0] in _NAME_TAGS]
    others = (fold(name) for value in tagged for name in value.split(";"))
    lines = dict.fromkeys([*spellings(place), fold(anyascii(place.name)), *others])
    return "\n".join(["", *lines, ""])
