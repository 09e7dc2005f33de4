"""Names and titles as people type them."""

import re
import unicodedata
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from backend.trips.models import MAX_NAME

MAX_TITLE = 120
MAX_LINE = 200
# Control characters, the invisible spaces that come with pasted text, and marks that reverse the text around them.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(_UNSEEN.sub("", " ".join(unicodedata.normalize("NFC", text).split())).split())


def name_key(name: str) -> str:
    """Two names with the same key are one person's."""
    return unicodedata.normalize("NFKC", name).casefold()


ON_ONE_LINE = BeforeValidator(lambda text: one_line(text) if isinstance(text, str) else text)
PersonName = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME), ON_ONE_LINE]
TripTitle = Annotated[str, StringConstraints(max_length=MAX_TITLE), ON_ONE_LINE]
Line = Annotated[str, StringConstraints(min_length=1, max_length=MAX_LINE), ON_ONE_LINE]
