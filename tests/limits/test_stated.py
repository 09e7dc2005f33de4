"""The table in docs/limits.md, against the constants and settings that it names."""

import re
from pkgutil import resolve_name

from django.conf import settings

from tests.support.stack import CHECKOUT

# Sizes are binary, except where a constant is a round decimal number.
UNITS = {"kB": (2**10,), "MB": (2**20, 10**6), "million": (10**6,)}
SETTINGS = {"CITIES_A_DAY": "FETCHES_A_DAY", "CITIES_AN_ADDRESS": "FETCHES_AN_ADDRESS"}


def value_of(name):
    if name.startswith("TRIPWRIGHT_"):
        name = name.removeprefix("TRIPWRIGHT_")
        return getattr(settings, SETTINGS.get(name, name))
    return resolve_name(name)


def test_each_limit_is_stated_as_the_code_has_it():
    lines = (CHECKOUT / "docs/limits.md").read_text().partition("\n## ")[0].splitlines()
    rows = [line.split("|")[1:-1] for line in lines if line.startswith("| ") and not line.startswith("| **")][1:]
    assert len(rows) > 50
    for what, limit, names in rows:
        figures = re.findall(r"(\d[\d,]*\d|\d)(?: (kB|MB|million))?", limit)
        for (digits, unit), name in zip(figures, re.findall(r"`(.+?)`", names), strict=True):
            assert value_of(name) in [int(digits.replace(",", "")) * size for size in UNITS.get(unit, (1,))], what
        assert figures, what
