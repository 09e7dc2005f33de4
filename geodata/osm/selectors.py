"""The conditions on tags that the data files are written in.

A selector is a list of tests, all of which must hold, with spaces between them:

    key          the tag is there, and is not "no"
    key=a|b      one of its values is a or b
    key~pattern  a regular expression finds something in it, whatever the case
    !test        the test fails
"""

import re
from collections.abc import Callable, Iterable
from functools import cache

Tags = dict[str, str]
_Test = Callable[[Tags], bool]


def matches(tags: Tags, selectors: str | Iterable[str]) -> bool:
    """Whether the tags meet the selector, or any one of several."""
    for selector in (selectors,) if isinstance(selectors, str) else selectors:
        needed, tests = _compiled(selector)
        if (needed is None or needed in tags) and all(test(tags) for test in tests):
            return True
    return False


@cache
def _compiled(selector: str) -> tuple[str | None, tuple[_Test, ...]]:
    """The tests, and the first one's key: looking for that alone turns most tags away."""
    needed = None if selector.startswith("!") else re.split("[=~ ]", selector)[0]
    return needed, tuple(_test(text) for text in selector.split())


def _test(text: str) -> _Test:
    if text.startswith("!"):
        opposite = _test(text[1:])
        return lambda tags: not opposite(tags)
    key, *rest = re.split("([=~])", text, maxsplit=1)
    if not rest:
        return lambda tags: tags.get(key, "no") != "no"
    if rest[0] == "~":
        pattern = re.compile(rest[1], re.IGNORECASE)
        return lambda tags: key in tags and pattern.search(tags[key]) is not None
    wanted = set(rest[1].split("|"))
    return lambda tags: key in tags and any(value.strip() in wanted for value in tags[key].split(";"))
