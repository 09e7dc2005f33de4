"""The words of `data/pictures.toml`: looking for them in a picture's text, and wording what was found."""

from planner.base import Language
from planner.spotting.phrases import found_in
from planner.tables import table


def says(text: str, name: str) -> bool:
    return bool(found_in(text, table("pictures")[name]))


def worded(section: str, key: str, language: Language, **details: object) -> str:
    return str(table("pictures")[section][key][language]).format(**details)
